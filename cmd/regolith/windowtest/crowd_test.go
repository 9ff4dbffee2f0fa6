//go:build window

package windowtest

import (
	"path/filepath"
	"testing"
	"time"

	"regolith/engine"
)

// BenchmarkCrowd reports the processor time that Update and Draw take over a frame with 10,000 robots in view.
func BenchmarkCrowd(b *testing.B) {
	const side, robots = 150, 10_000
	rows := make([]string, side)
	for y := range rows {
		row := make([]byte, side)
		for x := range row {
			i := y*side + x
			row[x] = '.'
			switch {
			case i*robots/(side*side) != (i+1)*robots/(side*side):
				row[x] = "AB"[2*y/side]
			case engine.Mix(uint64(i))%4 == 0:
				row[x] = '*'
			}
		}
		rows[y] = string(row)
	}
	board := saveLines(b, filepath.Join(b.TempDir(), "crowd.map"), rows...)
	bot, err := filepath.Abs("../../../render/viewer/testdata/restless.strategy")
	if err != nil {
		b.Fatal(err)
	}
	a := launch{Width: 1280, Height: 720, Studio: startStudio(b), Args: []string{
		"infsabot", "watch", bot, bot, "--map", board, "--set", "material=1000000", "--set", "hp=1000000", "--set", "turn_limit=100000",
	}}.start(b)
	a.find("Pause")
	a.click("Code") // The pane opens by itself for a file, and would leave the board less room.
	// A software driver shows few frames a second. At the slowest speed, a new turn then falls in
	// about as large a share of the frames as it does at the usual speed on a graphics card.
	a.press("f", "Down", "Down", "Down", "Down")
	a.until("the buffers to have grown", func() bool { return a.report().Frames > 15 })

	var total time.Duration
	last := a.report()
	for b.Loop() {
		seen := last.Frames
		a.until("another frame", func() bool {
			last = a.report()
			return last.Frames > seen
		})
		total += last.Work
	}
	a.waitValue("Robots", "5000 5000")
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/frame")
	b.ReportMetric(float64(last.Batches), "draws/frame")
	b.ReportMetric(0, "ns/op")
}
