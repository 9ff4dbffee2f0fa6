package export

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/infsabot"
	matchrecord "regolith/infsabot/record"
	matchroster "regolith/infsabot/roster"
	runroster "regolith/rover/roster"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func played(plan engine.Plan) timeline.Recording {
	var game timeline.Recording
	if plan.Arena == engine.Rover {
		game = must(runroster.Start(context.Background(), plan))
	} else {
		game = must(matchroster.Start(context.Background(), plan))
	}
	return must(game, game.Wait())
}

func match(size, turns int) timeline.Recording {
	return played(engine.Plan{
		Arena: engine.Infsabot, Bots: []string{"soldier", "hunter"}, Map: "scatter", Seed: 1,
		Settings: map[string]int{"size": size, "turn_limit": turns},
	})
}

func run(moves int) timeline.Recording {
	return played(engine.Plan{Arena: engine.Rover, Bots: []string{"random"}, Seed: 1, Settings: map[string]int{"moves": moves}})
}

func exported(t *testing.T, game timeline.Recording, name string, options Options) *bytes.Reader {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := Write(t.Context(), game, path, options); err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(must(os.ReadFile(path)))
}

// shot paints one turn afresh.
func shot(game timeline.Recording, side, turn int) *image.RGBA {
	film := must(newFilm(game, View{}, side))
	return film.shoot(film.still(turn))
}

func TestAPNGShowsTheTurnAskedFor(t *testing.T) {
	game := match(3, 4)
	first := must(png.Decode(exported(t, game, "a é.PNG", Options{Turn: new(0)}))).(*image.RGBA)
	if !slices.Equal(first.Pix, shot(game, stillSide, 0).Pix) ||
		slices.Equal(first.Pix, shot(game, stillSide, game.Turns()).Pix) {
		t.Error("the picture isn't that of turn 0")
	}
}

func TestRepaintingWhatChangedEqualsPaintingAfresh(t *testing.T) {
	game := run(5)
	film := must(newFilm(game, View{}, movingSide))
	for turn := range game.Turns() {
		m := film.still(turn)
		m.fraction = 0.5
		m.news = "This lies over the board, and must leave no trace"
		film.shoot(m)
	}
	got, want := film.shoot(film.still(game.Turns())), shot(game, movingSide, game.Turns())
	for i := range want.Pix {
		// The filter rounds a little differently from another starting pixel.
		if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > 3 {
			t.Fatalf("pixel %d of row %d is stale", i%want.Stride/4, i/want.Stride)
		}
	}
}

