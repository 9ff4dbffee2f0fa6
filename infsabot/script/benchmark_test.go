package script_test

import (
	"testing"

	"regolith/engine"
	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
	"regolith/infsabot"
)

const simple = `
def turn(me):
    if me.look(0, 0).material:
        return dig()
    if me.material > 300:
        return spawn(E, 100, drive = {"role": "scout"})
    return move(N)`

// BenchmarkMatch times both workers and the engine. Run it on one core for the cost in CPU.
func BenchmarkMatch(b *testing.B) {
	for _, c := range []struct {
		name   string
		robots int
		text   string
	}{
		{"simple", 1000, simple},
		{"two robots", 2, simple},
		{"lists", 1000, "def turn(me): return move(N if len(me.deposits()) > len(me.robots()) else S)"},
		{"small drive", 1000, "def turn(me): me.drive['age'] = str(me.age)"},
		{"large drive", 1000, "def turn(me): me.drive[str(me.age)] = 'seen'"},
		{"messages", 1000, "def turn(me): return message(N, str(len(me.messages)))"},
		{"colony", 1000, sandboxtest.Read(b, "examples/colony.star").Text},
		{"garrison", 1000, sandboxtest.Read(b, "examples/garrison.star").Text},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := setup(b, "", settings.Values{"material": 1_000_000, "turn_limit": min(200_000/c.robots, 1000)})
			random := engine.NewRand(1, "robots")
			for placed := 2; placed < c.robots; {
				tile := &s.Map.Cells[random.IntN(len(s.Map.Cells))]
				if _, taken := tile.Robot(); !taken {
					*tile = infsabot.RobotTile(infsabot.Team(placed%2), tile.Material())
					placed++
				}
			}
			player, robotTurns := bot(b, c.text), 0
			for b.Loop() {
				robotTurns += play(b, s, player, player).Result().RobotTurns
			}
			b.ReportMetric(float64(robotTurns)/b.Elapsed().Seconds(), "robot-turns/s")
		})
	}
}
