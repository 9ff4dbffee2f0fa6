package tournament_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/matches"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
	"regolith/infsabot/script"
	"regolith/infsabot/strategy"
	"regolith/infsabot/tournament"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func quick(maps int, bots ...string) tournament.Options {
	return tournament.Options{
		Bots:  bots,
		Maps:  maps,
		Seed:  7,
		Terms: matches.Terms{Settings: settings.Values{"size": 12, "turn_limit": 120}},
	}
}

const replayColumn = 16

// run returns a tournament's table and its CSV.
func run(t testing.TB, options tournament.Options) (tournament.Table, [][]string) {
	t.Helper()
	games, err := tournament.New(t.Context(), options)
	check(t, err)
	var out bytes.Buffer
	rows, err := batch.NewCSV[tournament.Row](&out)
	check(t, err)
	check(t, games.Run(t.Context(), rows.Write))
	check(t, rows.Flush())
	cells, err := csv.NewReader(&out).ReadAll()
	check(t, err)
	return games.Table(), cells
}

func write(t testing.TB, path, text string) string {
	t.Helper()
	check(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

// class returns strategies that draw no random numbers, and differ in when they spawn.
func class(t testing.TB, pupils int) []string {
	folder := t.TempDir()
	pioneers, err := files.ReadSource("../strategy/examples/pioneers.strategy")
	if err != nil {
		t.Fatal(err)
	}
	var paths []string
	for pupil := range pupils {
		text := strings.Replace(pioneers.Text, "(ConstInt 250)", fmt.Sprintf("(ConstInt %d)", 130+30*pupil), 1)
		paths = append(paths, write(t, filepath.Join(folder, fmt.Sprint("pupil", pupil, strategy.Ext)), text))
	}
	return paths
}

func textOf(t *testing.T, table tournament.Table) string {
	t.Helper()
	var text strings.Builder
	check(t, table.WriteText(&text))
	return text.String()
}

func rowOf(table tournament.Table, label string) tournament.Standing {
	return table.Standings[slices.IndexFunc(table.Standings, func(s tournament.Standing) bool { return s.Label == label })]
}

func playAlone(t *testing.T, plan engine.Plan) infsabot.Result {
	t.Helper()
	match, err := roster.Start(t.Context(), plan)
	check(t, err)
	check(t, match.Wait())
	return match.Result()
}

func TestStandingsAndHeadToHead(t *testing.T) {
	table, _ := run(t, quick(3, "idle", "champion", "expander", "Soldier", "hunter"))
	if table.Played != 60 || table.Total != 60 || table.Standings[4].Bot != "idle" {
		t.Fatalf("got %+v", table)
	}
	labels := map[string]bool{}
	for i, row := range table.Standings {
		if labels[row.Label] || row.Games() != 24 || i > 0 && row.Elo.Value > table.Standings[i-1].Elo.Value || row.Low.Known {
			t.Errorf("row %d is %+v", i, row)
		}
		labels[row.Label] = true
		for j, cell := range row.Against {
			other := table.Standings[j].Against[i]
			if cell.Wins != other.Losses || cell.Draws != other.Draws || (cell.Games() == 0) != (i == j) ||
				(cell.Watch == nil) != (i == j) {
				t.Errorf("cell %d, %d is %+v and its opposite %+v", i, j, cell, other)
			}
		}
	}
}

func TestCellLeadsToAMatchThatEndsAsMostDid(t *testing.T) {
	table, _ := run(t, quick(6, "soldier", "expander", "random"))
	for _, row := range table.Standings {
		for _, cell := range row.Against {
			if cell.Wins == cell.Losses {
				continue
			}
			winner, won := playAlone(t, *cell.Watch).Winner()
			if !won || (cell.Watch.Bots[winner] == row.Bot) != (cell.Wins > cell.Losses) {
				t.Errorf("%s scored %+v, but %+v was won by %s", row.Bot, cell.Score, *cell.Watch, winner)
			}
		}
	}
}

func TestResultsDoNotDependOnJobs(t *testing.T) {
	options := quick(4, "random", "hunter", "spy")
	options.Jobs = 1
	table, rows := run(t, options)
	options.Jobs = 5
	if again, moreRows := run(t, options); !reflect.DeepEqual(table, again) || !reflect.DeepEqual(rows, moreRows) {
		t.Errorf("one job gave\n%+v\nand five\n%+v", table, again)
	}
}

func TestRowIsEnoughToPlayItAgain(t *testing.T) {
	for chosenMap, want := range map[string][2]string{"": {"scatter", "veins"}, "Primes": {"primes", "primes"}} {
		options := quick(2, "soldier", "random")
		options.Map, options.SaveDir = chosenMap, filepath.Join(t.TempDir(), "new folder")
		_, rows := run(t, options)
		if len(rows) != 5 || [2]string{rows[1][2], rows[3][2]} != want || rows[1][3] != "7" || rows[4][3] != "8" {
			t.Fatalf("got %q", rows)
		}
		for _, row := range rows[1:] {
			seed, err := engine.ParseSeed(row[3])
			check(t, err)
			chosen, err := infsabot.Settings().Choose("", strings.Fields(row[4]))
			check(t, err)
			result := playAlone(t, engine.Plan{Bots: row[:2], Map: row[2], Seed: seed, Settings: chosen})
			if row[6] != string(result.End) || row[8] != strconv.Itoa(result.RobotTurns) ||
				row[11] != strconv.Itoa(result.Dug[infsabot.A]) {
				t.Errorf("%q played alone gave %+v", row, result)
			}
			last := len(row) - 1
			if rows[0][last] != "cancelled_spawns_b" ||
				row[replayColumn+3] != strconv.Itoa(result.Ledgers[infsabot.A][infsabot.FromDigging]) {
				t.Errorf("%q has not the ledger %v", row, result.Ledgers)
			}
			file, err := replay.Read(row[replayColumn])
			check(t, err)
			saved, err := record.Load(file)
			check(t, err)
			if saved.Result() != result {
				t.Errorf("the replay holds %+v, want %+v", saved.Result(), result)
			}
		}
	}
}

func TestTroubleCostsOnlyTheBotThatHasIt(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("class", 0o777))
	for name, text := range map[string]string{
		"=broken.strategy":  "IfRP",
		"class/clumsy.star": "def turn(me):\n    return 1 // 0\n",
		"class/picky.star":  "X = 1 // (rules.size - 12)\ndef turn(me):\n    return None\n",
		"class/busy.star":   "def turn(me):\n    for i in range(1000): pass\n",
	} {
		check(t, os.WriteFile(name, []byte(text), 0o666))
	}
	options := quick(1, "expander", "=broken.strategy", "class", "gone.star")
	options.Settings["team_steps"] = 10_000
	table, rows := run(t, options)
	var text bytes.Buffer
	check(t, table.WriteText(&text))
	for _, want := range []string{"=broken did not load: =broken.strategy:1", "gone did not load", "clumsy made ", "picky did not load: class", "busy faulted in 4 matches", "team_steps"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %q in:\n%s", want, &text)
		}
	}
	if best := table.Standings[0]; best.Bot != "expander" || best.Wins != 10 || len(best.Problems()) > 0 {
		t.Errorf("the best is %+v", best)
	}
	for _, row := range table.Standings {
		if row.LoadError != "" && (row.Faults != 10 || row.Wins > 0 || row.Against[0].Watch != nil) {
			t.Errorf("a bot that did not load has %+v", row)
		}
	}
	if rows[1][1] != "'=broken.strategy" {
		t.Errorf("a spreadsheet would run %q", rows[1][1])
	}
}

