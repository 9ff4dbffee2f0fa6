package export

import (
	"encoding/csv"
	"image"
	"image/color"
	"image/gif"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/render/ui"
	"regolith/render/viewport"
	runs "regolith/rover/record"
)

func TestARangeOfTurnsIsAllThatIsExported(t *testing.T) {
	game, some := match(12, 30), Options{From: 20, Turn: new(22)}
	all := must(csv.NewReader(exported(t, game, "all.csv", Options{})).ReadAll())
	rows := must(csv.NewReader(exported(t, game, "some.csv", some)).ReadAll())
	if !slices.EqualFunc(rows, slices.Concat(all[:1], all[21:24]), slices.Equal) {
		t.Errorf("got %v", rows)
	}
	frames := must(gif.DecodeAll(exported(t, game, "a.gif", some))).Image
	distanceTo := func(turn int) (sum int) {
		want := shot(game, movingSide, turn)
		for i, index := range frames[0].Pix {
			got := frames[0].Palette[index].(color.RGBA)
			sum += rgb{got.R, got.G, got.B}.distance(rgb(want.Pix[4*i:]))
		}
		return sum
	}
	if len(frames) != 2*mostPerTurn+1 || distanceTo(20) >= min(distanceTo(19), distanceTo(21)) {
		t.Errorf("%d frames, or they don't begin at turn 20", len(frames))
	}
}

func TestWhatAFormatCannotDoIsRefused(t *testing.T) {
	game, folder := match(4, 6), t.TempDir()
	for _, c := range []struct {
		name, want string
		options    Options
	}{
		{name: "a.gif", options: Options{From: 7}, want: "there is no turn 7"},
		{name: "a.csv", options: Options{From: -1}, want: "there is no turn -1"},
		{name: "a.gif", options: Options{From: 4, Turn: new(3)}, want: "the first turn, 4, comes after the last, 3"},
		{name: "a.png", options: Options{From: 1}, want: "only a GIF or a CSV"},
		{name: "a.html", options: Options{From: 1}, want: "only a GIF or a CSV"},
		{name: "a.csv", options: Options{View: View{Directed: true}}, want: "has a camera"},
		{name: "a.png", options: Options{Highlights: true}, want: "only a GIF can be of the highlights"},
		{name: "a.gif", options: Options{Highlights: true, From: 1}, want: "are of the whole game"},
		{name: "a.replay", options: Options{Turn: new(2)}, want: "holds the whole game"},
	} {
		if err := Write(t.Context(), game, filepath.Join(folder, c.name), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %+v gave %v, want %q", c.name, c.options, err, c.want)
		}
	}
	if left := must(os.ReadDir(folder)); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestTheCameraShowsItsShotOrFollows(t *testing.T) {
	game := played(engine.Plan{Arena: engine.Rover, Bots: []string{"sweeper"}, Seed: 1}).(*runs.Run)
	shot := viewport.Shot{Centre: viewport.Vec{X: 10, Y: 10}, Size: viewport.Vec{X: 12, Y: 8}}
	film := must(newFilm(game, View{Shot: shot}, movingSide))
	for _, m := range film.straight(clip{last: 300})(100) {
		if got := m.camera.Visible(); !image.Rect(4, 6, 16, 14).In(got) || got.Dx() > 14 {
			t.Fatalf("turn %d shows %v", m.turn, got)
		}
	}
	shot.Follow = true
	film = must(newFilm(game, View{Shot: shot}, movingSide))
	for _, m := range film.straight(clip{last: 300})(100) {
		if got, rover := m.camera.Visible(), game.Cursor().Frame(m.turn).After.At; !rover.In(got) || got.Dx() > 14 {
			t.Fatalf("turn %d shows %v, and the rover is at %v", m.turn, got, rover)
		}
	}
}

func TestHighlightsKeepTheirTimeAndTheirCommentaryHoweverFewTheFrames(t *testing.T) {
	game := match(60, 400)
	clips := timeline.Highlights(game)
	film := must(newFilm(game, View{Directed: true}, movingSide))
	for _, room := range []int{1, 60, maxFrames} {
		moments, length := film.highlights(clips)(room), 0
		for _, m := range moments[:len(moments)-1] {
			length += m.delay
			i := slices.IndexFunc(
				clips,
				func(c timeline.Clip) bool { return c.First <= m.turn && m.turn <= c.Last && c.Event.Text == m.news },
			)
			if i < 0 || m.delay < shortestDelay || clips[i].Event.Across > 0 && !clips[i].Event.At.In(m.camera.Visible()) {
				t.Fatalf("with room for %d, there is %+v", room, m)
			}
		}
		end := moments[len(moments)-1]
		seconds := math.Round(float64(length) / 100)
		if seconds != timeline.HighlightSeconds || end.turn != game.Turns() || end.camera.Zoomed() {
			t.Errorf("with room for %d, they take %v s and end at %+v", room, seconds, end)
		}
	}
}

func TestACaptionTellsNamesApartInAnyScriptAndKeepsThemInTheirColumn(t *testing.T) {
	folder := t.TempDir()
	columns := func(name string) (own, others []byte) {
		path := filepath.Join(folder, name+".strategy")
		must(0, os.WriteFile(path, []byte("bot = DefaultRepresentation TDig"), 0o666))
		game := played(
			engine.Plan{Arena: engine.Infsabot, Bots: []string{path, "hunter"}, Settings: map[string]int{"size": 4, "turn_limit": 1}},
		)
		picture := shot(game, movingSide, 0)
		for y := picture.Rect.Dy() - stripHeight; y < picture.Rect.Dy(); y++ {
			row := picture.Pix[y*picture.Stride:][:picture.Stride]
			third := 4 * (picture.Rect.Dx()/3 + ui.Unit)
			own = append(own, row[:third]...)
			others = append(others, row[third:]...)
		}
		return own, others
	}
	seen := map[string]string{}
	_, usual := columns("a")
	for _, name := range []string{"Zoe", "Zoë", "Жук", "Шум", "αβγ", strings.Repeat("W", 200)} {
		own, others := columns(name)
		if twin, found := seen[string(own)]; found || !slices.Equal(others, usual) {
			t.Errorf("%s looks like %q, or spills over", name, twin)
		}
		seen[string(own)] = name
	}
}

func TestBlendingAllChannelsAtOnceIsBlendingEach(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		texel, pixel, t4 := random.Uint32(), random.Uint32(), random.Uint32()
		tint := color.RGBA{R: uint8(t4), G: uint8(t4 >> 8), B: uint8(t4 >> 16), A: uint8(t4 >> 24)}
		kept := 255 - texel>>24*(t4>>24)/255
		var want uint32
		for shift := 0; shift < 32; shift += 8 {
			want |= min(texel>>shift&0xFF*(t4>>shift&0xFF)/255+pixel>>shift&0xFF*kept/255, 255) << shift
		}
		if got := tinted(texel, tint).on(pixel); got != want {
			t.Fatalf("%08x tinted %08x over %08x is %08x, want %08x", texel, t4, pixel, got, want)
		}
	}
}
