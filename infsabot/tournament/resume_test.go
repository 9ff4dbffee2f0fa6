package tournament_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/engine/words"
	"regolith/infsabot/tournament"
)

// play runs a tournament, and returns its table and how many matches it really played.
func play(t *testing.T, options tournament.Options) (tournament.Table, int) {
	t.Helper()
	games, err := tournament.New(t.Context(), options)
	check(t, err)
	check(t, games.Run(t.Context(), nil))
	table := games.Table()
	return table, table.Played - games.Recalled()
}

func TestOnlyWhatHasChangedIsPlayedAgain(t *testing.T) {
	pupils, cache := class(t, 3), t.TempDir()
	board := write(t, filepath.Join(t.TempDir(), "small.map"), "..*B\n.*.*\n*.*.\nA*..\n")
	options := quick(4, append([]string{"soldier"}, pupils...)...)
	for _, step := range []struct {
		name   string
		change func()
		played int
	}{
		{name: "the first time", change: func() {}, played: 48},
		{name: "nothing", change: func() {}, played: 0},
		{name: "the order", change: func() { slices.Reverse(options.Bots) }, played: 0},
		{name: "a file's name", change: func() {
			options.Bots[0] = pupils[2] + ".strategy"
			check(t, os.Rename(pupils[2], options.Bots[0]))
		}, played: 0},
		{name: "a bot", change: func() { write(t, pupils[0], "DefaultRepresentation TDig") }, played: 24},
		{name: "one seed", change: func() { options.Seed++ }, played: 12},
		{name: "the rules", change: func() { options.Settings["dig_yield"] = 200 }, played: 48},
		{name: "the map", change: func() { options.Map, options.Maps = board, 1 }, played: 12},
		{name: "the map's content", change: func() { write(t, board, "...B\n.*..\n*.*.\nA*..\n") }, played: 12},
		{name: "wanting replays", change: func() { options.SaveDir = t.TempDir() }, played: 12},
		{name: "having them", change: func() {}, played: 0},
		{name: "wanting them elsewhere", change: func() { options.SaveDir = t.TempDir() }, played: 12},
	} {
		step.change()
		fresh := options
		fresh.SaveDir = ""
		want, _ := play(t, fresh)
		cached := options
		cached.Cache = cache
		if got, played := play(t, cached); played != step.played || !reflect.DeepEqual(got, want) {
			t.Errorf("after changing %s it played %d matches, want %d:\n%s", step.name, played, step.played, textOf(t, got))
		}
	}
}

func TestAKeptErrorNamesTheFileAsItIsNow(t *testing.T) {
	options := quick(1, "idle", "")
	options.Cache = t.TempDir()
	for _, name := range []string{"ada.star", "bob.star", "bob.star"} {
		options.Bots[1] = write(t, filepath.Join(options.Cache, name), "def turn(me):\n    return 1 // 0\n")
		table, _ := play(t, options)
		if first := rowOf(table, words.Name(name)).FirstError; !strings.Contains(first, name+":2") {
			t.Errorf("%s made the error %q", name, first)
		}
	}
}

func TestAnInterruptedTournamentGoesOn(t *testing.T) {
	for _, limit := range []time.Duration{0, time.Hour} {
		options := quick(5, "soldier", "expander", "random", "hunter", "gone.star", "Random")
		options.Time = limit
		want, _ := play(t, options)
		options.Cache = t.TempDir()
		games, err := tournament.New(t.Context(), options)
		check(t, err)
		enough, seen := errors.New("enough"), 0
		err = games.Run(t.Context(), func(row tournament.Row) error {
			if row.Fault == "" {
				seen++
			}
			if seen >= 25 {
				return enough
			}
			return nil
		})
		if !errors.Is(err, enough) {
			t.Fatal(err)
		}
		games, err = tournament.New(t.Context(), options)
		check(t, err)
		forecast := games.Forecast()
		check(t, games.Run(t.Context(), nil))
		if games.Recalled() < 25 || forecast.Left != 65-games.Recalled() || forecast.Guess || !reflect.DeepEqual(games.Table(), want) {
			t.Errorf("with a limit of %v, %d were recalled after %+v:\n%s", limit, games.Recalled(), forecast, textOf(t, games.Table()))
		}
	}
}

func TestATimeLimitSpreadsItsFirstMatchesOverBotsAndMaps(t *testing.T) {
	options := quick(0, class(t, 30)...)
	options.Time, options.Jobs = time.Hour, 1
	games, err := tournament.New(t.Context(), options)
	check(t, err)
	enough, seeds := errors.New("enough"), map[uint64]int{}
	err = games.Run(t.Context(), func(row tournament.Row) error {
		seeds[row.Seed]++
		if games.Progress().Done == 180 {
			return enough
		}
		return nil
	})
	if !errors.Is(err, enough) || len(seeds) < 150 {
		t.Errorf("%v, on %d maps", err, len(seeds))
	}
	for _, row := range games.Table().Standings {
		if row.Games() < 4 || !row.Elo.Known {
			t.Errorf("%s played %d matches", row.Label, row.Games())
		}
	}
}

func TestRunningOutOfTimeIsNoError(t *testing.T) {
	options := quick(tournament.MaxMaps, "soldier", "expander", "hunter")
	options.Time = 50 * time.Millisecond
	if table, _ := play(t, options); !table.TimeUp || !strings.Contains(textOf(t, table), "in the time allowed") {
		t.Error(textOf(t, table))
	}
}

func TestForecastInWords(t *testing.T) {
	for want, forecast := range map[string]tournament.Forecast{
		"11,220 matches: at a guess 9 hours.":                                       {Total: 11220, Left: 11220, Time: 9 * time.Hour, Guess: true},
		"In 15 minutes it plays the matches that tell the most: about 310 of them.": {Total: 11220, Left: 11220, Time: 9 * time.Hour, Limit: 15 * time.Minute},
		"20 of 120 matches to play: about 40 seconds.":                              {Total: 120, Left: 20, Time: 40 * time.Second, Limit: time.Hour},
		"120 matches, and none needs playing.":                                      {Total: 120},
	} {
		if got := forecast.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyATimeLimitStopsSettledMatches(t *testing.T) {
	exact := quick(2, "soldier", "expander", "mimic")
	exact.Settings, exact.Cache = map[string]int{"size": 30}, t.TempDir()
	timed := exact
	timed.Time = time.Hour
	early, _ := play(t, timed)
	if early.Settled == 0 || !strings.Contains(textOf(t, early), "stopped early") {
		t.Fatalf("a time limit gave:\n%s", textOf(t, early))
	}
	if again, played := play(t, timed); played != 0 || !reflect.DeepEqual(again, early) {
		t.Errorf("the same again played %d matches:\n%s", played, textOf(t, again))
	}
	if whole, played := play(t, exact); whole.Settled != 0 || played != early.Settled {
		t.Errorf("without a limit, %d were stopped and %d played again, of %d", whole.Settled, played, early.Settled)
	}
	if informed, played := play(t, timed); informed.Settled != 0 || played != 0 {
		t.Errorf("with every whole match known, %d were stopped and %d played", informed.Settled, played)
	}
	timed.Cache = ""
	unhurried, err := tournament.NewUnhurried(t.Context(), timed)
	check(t, err)
	check(t, unhurried.Run(t.Context(), nil))
	if stopped := unhurried.Table().Settled; stopped != 0 {
		t.Errorf("with time for everything, it stopped %d", stopped)
	}
	timed.PlayOut = true
	if whole, _ := play(t, timed); whole.Settled != 0 {
		t.Errorf("told to play out, it stopped %d", whole.Settled)
	}
}
