package infsabot_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
)

var compassSteps = [4]infsabot.Square{engine.N: {North: 1}, engine.E: {East: 1}, engine.S: {North: -1}, engine.W: {East: -1}}

// anyView returns that of a robot on a random board.
func anyView(t *rapid.T) *infsabot.View {
	chosen := settings.Values{
		"size":       12,
		"sight":      rapid.IntRange(0, 7).Draw(t, "sight"),
		"fire_range": rapid.IntRange(0, 8).Draw(t, "range"),
	}
	setup, err := infsabot.NewSetup("", chosen, 1)
	if err != nil {
		t.Fatal(err)
	}
	random, crowding := engine.NewRand(rapid.Uint64().Draw(t, "seed"), "board"), rapid.IntRange(0, 6).Draw(t, "crowding")
	for i, tile := range setup.Map.Cells {
		if random.IntN(10) < crowding {
			setup.Map.Cells[i] = infsabot.RobotTile(infsabot.Team(random.IntN(5)/4), tile.Material())
		}
	}
	game := infsabot.NewGame(setup)
	return game.View(random.IntN(len(game.Position().Robots)))
}

func keep(squares []infsabot.Square, wanted func(infsabot.Square) bool) []infsabot.Square {
	return slices.DeleteFunc(slices.Clone(squares), func(s infsabot.Square) bool { return !wanted(s) })
}

func TestHelpersFollowFromWhatARobotSees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		me := anyView(t)
		colour := rapid.SampledFrom([]infsabot.Appearance{me.Appearance(), infsabot.B.Appearance(), 0}).Draw(t, "colour")
		mask := rapid.SampledFrom([]infsabot.Appearance{infsabot.AllColourBits, 0x1, 0x4}).Draw(t, "mask")
		robots := slices.Collect(me.Robots())
		strangers := keep(robots, func(s infsabot.Square) bool { return s.Appearance&mask != colour&mask })
		targets := keep(strangers, func(s infsabot.Square) bool { return s.East*s.North == 0 && s.Distance() <= me.Rules().FireRange })
		free := keep(slices.Collect(me.Deposits()), func(s infsabot.Square) bool { return !slices.Contains(robots, s) })
		if !slices.Equal(slices.Collect(me.Strangers(colour, mask)), strangers) ||
			!slices.Equal(slices.Collect(me.Targets(colour, mask)), targets) {
			t.Fatal("the strangers or the targets differ")
		}
		nearest, found := me.NearestDeposit()
		if !slices.Equal(slices.Collect(me.FreeDeposits()), free) || found != (len(free) > 0) || found && nearest != free[0] {
			t.Fatal("the free deposits differ")
		}
		for d, step := range compassSteps {
			next, seen := me.Look(step.East, step.North)
			inLine := keep(robots, func(s infsabot.Square) bool {
				return s.East == step.East*s.Distance() && s.North == step.North*s.Distance() && s.Distance() <= 4
			})
			first, found := me.FirstRobot(engine.Dir(d), 4)
			if (me.FreeDirections()>>d&1 == 1) != (seen && !next.Robot) || found != (len(inLine) > 0) || found && first != inLine[0] {
				t.Fatalf("direction %d differs", d)
			}
		}
	})
}

// movesFrom returns how many moves each empty square in sight is from one.
func movesFrom(me *infsabot.View, start infsabot.Square) map[infsabot.Square]int {
	moves := map[infsabot.Square]int{start: 0}
	for queue := []infsabot.Square{start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range compassSteps {
			next := infsabot.Square{East: queue[0].East + step.East, North: queue[0].North + step.North}
			if _, met := moves[next]; !met && me.CanSee(next.East, next.North) && !me.RobotAt(next.East, next.North) {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

func TestStepTowardsStartsAShortestWayToTheNearestPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		me := anyView(t)
		east, north := rapid.IntRange(-9, 9).Draw(t, "east"), rapid.IntRange(-9, 9).Draw(t, "north")
		// A way is judged by how far short it ends, and then by its length.
		best := func(start infsabot.Square) int {
			least := 1 << 30
			for end, moves := range movesFrom(me, start) {
				least = min(least, 1000*infsabot.Square{East: east - end.East, North: north - end.North}.Distance()+moves)
			}
			return least
		}
		want := best(infsabot.Square{})
		d, found := me.StepTowards(east, north)
		step := compassSteps[d]
		if found != (want%1000 > 0) || found && (me.RobotAt(step.East, step.North) || best(step) != want-1) {
			t.Fatalf("got %v, %v for a way of %d", d, found, want)
		}
	})
}