func TestNamesStayTextInATerminal(t *testing.T) {
	table, _ := run(t, quick(1, "idle", "\x1b[2J.star"))
	var text bytes.Buffer
	check(t, table.WriteText(&text))
	if strings.Contains(text.String(), "\x1b") || !strings.Contains(text.String(), `\x1b[2J`) {
		t.Errorf("got %q", &text)
	}
}

func TestJSON(t *testing.T) {
	table, _ := run(t, quick(2, "idle", "EXPANDER"))
	var out bytes.Buffer
	check(t, json.NewEncoder(&out).Encode(table))
	var got struct{ Standings []map[string]any }
	check(t, json.Unmarshal(out.Bytes(), &got))
	for field, want := range map[string]any{"bot": "EXPANDER", "rating": 1690.8, "wins": 4.0, "draws": 0.0, "losses": 0.0, "rating_low": nil, "rating_high": nil} {
		if value, present := got.Standings[0][field]; !present || value != want {
			t.Errorf("%s is %v, want %v", field, got.Standings[0][field], want)
		}
	}
}

func TestCancellingKeepsWhatFinished(t *testing.T) {
	games, err := tournament.New(t.Context(), quick(tournament.MaxMaps, "expander", "idle"))
	check(t, err)
	if before := games.Table(); before.Standings[0].Elo.Known || before.Played != 0 {
		t.Errorf("before any match the table is %+v", before)
	}
	ctx, cancel := context.WithCancel(t.Context())
	taken := 0
	err = games.Run(ctx, func(tournament.Row) error {
		taken++
		if taken == 5 {
			cancel()
		}
		return nil
	})
	table := games.Table()
	if !errors.Is(err, context.Canceled) || taken < 5 || taken == table.Total || table.Played != taken ||
		table.Standings[0].Games() != taken {
		t.Errorf("error %v after %d matches, with %+v", err, taken, table)
	}
	var text bytes.Buffer
	check(t, table.WriteText(&text))
	if !strings.HasPrefix(text.String(), "Stopped after ") {
		t.Errorf("got %s", &text)
	}
}

func TestRefusals(t *testing.T) {
	for want, change := range map[string]func(*tournament.Options){
		"from 2 to 200 bots":   func(o *tournament.Options) { o.Bots = o.Bots[:1] },
		"did you mean soldier": func(o *tournament.Options) { o.Bots[0] = "solder" },
		"maps must be from 1":  func(o *tournament.Options) { o.Maps = 0 },
		"largest seed":         func(o *tournament.Options) { o.Seed = engine.MaxSeed },
		"unknown map":          func(o *tournament.Options) { o.Map = "moon" },
		"sight must be":        func(o *tournament.Options) { o.Settings["sight"] = -1 },
		"the most is 10000000": func(o *tournament.Options) { o.Bots, o.Maps = class(t, 20), 100_000 },
		"is a folder":          func(o *tournament.Options) { o.Focus = filepath.Dir(class(t, 2)[0]) },
		"can't be negative":    func(o *tournament.Options) { o.Time = -1 },
	} {
		options := quick(2, "idle", "digger")
		change(&options)
		if _, err := tournament.New(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// BenchmarkTournament plays 24 default matches on as many cores as -cpu gives it.
func BenchmarkTournament(b *testing.B) {
	for b.Loop() {
		run(b, tournament.Options{Bots: []string{"expander", "soldier", "hunter"}, Maps: 4, Seed: 1})
	}
}
