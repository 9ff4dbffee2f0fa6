package tournament_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/infsabot/tournament"
)

func TestTheDefaultNumberOfMapsGivesIntervals(t *testing.T) {
	table, _ := run(t, quick(tournament.DefaultMaps, "soldier", "expander", "random"))
	for _, row := range table.Standings {
		if !row.Low.Known || row.Low.Value >= row.Elo.Value || row.High.Value <= row.Elo.Value {
			t.Errorf("%s is rated %+v", row.Bot, row.Rating)
		}
	}
}

func TestARepeatedGameIsPlayedAndCountedOnce(t *testing.T) {
	folder := t.TempDir()
	file := write(t, filepath.Join(folder, "small.map"), "..*B\n.*.*\n*.*.\nA*..\n")
	script := write(t, filepath.Join(folder, "still.star"), "def turn(me):\n    return dig()\n")
	for name, change := range map[string]func(*tournament.Options){
		"primes":        func(o *tournament.Options) { o.Map = "primes" },
		"a file":        func(o *tournament.Options) { o.Map = file },
		"a script":      func(o *tournament.Options) { o.Map, o.Bots[1] = "primes", script },
		"with replays":  func(o *tournament.Options) { o.Map, o.SaveDir = "primes", t.TempDir() },
		"a time limit":  func(o *tournament.Options) { o.Map, o.Time = "primes", time.Hour },
		"the least map": func(o *tournament.Options) { o.Settings["size"] = 2 },
	} {
		options := quick(100, class(t, 2)...)
		options.Jobs = 8
		change(&options)
		table, rows := run(t, options)
		best := table.Standings[0]
		if len(rows) != 3 || table.Played != 2 || table.Total != 2 || table.Repeats != 198 || best.Games() != 2 || best.Low.Known ||
			!strings.Contains(textOf(t, table), "counted once") {
			t.Errorf("%s gave %d rows and:\n%s", name, len(rows), textOf(t, table))
		}
	}
}

func TestRandomNumbersMakeEverySeedAnotherGame(t *testing.T) {
	dice := write(t, filepath.Join(t.TempDir(), "dice.star"), "def turn(me):\n    return dig() if me.random(2) else move(E)\n")
	options := quick(6, append(class(t, 2), dice)...)
	options.Map = "primes"
	table, _ := run(t, options)
	if table.Played != 2+4*6 || table.Total != table.Played || !rowOf(table, "dice").Low.Known {
		t.Error(textOf(t, table))
	}
}

func TestCopiesOfABotShareItsMatches(t *testing.T) {
	pupil := class(t, 1)[0]
	text, err := os.ReadFile(pupil)
	check(t, err)
	copied := write(t, filepath.Join(t.TempDir(), "copy.strategy"), strings.ReplaceAll(string(text), "\n", "\r\n"))
	plain, _ := run(t, quick(6, "soldier", pupil, "expander"))
	table, rows := run(t, quick(6, "soldier", pupil, "Soldier", copied, "expander"))
	if rowOf(table, "expander").Score != rowOf(plain, "expander").Score || len(rows)-1 != plain.Played+2*6 {
		t.Errorf("%d rows:\n%s", len(rows), textOf(t, table))
	}
	for label, original := range map[string]string{"copy": "pupil0", "Soldier": "soldier"} {
		row, want := rowOf(table, label), rowOf(plain, original)
		want.Draws += 6
		if row.SameAs != original || row.Rating != want.Rating || row.Score != want.Score ||
			!strings.Contains(textOf(t, table), original+" and "+label+" are the same bot") {
			t.Errorf("%s in:\n%s", label, textOf(t, table))
		}
	}
	if alone, _ := run(t, quick(3, "idle", "idle")); alone.Played != 3 || alone.Standings[1].Label != "idle (2)" {
		t.Error(textOf(t, alone))
	}
}

func TestBotsThatHaveNotPlayedAreLastAndUnrated(t *testing.T) {
	options := quick(1, "idle", "expander", "gone.star", "champion")
	options.Jobs = 1
	games, err := tournament.New(t.Context(), options)
	check(t, err)
	enough := errors.New("enough")
	if err := games.Run(t.Context(), func(tournament.Row) error { return enough }); !errors.Is(err, enough) {
		t.Fatal(err)
	}
	var got []string
	for _, row := range games.Table().Standings {
		got = append(got, fmt.Sprint(row.Label, " ", row.Elo.Known))
	}
	if want := []string{"expander true", "idle true", "champion false", "gone false"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOneBotAgainstTheRest(t *testing.T) {
	pupils := class(t, 4)
	for focus, total := range map[string]int{"Soldier": 4 * 2 * 3, filepath.Dir(pupils[2]) + "/./pupil2.strategy": 3 * 2 * 3} {
		options := quick(3, filepath.Dir(pupils[0]))
		options.Focus = focus
		table, rows := run(t, options)
		for _, row := range rows[1:] {
			if row[0] != table.Focus && row[1] != table.Focus {
				t.Errorf("%s isn't in %q", table.Focus, row)
			}
		}
		if table.Played != total || table.Total != total {
			t.Error(textOf(t, table))
		}
	}
}

// Each of its decisions passes the limit of 2 s, which is the quickest fault for time.
const slowScript = "def turn(me):\n    max(range(1 << 30))\n    max(range(1 << 30))\n"

func TestASlowBotForfeitsTheRestAndChangesNothingForTheOthers(t *testing.T) {
	t.Parallel()
	slow := write(t, filepath.Join(t.TempDir(), "snail.star"), slowScript)
	without, _ := run(t, quick(6, "expander", "soldier", "random"))
	options := quick(6, "expander", "soldier", slow, "random")
	options.Jobs, options.Cache, options.SaveDir = 3, t.TempDir(), t.TempDir()
	table, rows := run(t, options)
	for _, want := range without.Standings {
		want.Wins += 12
		if got := rowOf(table, want.Label); got.Rating != want.Rating || got.Score != want.Score {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	snail, saved := table.Standings[3], 0
	for _, row := range rows[1:] {
		if row[replayColumn] != "" {
			saved++
		}
	}
	replays, err := os.ReadDir(options.SaveDir)
	check(t, err)
	const told = "snail forfeits the rest: it was too slow"
	if snail.Forfeits == "" || snail.Elo.Known || snail.Faults != 36 || snail.Walkovers != 34 || saved != 38 || len(replays) != saved ||
		!strings.Contains(textOf(t, table), told) || !strings.Contains(rows[len(rows)-1][15], told) {
		t.Errorf("%d replays, %d in rows, and:\n%s", len(replays), saved, textOf(t, table))
	}
	again, err := tournament.New(t.Context(), options)
	check(t, err)
	if left := again.Forecast().Left; left != 36 {
		t.Errorf("%d matches are left to play; a fault for time must not be kept", left)
	}
}
