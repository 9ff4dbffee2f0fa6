package ui_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"regolith/engine/words"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	c := ui.NewContext(new(uitest.Desktop))
	squeeze := strings.NewReplacer(" ", "", "\n", "")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.SampledFrom([]rune("iWé世  \n"))).Draw(t, "text")
		width := rapid.Float64Range(0, 200).Draw(t, "width")
		lines := c.Wrap(text, ui.Body, width)
		for _, line := range lines {
			if c.Measure(line, ui.Body) > width+0.1 && len([]rune(line)) > 1 {
				t.Fatalf("%q is too wide", line)
			}
		}
		if squeeze.Replace(strings.Join(lines, "")) != squeeze.Replace(text) {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestLongTextStaysInsideItsRectangle(t *testing.T) {
	d := uitest.New(t, func(c *ui.Context, _ ui.Rect) { c.Text(ui.Rect{W: 100, H: 20}, strings.Repeat("wide ", 50), ui.Body) })
	quads := d.DrawList().Quads
	if last := quads[len(quads)-1]; last.X1 > 101 || last.X1 < 80 {
		t.Errorf("the text ends at %v", last.X1)
	}
}

func TestTextIsDrawnAtTheScreensResolution(t *testing.T) {
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { c.Text(r, "H", ui.Display) })
	small := d.DrawList().Quads[0].Source.Rect().Dy()
	d.Resize(1920, 1200, 2)
	d.Tick(0)
	if q := d.DrawList().Quads[0]; q.Source.Rect().Dy() < 2*small-2 || float32(q.Source.Rect().Dy()) != q.Y1-q.Y0 {
		t.Errorf("a letter %d pixels tall became %+v", small, q)
	}
}

func TestAFullAtlasStartsAfresh(t *testing.T) {
	size := 0.0
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { c.Text(r, "MW", ui.Body.Sized(size)) })
	for size = 200; size < 240; size++ {
		d.Tick(0)
		expect(t, "letters painted", len(d.DrawList().Quads), 2)
	}
}

func TestAnUntouchedFrameIsTheSameAsTheLast(t *testing.T) {
	text := "focused"
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { c.TextField(c.Panel(r), "Name", &text, "") })
	d.Click("Name")
	before := slices.Clone(d.DrawList().Quads)
	d.Tick(1234 * time.Millisecond)
	expect(t, "same quads, nothing animating", []bool{slices.Equal(before, d.DrawList().Quads), d.Animating()}, []bool{true, false})
}

func TestASceneIsOneClippedBatch(t *testing.T) {
	list := quads.List{Clip: image.Rect(0, 0, 500, 500), Quads: make([]quads.Quad, 50_000)}
	d := uitest.New(t, func(c *ui.Context, _ ui.Rect) { c.Clip(ui.Rect{X: 100, W: 900, H: 300}, func() { c.Scene(&list) }) })
	batches := d.DrawList().Batches
	expect(t, "batches", len(batches), 1)
	expect(t, "clip", batches[0].Clip, image.Rect(100, 0, 500, 300))
}

func TestNumbersAreWrittenForPeople(t *testing.T) {
	expect(t, "counts", []string{words.Number(999), words.Number(1000), words.Number(-123456)}, []string{"999", "1,000", "-123,456"})
}

func TestAChartShowsASpikeOfOneTurn(t *testing.T) {
	values := make([]int, 1000)
	values[501] = 100
	d := uitest.New(t, func(c *ui.Context, _ ui.Rect) {
		c.Chart(ui.Rect{W: 250, H: 200}, ui.Chart{Label: "Streak", Lines: []ui.Line{ui.Values("", ui.Good, values)}})
	})
	top := float32(d.Node("Streak").Box.Min.Y)
	if !slices.ContainsFunc(d.DrawList().Quads, func(q ui.Quad) bool { return q.Tint == ui.Good && q.Y1 == top }) {
		t.Error("the line never reaches the top")
	}
}

func TestAPathWrapsAfterAFolder(t *testing.T) {
	c := uitest.New(t, func(*ui.Context, ui.Rect) {})
	lines := c.Wrap("/bots/rover/my-bot.star", ui.Body, c.Measure("/bots/rover/my-bot.s", ui.Body))
	expect(t, "lines", lines, []string{"/bots/rover/", "my-bot.star"})
}
