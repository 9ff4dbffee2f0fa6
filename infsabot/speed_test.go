package infsabot_test

import (
	"fmt"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
)

// crowd returns a scatter map strewn with robots that never run out of material.
func crowd(tb testing.TB, size, robots int) *infsabot.Game {
	tb.Helper()
	setup, err := infsabot.NewSetup("scatter", map[string]int{"size": size, "material": 1e9, "turn_limit": 1e6}, 1)
	must(tb, err)
	random := engine.NewRand(1, "crowd")
	for placed := 2; placed < robots; {
		if tile := &setup.Map.Cells[random.IntN(size*size)]; *tile <= infsabot.Deposit {
			*tile = infsabot.RobotTile(infsabot.Team(placed%2), tile.Material())
			placed++
		}
	}
	return infsabot.NewGame(setup)
}

var wanderer = infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
	if me.MaterialAt(0, 0) {
		return dig
	}
	return move(engine.Dir(me.Random(4)))
}))

func TestTurnsDoNotAllocate(t *testing.T) {
	match, err := crowd(t, 75, 1000).Join(t.Context(), wanderer, wanderer)
	must(t, err)
	defer match.Close()
	turns := func() {
		for range 200 {
			must(t, match.Step(t.Context()))
		}
	}
	equal(t, "allocations", testing.AllocsPerRun(1, turns), 0)
}

func TestASwarmThatHasStoppedGrowingTakesNoMoreMemory(t *testing.T) {
	game := crowd(t, 150, 5000)
	breeder := infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		if game.Turn()%16 == 0 && game.Turn() < 64 && me.Random(3) == 0 {
			return infsabot.Action{Kind: infsabot.Spawn, Dir: engine.Dir(me.Random(4)), Amount: 1000}
		}
		return noop
	}))
	match, err := game.Join(t.Context(), breeder, breeder)
	must(t, err)
	defer match.Close()
	for range 250 {
		must(t, match.Step(t.Context()))
	}
	if robots := game.Position().Robots; cap(robots) > 2*len(robots) {
		t.Errorf("there is room for %d robots, with %d on the board", cap(robots), len(robots))
	}
}

func BenchmarkTurn(b *testing.B) {
	for _, c := range []struct{ size, robots int }{{75, 1000}, {256, 10_000}, {1024, 100_000}} {
		b.Run(fmt.Sprint(c.robots, "robots"), func(b *testing.B) {
			match, err := crowd(b, c.size, c.robots).Join(b.Context(), wanderer, wanderer)
			must(b, err)
			defer match.Close()
			for b.Loop() {
				must(b, match.Step(b.Context()))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*c.robots), "ns/robot-turn")
		})
	}
}