func TestAGIFEndsAsTheGameDoes(t *testing.T) {
	for _, game := range []timeline.Recording{match(2, 2), run(1)} {
		done, total := 0, 0
		decoded := must(gif.DecodeAll(exported(t, game, "a.gif", Options{Progress: func(d, t int) { done, total = d, t }})))
		if want := game.Turns()*mostPerTurn + 1; len(decoded.Image) != want || done != want || total != want || decoded.LoopCount != 0 {
			t.Errorf("%d frames and progress of %d in %d, want %d", len(decoded.Image), done, total, want)
		}
		shown := image.NewRGBA(decoded.Image[0].Rect)
		for _, frame := range decoded.Image {
			draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		off := 0
		for i, want := range shot(game, movingSide, game.Turns()).Pix {
			off += int(max(want, shown.Pix[i]) - min(want, shown.Pix[i]))
		}
		if mean := float64(off) / float64(len(shown.Pix)); mean > 1.5 || !shown.Opaque() {
			t.Errorf("the last frame is off by %.1f a channel", mean)
		}
	}
}

func TestAGIFDropsTurnsToStayWithinItsLimit(t *testing.T) {
	const limit = 200_000
	film := must(newFilm(match(12, 40), View{}, movingSide))
	data := must(encodeGIF(t.Context(), film, film.straight(clip{last: 40}), limit, nil))
	if frames := len(must(gif.DecodeAll(bytes.NewReader(data))).Image); len(data) > limit || frames < 3 {
		t.Errorf("%d frames in %d bytes", frames, len(data))
	}
}

func TestASchedulePassesFromFirstTurnToLastInOrder(t *testing.T) {
	for _, first := range []int{0, 37} {
		for _, turns := range []int{0, 1, 7, 100, 101, 499, 500, 501, 1000, 999_999} {
			moments, previous := newSchedule(clip{first: first, last: first + turns}, maxFrames).moments(), -1.0
			for frame, m := range moments {
				at := float64(m.turn-1) + m.fraction
				if at <= previous || m.delay < 4 || frame == 0 && at != float64(first) {
					t.Fatalf("of %d turns from %d, frame %d is at %v for %d", turns, first, frame, at, m.delay)
				}
				previous = at
			}
			if previous != float64(first+turns) || len(moments) > maxFrames+1 {
				t.Errorf("of %d turns from %d, %d frames end at %v", turns, first, len(moments), previous)
			}
		}
	}
}

func TestACSVHasEveryFigureAtEveryTurn(t *testing.T) {
	for heading, game := range map[string]timeline.Recording{
		"turn,robots_a,robots_b,material_a,material_b,dug_a,dug_b,kills_a,kills_b,chance_a," + strings.Join(infsabot.Ledgers{}.ColumnNames(), ","): match(20, 30),
		"turn,power,streak,hopper,processed,transmitted": run(10),
	} {
		rows := must(csv.NewReader(exported(t, game, "a.csv", Options{})).ReadAll())
		if got := strings.Join(rows[0], ","); got != heading || len(rows) != game.Turns()+2 {
			t.Fatalf("%d rows under %s", len(rows), got)
		}
		for column, series := range game.Figures() {
			for turn, value := range series.Values {
				if row := rows[turn+1]; row[0] != strconv.Itoa(turn) || row[column+1] != strconv.Itoa(value) {
					t.Fatalf("%s is %d at turn %d, but the row is %v", series.Name, value, turn, row)
				}
			}
		}
	}
}

func TestAMatchsCSVHasItsChanceAndLedgersAtEveryTurn(t *testing.T) {
	game := match(20, 30).(*matchrecord.Match)
	rows := must(csv.NewReader(exported(t, game, "a.csv", Options{})).ReadAll())
	column, cursor := slices.Index(rows[0], "chance_a"), game.Cursor()
	for turn, row := range rows[1:] {
		want := fmt.Sprint(game.Chances()[turn], cursor.Frame(turn).After.Ledgers.AppendColumns(nil))
		if got := fmt.Sprint(row[column], " ", row[column+1:]); got != want {
			t.Fatalf("turn %d has %s, want %s", turn, got, want)
		}
	}
}

func TestARefusedOrCancelledExportLeavesTheOldFile(t *testing.T) {
	game, folder := match(2, 2), t.TempDir()
	old := filepath.Join(folder, "old.gif")
	must(0, os.WriteFile(old, []byte("kept"), 0o666))
	if err := Write(t.Context(), game, old, Options{Turn: new(9)}); err == nil || !strings.Contains(err.Error(), "turns 0 to") {
		t.Errorf("a turn past the end gave %v", err)
	}
	err := Write(t.Context(), game, filepath.Join(folder, "a.mp4"), Options{})
	if err == nil || !strings.Contains(err.Error(), ".html, .png, .gif, .csv or .replay") {
		t.Errorf("an unknown ending gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Write(ctx, game, old, Options{Progress: func(int, int) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
	if len(must(os.ReadDir(folder))) != 1 || string(must(os.ReadFile(old))) != "kept" {
		t.Error("the folder has changed")
	}
}

func BenchmarkDefaultMatch(b *testing.B) {
	game := played(engine.Plan{Arena: engine.Infsabot, Bots: []string{"soldier", "hunter"}, Seed: 1})
	for _, name := range []string{"gif", "png", "csv"} {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "match."+name)
			for b.Loop() {
				must(0, Write(b.Context(), game, path, Options{}))
			}
			b.ReportMetric(float64(must(os.Stat(path)).Size())/1e6, "MB")
		})
	}
}

func BenchmarkDefaultRunAsGIF(b *testing.B) {
	game := played(engine.Plan{Arena: engine.Rover, Bots: []string{"sweeper"}, Seed: 1})
	for b.Loop() {
		must(animate(b.Context(), game, clip{last: game.Turns()}, Options{}))
	}
}
