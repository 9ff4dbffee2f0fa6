package lab_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"regolith/rover/bots"

	"gonum.org/v1/gonum/stat"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/replay"
	"regolith/rover/lab"
	"regolith/rover/record"
	"regolith/rover/roster"
	"regolith/rover/script"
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

func must[T any](t testing.TB) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func run(t testing.TB, options lab.Options) (*lab.Lab, []lab.Trial) {
	t.Helper()
	l := must[*lab.Lab](t)(lab.New(t.Context(), options))
	var trials []lab.Trial
	err := l.Run(t.Context(), func(trial lab.Trial) error {
		trials = append(trials, trial)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return l, trials
}

func TestResultsDoNotDependOnJobs(t *testing.T) {
	options := lab.Options{Bots: []string{"greedy", "sweeper", "champion"}, Runs: 30, Seed: 5, Jobs: 1}
	one, want := run(t, options)
	options.Jobs = 5
	many, got := run(t, options)
	if !slices.Equal(got, want) || !reflect.DeepEqual(many.Table(), one.Table()) || len(got) != 90 {
		t.Error("five jobs gave other results than one")
	}
}

func TestTheFiguresAreThoseOfTheRuns(t *testing.T) {
	l, trials := run(t, lab.Options{Bots: []string{"greedy", "sweeper"}, Runs: 100, Seed: 1})
	var scores, differences []float64
	good := 0.0
	for pair := range slices.Chunk(trials, 2) {
		scores = append(scores, float64(pair[0].Transmitted))
		differences = append(differences, float64(pair[0].Transmitted-pair[1].Transmitted))
		if pair[0].Transmitted >= 200 {
			good++
		}
	}
	slices.Sort(scores)
	table := l.Table()
	row, sd := table.Rows[0], stat.StdDev(scores, nil)
	for name, pair := range map[string][2]float64{
		"mean": {row.Mean, stat.Mean(scores, nil)}, "sd": {row.SD, sd},
		"min": {float64(row.Min), scores[0]}, "median": {row.Median, (scores[49] + scores[50]) / 2}, "max": {float64(row.Max), scores[99]},
		"share":      {row.ShareGood, good / 100},
		"difference": {table.Paired.Mean, stat.Mean(differences, nil)}, "its sd": {table.Paired.SD, stat.StdDev(differences, nil)},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-5 {
			t.Errorf("%s is %v, want %v", name, pair[0], pair[1])
		}
	}
	// With no rare scores to allow for, the interval is a little wider than Student's.
	const studentT = 1.98421695 // for 99 degrees of freedom
	if ratio := (row.High.Value - row.Low.Value) / (2 * studentT * sd / 10); ratio < 1 || ratio > 1.1 {
		t.Errorf("the interval is %v times Student's", ratio)
	}
	if verdict := table.Paired.String(); !strings.HasPrefix(verdict, "sweeper leads greedy") || !strings.HasSuffix(verdict, "is real.") {
		t.Error(verdict)
	}

	score := func(seed uint64) int {
		again := must[*record.Run](t)(roster.Start(t.Context(), table.Plan(row.Bot, seed)))
		check(t, again.Wait())
		return again.Result().Transmitted
	}
	if score(row.WorstSeed) != row.Min || score(row.BestSeed) != row.Max {
		t.Error("the worst and best seeds don't give the least and the most")
	}
	low, high := table.Range()
	bars, total := row.Histogram(low, high, 12), 0
	for _, bar := range bars {
		total += bar.Count
		if bar.Count > 0 && (score(bar.Seed) < bar.Low || score(bar.Seed) > bar.High) {
			t.Errorf("the seed of %+v scores %d", bar, score(bar.Seed))
		}
	}
	if total != 100 || len(bars) > 12 {
		t.Errorf("%d bars hold %d runs", len(bars), total)
	}
}

func TestABotIsNoBetterThanItself(t *testing.T) {
	l, _ := run(t, lab.Options{Bots: []string{"random", "random"}, Runs: 20})
	if paired := l.Table().Paired; paired.Real || paired.Mean != 0 {
		t.Error(paired)
	}
}

func TestCancellingKeepsWhatHasFinished(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	l := must[*lab.Lab](t)(lab.New(ctx, lab.Options{Bots: []string{"random"}, Runs: lab.MaxRuns, SaveDir: t.TempDir()}))
	seen := 0
	err := l.Run(ctx, func(lab.Trial) error {
		seen++
		if seen == 50 {
			cancel()
		}
		return nil
	})
	var text strings.Builder
	table := l.Table()
	if !errors.Is(err, context.Canceled) || table.Rows[0].Runs != seen || table.Rows[0].Replay == "" ||
		table.WriteText(&text) != nil || !strings.HasPrefix(text.String(), "Stopped after") {
		t.Errorf("%v after %d runs:\n%s", err, seen, &text)
	}
}

func TestGradingAClass(t *testing.T) {
	class, saved := t.TempDir(), filepath.Join(t.TempDir(), "worst runs")
	for name, text := range map[string]string{
		"=ada.star":   "def drive(r):\n    r.sample()\n    r.process()\n    r.transmit()\n",
		"broken.star": "def drive(r)\n",
		"crash.star":  "def drive(r):\n    fail('\\x1b[2J')\n",
		"fussy.star":  "X = 1 // (rules.moves - 9)\ndef drive(r):\n    pass\n",
		"notes.txt":   "not a bot",
	} {
		if err := os.WriteFile(filepath.Join(class, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(class)
	l, trials := run(t, lab.Options{Bots: []string{"."}, Runs: 4, Seed: 1, SaveDir: saved, Settings: map[string]int{"moves": 9}})
	table := l.Table()
	rows := table.Rows
	if len(rows) != 4 || rows[0].Mean != 1 || !strings.Contains(rows[1].LoadError, "broken.star:") || rows[2].Faults != 4 ||
		rows[3].LoadError == "" {
		t.Fatalf("%+v", rows)
	}
	worst := must[*record.Run](t)(record.Load(must[*replay.File](t)(replay.Read(rows[2].Replay))))
	if worst.Result().Fault != rows[2].FirstFault.Message || filepath.Base(rows[2].Replay) != "crash, seed 1.replay" {
		t.Errorf("%s holds %v", rows[2].Replay, worst.Result())
	}

	var text, asJSON, asCSV bytes.Buffer
	stream := must[*batch.CSV[lab.Trial]](t)(batch.NewCSV[lab.Trial](&asCSV))
	for _, trial := range trials {
		check(t, stream.Write(trial))
	}
	var fields []map[string]any
	check(
		t,
		errors.Join(
			stream.Flush(),
			table.WriteText(&text),
			json.NewEncoder(&asJSON).Encode(table),
			json.Unmarshal(asJSON.Bytes(), &fields),
		),
	)
	if strings.Contains(text.String()+asCSV.String(), "\x1b") || !strings.Contains(text.String(), "broken did not load") {
		t.Error(&text, &asCSV)
	}
	if cells := must[[][]string](t)(csv.NewReader(&asCSV).ReadAll()); len(cells) != 9 || cells[1][0] != "'=ada.star" {
		t.Errorf("%q", cells)
	}
	for name, want := range map[string]any{"bot": "=ada.star", "runs": 4.0, "mean": 1.0, "sd": 0.0, "min": 1.0, "median": 1.0, "max": 1.0, "worst_seed": 1.0, "best_seed": 1.0} {
		if fields[0][name] != want {
			t.Errorf("%s is %v, want %v", name, fields[0][name], want)
		}
	}
}

func TestBadOptionsSayWhy(t *testing.T) {
	for want, options := range map[string]lab.Options{
		"from 1 to 1000 bots": {Runs: 1},
		"number of runs":      {Bots: []string{"random"}},
		"largest seed":        {Bots: []string{"random"}, Runs: 2, Seed: engine.MaxSeed},
		"unknown rover bot":   {Bots: []string{"random", "sweper"}, Runs: 1},
		"missing.star":        {Bots: []string{"missing.star"}, Runs: 1},
		"unknown map":         {Bots: []string{"random"}, Runs: 1, Map: "moon"},
	} {
		if _, err := lab.New(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkBatch measures whole runs, maps included. Compare -cpu 1,2 for the gain from a second core.
func BenchmarkBatch(b *testing.B) {
	for _, builtin := range bots.All() {
		b.Run(builtin.Name, func(b *testing.B) {
			b.ReportAllocs()
			l := must[*lab.Lab](b)(lab.New(b.Context(), lab.Options{Bots: []string{builtin.Name}, Runs: b.N}))
			check(b, l.Run(b.Context(), nil))
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "runs/s")
		})
	}
}
