package lab_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/rover"
	"regolith/rover/lab"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func textOf(t *testing.T, table lab.Table) string {
	t.Helper()
	var text strings.Builder
	check(t, table.WriteText(&text))
	return text.String()
}

const oneSample = "def drive(r):\n    r.sample()\n    r.process()\n    r.transmit()\n"

func TestARepeatedRunIsPlayedAndCountedOnce(t *testing.T) {
	setup := must[rover.Setup](t)(rover.NewSetup(engine.Plan{Seed: 1}))
	for name, options := range map[string]lab.Options{
		"a file":        {Map: write(t, "one.map", setup.Map.Text())},
		"smooth ground": {Settings: map[string]int{"rough_percent": 0, "impassable_percent": 0}},
	} {
		options.Bots, options.Runs = []string{"sweeper", write(t, "one.star", oneSample)}, lab.MaxRuns
		l, trials := run(t, options)
		table := l.Table()
		text := textOf(t, table)
		if row := table.Rows[1]; len(trials) != 2 || table.Total != 2 || row.Runs != 1 || row.Low.Known || row.Repeats != lab.MaxRuns-1 ||
			!table.Paired.Real || table.Paired.Low.Known || !strings.Contains(text, "counted once") || !strings.Contains(text, "whatever the seed") {
			t.Errorf("%s gave %d runs:\n%s", name, len(trials), text)
		}

		options.Bots[1], options.Runs = write(t, "dice.star", oneSample+"    r.random(2)\n"), 30
		l, trials = run(t, options)
		table = l.Table()
		if len(trials) != 31 || !table.Rows[1].Low.Known || table.Paired.Runs != 30 || table.Paired.Exact {
			t.Errorf("%s with random numbers gave %d runs:\n%s", name, len(trials), textOf(t, table))
		}
	}
}

func TestCopiesOfABotShareItsRuns(t *testing.T) {
	l, trials := run(t, lab.Options{Bots: []string{write(t, "ada.star", oneSample), write(t, "bob.star", oneSample)}, Runs: 5})
	table := l.Table()
	if table.Played != 5 || len(trials) != 10 || table.Rows[1].Runs != 5 || table.Paired.Real ||
		!strings.Contains(textOf(t, table), "bob is the same bot as ada") {
		t.Errorf("%d rows:\n%s", len(trials), textOf(t, table))
	}
}

func TestASlowBotForfeitsTheRest(t *testing.T) {
	t.Parallel()
	// It passes the limit of 2 s for one move.
	slow := write(t, "snail.star", oneSample+"    max(range(1 << 30))\n    max(range(1 << 30))\n")
	l, trials := run(t, lab.Options{Bots: []string{slow, "sweeper"}, Runs: 50, Seed: 1, Jobs: 3})
	table := l.Table()
	const told = "snail forfeits the rest: it was too slow"
	snail := table.Rows[0]
	if snail.Forfeits == "" || snail.Faults != 50 || snail.Walkovers != 48 || snail.Mean != 2.0/50 || snail.Low.Known ||
		table.Paired != nil ||
		table.Rows[1].Runs != 50 ||
		!strings.Contains(textOf(t, table), told) ||
		!strings.HasPrefix(trials[4].Fault, told) {
		t.Error(textOf(t, table))
	}
}

func TestTheVerdictTellsASteadyLeadFromLuck(t *testing.T) {
	for runs, want := range map[int]string{3: "could be luck", 30: "it wins more seeds", 400: "the difference is real"} {
		l, _ := run(t, lab.Options{Bots: []string{"sweeper", "champion"}, Runs: runs, Seed: 1})
		if verdict := l.Table().Paired.String(); !strings.HasPrefix(verdict, "champion leads") || !strings.Contains(verdict, want) {
			t.Errorf("%d runs: %s", runs, verdict)
		}
	}
}
