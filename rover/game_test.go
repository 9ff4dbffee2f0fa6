package rover_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/rover"
)

// newGame starts a game on a map whose rows are separated by spaces.
func newGame(t testing.TB, rows string, chosen settings.Values) *rover.Game {
	t.Helper()
	m, err := rover.ParseMap("test", strings.ReplaceAll(rows, " ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	rules, err := rover.Settings().Rules(chosen)
	if err != nil {
		t.Fatal(err)
	}
	return rover.NewGame(rover.Setup{Rules: rules, Map: m})
}

// do takes actions by letter: a direction, C to sample, P to process, T to transmit and L to charge.
func do(g *rover.Game, actions string) (last rover.Outcome) {
	for _, letter := range actions {
		last = g.Do(rover.Action(strings.IndexRune("NESWCPTL", letter)))
	}
	return last
}

func TestRules(t *testing.T) {
	type set = settings.Values
	type want struct {
		x, power, turn, streak, hopper, processed, transmitted int
		outcome                                                rover.Outcome
		end                                                    rover.End
	}
	for _, c := range []struct {
		name, ground, actions string
		set                   set
		want                  want
	}{
		{"smooth ground adds to the streak", "@..", "EE", nil, want{x: 2, power: 480, turn: 2, streak: 2}},
		{"also when visited before", "@.", "EWE", nil, want{x: 1, power: 470, turn: 3, streak: 3}},
		{"rough ground is dear and ends it", "@.^", "EE", nil, want{x: 2, power: 440, turn: 2}},
		{"sampled ground is cheap and ends it", "@.;.,", "EEEE", nil, want{x: 4, power: 460, turn: 4}},
		{"sampling makes rough ground cheap", "@^", "ECWE", nil, want{x: 1, power: 420, turn: 4, hopper: 1}},
		{"a blocked move does nothing", "@.#", "EEN", nil, want{x: 1, power: 490, turn: 1, streak: 1, outcome: rover.Blocked}},
		{"other actions keep the streak", "@.", "ECCPT", nil, want{x: 1, power: 390, turn: 5, streak: 1, transmitted: 1}},
		{"it goes back to streak_start", "@.^", "EE", set{"streak_start": 4}, want{x: 2, power: 440, turn: 2, streak: 4}},
		{"charging cubes it", "@.", "EWEL", set{"charge_cost": 2}, want{x: 1, power: 495, turn: 4}},
		{"a charge can cost all the power", "@", "L", set{"charge_cost": 900}, want{turn: 1, end: rover.OutOfPower}},
		{"a tile is sampled once", "@", "CC", set{"failed_sample_cost": 3}, want{power: 487, turn: 2, hopper: 1, outcome: rover.AlreadySampled}},
		{"failing costs as sampling does", "@", "CC", set{"sample_cost": 7}, want{power: 486, turn: 2, hopper: 1, outcome: rover.AlreadySampled}},
		{"a full hopper", "@.", "CEC", set{"hopper_size": 1}, want{x: 1, power: 470, turn: 3, streak: 1, hopper: 1, outcome: rover.HopperFull}},
		{"leaves the tile fresh", "@.", "CECPC", set{"hopper_size": 1}, want{x: 1, power: 430, turn: 5, streak: 1, hopper: 1, processed: 1}},
		{"processing takes a batch", "@...", "CECECECP", nil, want{x: 3, power: 400, turn: 8, streak: 3, hopper: 1, processed: 3}},
		{"idle work is paid for", "@", "PT", nil, want{power: 420, turn: 2, outcome: rover.NothingToDo}},
		{"the last action may overdraw", "@", "CPT", set{"power": 41}, want{turn: 3, transmitted: 1, end: rover.OutOfPower}},
		{"nothing follows the end", "@", "CPT", set{"power": 40}, want{turn: 2, processed: 1, outcome: rover.Refused, end: rover.OutOfPower}},
		{"moves end a run before power does", "@", "C", set{"power": 1, "moves": 1}, want{turn: 1, hopper: 1, end: rover.OutOfMoves}},
		{"999 blocked moves twice are no fault", "@", strings.Repeat(strings.Repeat("N", 999)+"L", 2), nil, want{power: 500, turn: 2}},
		{"the 1,000th is", "@", strings.Repeat("N", 1000), nil, want{power: 500, outcome: rover.Blocked, end: rover.Faulted}},
	} {
		g := newGame(t, c.ground, c.set)
		outcome := do(g, c.actions)
		r := g.Result()
		got := want{r.At.X, r.Power, r.Turn, r.Streak, r.Hopper, r.Processed, r.Transmitted, outcome, r.End}
		if got != c.want || r.Moves != g.Setup().Rules.Moves-r.Turn {
			t.Errorf("%s:\n got %+v with %d moves\nwant %+v", c.name, got, r.Moves, c.want)
		}
	}
}

func TestSenseIsFreeAndNorthIsUp(t *testing.T) {
	g := newGame(t, "^# @, ;#", nil)
	for d, want := range [4]rover.Terrain{rover.Rough, rover.SmoothSampled, rover.RoughSampled, rover.Impassable} {
		if got := g.Sense(engine.Dir(d)); got != want {
			t.Errorf("%v is %v, want %v", engine.Dir(d), got, want)
		}
	}
	if want := (rover.State{At: image.Pt(0, 1), Power: 500, Moves: 1000}); g.SenseHere() != rover.Smooth || g.State() != want {
		t.Errorf("on %v with %+v after sensing", g.SenseHere(), g.State())
	}
}

func TestTheLongestStreakFits(t *testing.T) {
	most := settings.Values{}
	for _, name := range []string{"power", "moves", "streak_start"} {
		setting, _ := rover.Settings().Find(name)
		most[name] = setting.Max
	}
	g := newGame(t, "@.", most)
	for g.State().Moves > 1 {
		g.Do(rover.MoveE)
		g.Do(rover.MoveW)
		if g.State().Moves == 2 {
			g.Do(rover.MoveE)
		}
	}
	cube := math.Pow(float64(g.State().Streak), 3)
	g.Do(rover.Charge)
	if cube < 1e18 || math.Abs(float64(g.State().Power)/cube-1) > 1e-5 {
		t.Errorf("a streak whose cube is %g left %d power", cube, g.State().Power)
	}
}

func TestRunsReuseMemoryAndLeaveTheMapAlone(t *testing.T) {
	g := newGame(t, "@.^", nil)
	setup := g.Setup()
	allocations := testing.AllocsPerRun(10, func() {
		g.Reset(setup)
		do(g, "CECECPTL")
	})
	if allocations > 0 {
		t.Errorf("a run made %v allocations", allocations)
	}
	if g.State().Transmitted != 3 || setup.Map.Text() != "@.^\n" {
		t.Errorf("transmitted %d, and the map became %q", g.State().Transmitted, setup.Map.Text())
	}
}
