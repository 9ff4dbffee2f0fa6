package debugger_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/explain"
	"regolith/engine/sandbox/sandboxtest"
	"regolith/rover"
	"regolith/rover/debugger"
	"regolith/rover/record"
	"regolith/rover/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func load(t testing.TB, text string) func() rover.Player {
	t.Helper()
	player, err := script.Load(sandboxtest.Bot(text))
	if err != nil {
		t.Fatal(err)
	}
	return func() rover.Player { return player }
}

func play(t testing.TB, newPlayer func() rover.Player) (*record.Run, *debugger.Debugger) {
	t.Helper()
	setup, err := rover.NewSetup(engine.Plan{Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	run := record.Start(t.Context(), setup, "", record.Entrant{Name: "bot", NewPlayer: newPlayer})
	if err := run.Wait(); err != nil {
		t.Fatal(err)
	}
	return run, debugger.New(run, newPlayer)
}

func explained(t testing.TB, d explain.Explainer, turn int) *explain.Decision {
	t.Helper()
	decision, err := d.Explain(t.Context(), turn, 0)
	if err != nil {
		t.Fatal(err)
	}
	return decision
}

const restless = `
def drive(rover):
    spins = 0
    while True:
        while steps_left() > 999700:
            if spins % 3:
                pass
            spins += 1 + rover.random(2)
        d = [N, E, S, W][spins % 4]
        print(spins)
        if not rover.move(d):
            rover.charge()`

func TestAnExplainedDecisionIsTheRecordedOne(t *testing.T) {
	texts := map[string]string{"restless": restless}
	for _, name := range []string{"starter", "mapper", "wanderer"} {
		texts[name] = sandboxtest.Read(t, "../script/examples/"+name+".star").Text
	}
	for name, text := range texts {
		t.Run(name, func(t *testing.T) {
			run, d := play(t, load(t, text))
			random := engine.NewRand(1, name)
			for _, turn := range []int{1, run.Turns(), 1 + random.IntN(run.Turns()), 1 + random.IntN(run.Turns())} {
				got := explained(t, d, turn)
				var printed []string
				for _, entry := range run.Log().Entries {
					if entry.Turn == turn-1 {
						printed = append(printed, entry.Text)
					}
				}
				chosen := strings.Split(text, "\n")[got.ChosenLine-1]
				if !got.Same || got.Turn != turn || got.Action != run.Cursor().Frame(turn).Action.String() ||
					!slices.Equal(got.Printed, printed) ||
					!strings.Contains(chosen, "."+strings.Fields(got.Action)[0]+"(") {
					t.Fatalf("turn %d: got %s from %q, and %q", got.Turn, got.Action, chosen, got.Printed)
				}
				last := got.Statements[len(got.Statements)-1].Locals
				if text == restless && !slices.Contains(last, explain.Variable{Name: "spins", Value: printed[0]}) {
					t.Fatalf("the script had %s spins, and its trace %v", printed[0], last)
				}
			}
		})
	}
}

const pacer = `def drive(rover):
    for i in range(6):
        pace(rover, i)
    print("done")
def pace(rover, i):
    rover.mark(i, 0)
    if i % 2:
        rover.sample()
    elif i > 9:
        rover.process()
    else:
        rover.charge()`

func TestADecisionRunsFromOneMoveToTheNext(t *testing.T) {
	_, d := play(t, load(t, pacer))
	got := explained(t, d, 4)
	traced, want := fmt.Sprintln(got.Action, got.Statements, got.Chain(1), got.ChosenLine, got.Marks[0].At),
		"sample [{3 0 [{rover rover} {i 3}] [] 0} {6 1 [{rover rover} {i 3}] [] 0} {7 1 [{rover rover} {i 3}] [] 0} "+
			"{8 1 [{rover rover} {i 3}] [] 0}] [{pace 6} {drive 3}] 8 (3,0)\n"
	if traced != want {
		t.Errorf("got %swant %s", traced, want)
	}
	if got.Steps < 20 || got.Steps > 60 || got.StepLimit != script.MaxSteps {
		t.Errorf("got %d steps of %d", got.Steps, got.StepLimit)
	}
	if got := explained(t, d, 7); got.Action != "stop" || !got.Same || got.ChosenLine != 4 || !slices.Equal(got.Printed, []string{"done"}) {
		t.Errorf("got %+v", got)
	}
	_, err := d.Explain(t.Context(), 8, 0)
	sandboxtest.Contains(t, fmt.Sprint(err), "from turn 1 to turn 7")
}

func TestMarksFindAndProfile(t *testing.T) {
	_, d := play(t, load(t, pacer))
	for _, turn := range []int{5, 1, 6, 7, 8} {
		marks, err := d.Marks(t.Context(), turn)
		if err != nil || (len(marks) == 1) != (turn <= 6) || turn <= 6 && marks[0].At != image.Pt(turn-1, 0) {
			t.Errorf("turn %d: got %v and %v", turn, marks, err)
		}
	}
	for search, want := range map[explain.Search]int{
		{Line: 8}: 2, {Line: 8, From: 2}: 4, {Line: 8, From: 6}: 0, {Line: 4}: 7, {Line: 10}: 0, {Line: 1}: 0,
		{Line: 8, From: 6, Backward: true}: 4, {Line: 8, From: 2, Backward: true}: 0,
	} {
		if got, err := d.Find(t.Context(), search, nil); got.Turn != want || errors.Is(err, explain.ErrNeverRuns) != (want == 0) {
			t.Errorf("%+v: got %+v and %v", search, got, err)
		}
	}
	profile, err := d.Profile(t.Context(), nil)
	if err != nil || !slices.Equal(profile.NeverRan(), []int{10}) || profile.Lines[8].Runs != 3 || profile.Decisions != 7 ||
		profile.Caveat != "" {
		t.Errorf("got %+v and %v", profile, err)
	}
}

func TestOtherCodeIsFollowedUntilItLeavesTheRun(t *testing.T) {
	run, _ := play(t, load(t, pacer))
	d := debugger.New(run, load(t, strings.Replace(pacer, "i > 9", "i > 1", 1)))
	if got := explained(t, d, 2); !got.Same || got.Caveat != "" {
		t.Errorf("got %+v", got)
	}
	got := explained(t, d, 5)
	if got.Same || got.Turn != 3 || got.Action != "process" || got.Recorded != "charge" || got.ChosenLine != 10 ||
		!strings.Contains(got.Caveat, "turn 3") {
		t.Errorf("got %+v", got)
	}
	if marks, err := d.Marks(t.Context(), 5); marks != nil || err != nil {
		t.Errorf("got %v and %v", marks, err)
	}
}

func TestFaultsAreExplained(t *testing.T) {
	for line, want := range map[string]string{"1 // 0": "division by zero", "while True: pass": "too many steps", "[0] * 100000000": "out of memory"} {
		_, d := play(t, load(t, "def drive(rover):\n  rover.charge()\n  print('so far')\n  "+line+"\n  rover.charge()"))
		got := explained(t, d, 2)
		if got.Action != "fault" || !got.Same || got.Error.Line != 4 || !strings.Contains(got.Error.Text, want) ||
			!slices.Equal(got.Printed, []string{"so far"}) {
			t.Errorf("%s: got %s, %v and %q", line, got.Action, got.Error, got.Printed)
		}
		profile, err := d.Profile(t.Context(), nil)
		if err != nil || profile.Lines[2].Runs != 1 || !slices.Contains(profile.NeverRan(), 5) {
			t.Errorf("%s: got %+v and %v", line, profile, err)
		}
	}
}

func TestCancelling(t *testing.T) {
	run, _ := play(t, load(t, pacer))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := debugger.New(run, load(t, "def drive(r): max(range(1 << 40))")).Explain(ctx, 1, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestABotWithoutLinesIsExplainedToo(t *testing.T) {
	_, d := play(t, func() rover.Player {
		return rover.Driver(rover.BotFunc(func(r *rover.Rover) {
			for i := range 5 {
				r.Printf("%d", i)
				r.Label("here", explain.DefaultColour)
				r.Charge()
			}
		}))
	})
	got := explained(t, d, 3)
	if got.Action != "charge" || !got.Same || !slices.Equal(got.Printed, []string{"2"}) || got.Marks[0].Text != "here" {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkExplain looks into turn 900 of the mapper's run.
func BenchmarkExplain(b *testing.B) {
	text := sandboxtest.Read(b, "../script/examples/mapper.star").Text
	run, d := play(b, load(b, text))
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			explained(b, d, 900)
		}
	})
	b.Run("new text", func(b *testing.B) {
		for b.Loop() {
			explained(b, debugger.New(run, load(b, text)), 900)
		}
	})
}
