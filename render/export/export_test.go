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
	"regolith/render/quads"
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

func TestAPNGShowsTheTurnAskedFor(t *testing.T) {
	game := match(3, 4)
	first := must(png.Decode(exported(t, game, "a é.PNG", Options{Turn: new(0)}))).(*image.RGBA)
	film := must(newFilm(game, stillSide))
	if !slices.Equal(first.Pix, film.shoot(0, 1).Pix) || slices.Equal(first.Pix, film.shoot(game.Turns(), 1).Pix) {
		t.Error("the picture isn't that of turn 0")
	}
}

func TestRepaintingWhatChangedEqualsPaintingAfresh(t *testing.T) {
	game := run(5)
	film := must(newFilm(game, movingSide))
	for turn := range game.Turns() {
		film.shoot(turn, 0.5)
	}
	got, want := film.shoot(game.Turns(), 1), must(newFilm(game, movingSide)).shoot(game.Turns(), 1)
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
		for i, want := range must(newFilm(game, movingSide)).shoot(game.Turns(), 1).Pix {
			off += int(max(want, shown.Pix[i]) - min(want, shown.Pix[i]))
		}
		if mean := float64(off) / float64(len(shown.Pix)); mean > 1.5 || !shown.Opaque() {
			t.Errorf("the last frame is off by %.1f a channel", mean)
		}
	}
}

func TestAGIFDropsTurnsToStayWithinItsLimit(t *testing.T) {
	const limit = 200_000
	data := must(encodeGIF(t.Context(), match(12, 40), 40, limit, nil))
	if frames := len(must(gif.DecodeAll(bytes.NewReader(data))).Image); len(data) > limit || frames < 3 {
		t.Errorf("%d frames in %d bytes", frames, len(data))
	}
}

func TestASchedulePassesFromFirstTurnToLastInOrder(t *testing.T) {
	for _, last := range []int{0, 1, 7, 100, 101, 499, 500, 501, 1000, 999_999} {
		plan, previous := newSchedule(last, maxFrames), -1.0
		for frame := range plan.frames + 1 {
			turn, fraction, delay := plan.moment(frame)
			at := float64(turn-1) + fraction
			if at <= previous || delay < 4 || frame == 0 && at != 0 {
				t.Fatalf("of %d turns, frame %d is at %v for %d", last, frame, at, delay)
			}
			previous = at
		}
		if previous != float64(last) || plan.frames > maxFrames {
			t.Errorf("of %d turns, %d frames end at %v", last, plan.frames, previous)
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
	if err := Write(
		t.Context(),
		game,
		filepath.Join(folder, "a.mp4"),
		Options{},
	); err == nil ||
		!strings.Contains(err.Error(), ".png, .gif, .csv or .replay") {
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

func TestAnyNameFitsTheCaption(t *testing.T) {
	fits := func(text string) bool { return quads.TextWidth(1, text) <= 60 }
	if got := shorten(unaccented("Zoë"), fits); got != "Zoe" {
		t.Errorf("got %q", got)
	}
	if got := shorten(
		"first"+strings.Repeat("-", 5000)+"last",
		fits,
	); !fits(got) || !strings.HasPrefix(got, "fir") ||
		!strings.HasSuffix(got, "ast") {
		t.Errorf("got %q", got)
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
		must(encodeGIF(b.Context(), game, game.Turns(), maxGIFBytes, nil))
	}
}
