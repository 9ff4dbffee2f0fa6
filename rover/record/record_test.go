package record_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/rover"
	"regolith/rover/record"
)

func start(ctx context.Context, t testing.TB, bot rover.BotFunc) *record.Run {
	t.Helper()
	setup, err := rover.NewSetup(engine.Plan{Seed: 3, Settings: settings.Values{"width": 12, "height": 9, "power": 9000, "moves": 200}})
	if err != nil {
		t.Fatal(err)
	}
	run := record.Start(ctx, setup, "", record.Entrant{
		Name: "test.star", Source: engine.Source{Path: "test.star", Text: "# a bot"},
		NewPlayer: func() rover.Player { return rover.Driver(bot) },
	})
	t.Cleanup(run.Close)
	return run
}

func play(t testing.TB, bot rover.BotFunc) *record.Run {
	t.Helper()
	run := start(t.Context(), t, bot)
	if err := run.Wait(); err != nil {
		t.Fatal(err)
	}
	return run
}

// busy does a bit of everything, and faults before its moves run out.
func busy(r *rover.Rover) {
	for r.Moves() > 20 {
		if r.Sense(engine.Dirs[r.Random(4)]) == rover.Rough {
			r.Printf("rough ground near %v", r.At())
		}
		r.Do(rover.Action(r.Random(int(rover.NumActions))))
	}
	panic("tired")
}

// frames returns a copy of every frame, each from a new cursor.
func frames(run *record.Run) []record.Frame {
	all := make([]record.Frame, run.Turns()+1)
	for turn := range all {
		all[turn] = *run.Cursor().Frame(turn)
	}
	return all
}

func TestSeekingInAnyOrderEqualsPlaying(t *testing.T) {
	run := play(t, busy)
	want, g := frames(run), rover.NewGame(run.Setup())
	for _, f := range want[1:] {
		before := g.State()
		outcome := g.Do(f.Action)
		if outcome != f.Outcome || f.Before != before || f.After != g.State() || !slices.Equal(f.Ground.Cells, g.Ground().Cells) {
			t.Fatalf("turn %d is not what the engine makes of it", f.Turn)
		}
	}
	cursor, random := run.Cursor(), engine.NewRand(1, "seek")
	for range 500 {
		turn := random.IntN(len(want))
		if !reflect.DeepEqual(*cursor.Frame(turn), want[turn]) {
			t.Fatalf("seeking to turn %d gave another frame", turn)
		}
	}
	if cursor.Frame(-5).Turn != 0 || cursor.Frame(1e6).End != rover.Faulted || want[len(want)-2].End != rover.Running {
		t.Error("seeking should stop at both ends, and only the last turn should have the ending")
	}
}

func TestARunCanBeReadWhileItIsPlayed(t *testing.T) {
	run := start(t.Context(), t, busy)
	cursor := run.Cursor()
	for !run.Done() {
		run.Want(run.Turns() + 1)
		cursor.Frame(run.Turns())
		if _, err := record.Load(run.Replay()); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(cursor.Frame(run.Turns()), run.Cursor().Frame(run.Turns())) {
		t.Error("a cursor that followed the run ended elsewhere than a new one")
	}
}

func TestACancelledRunHasNoEnding(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run := start(ctx, t, func(r *rover.Rover) {
		r.Sample()
		for cancel(); ; {
			r.Charge()
		}
	})
	if err := run.Wait(); !errors.Is(err, context.Canceled) || run.Turns() != 2 || run.Result().End != rover.Running ||
		run.Replay().Finished {
		t.Errorf("got %v at turn %d: %v", err, run.Turns(), run.Result())
	}
}

func TestWhatWasSensedAndWhereItWent(t *testing.T) {
	m, _ := rover.ParseMap("test", "###\n@.^\n###")
	run := record.Start(t.Context(), rover.Setup{Rules: rover.DefaultRules(), Map: m}, "test", record.Entrant{
		Name: "test", NewPlayer: func() rover.Player {
			return rover.Driver(rover.BotFunc(func(r *rover.Rover) {
				r.Sense(engine.W)
				r.Move(engine.N)
				r.Move(engine.E)
				r.Sense(engine.E)
				r.Move(engine.W)
				r.Charge()
				r.Sample()
				r.Process()
				r.Transmit()
				r.Transmit()
			}))
		},
	})
	if err := run.Wait(); err != nil {
		t.Fatal(err)
	}
	for turn, want := range [][]string{{"x..", "x..", "..."}, {"x..", "xxx", "..."}} {
		got := run.Cursor().Frame(turn).Sensed.Rows(func(sensed bool) byte { return map[bool]byte{true: 'x', false: '.'}[sensed] })
		if !slices.Equal(got, want) {
			t.Errorf("sensed at turn %d: %q, want %q", turn, got, want)
		}
	}
	if f := run.Cursor().Frame(7); f.Revisits != 1 || f.Visits.At(m.Start) != 2 || len(f.Path) != 8 {
		t.Errorf("%d revisits, visits %v, path %v", f.Revisits, f.Visits.Cells, f.Path)
	}
	events := run.Events()
	if len(events) != 2 || events[0].Kind != record.Charged || events[0].Turn != 3 || events[1].Kind != record.Transmitted ||
		events[1].Turn != 6 {
		t.Errorf("events: %v", events)
	}
	if power := run.Figures()[0]; power.Name != "power" || !slices.Equal(power.Values, []int{500, 490, 480, 488, 478, 448, 398, 348}) {
		t.Errorf("figures begin with %v", power)
	}
}
