package viewer_test

import (
	"testing"

	"regolith/engine"
)

// crowd returns a viewer, playing, with a whole board of robots in view. Each moves, digs or fires in every turn.
func crowd(t testing.TB, robots, turns int) *rig {
	const side = 150
	rows := make([]string, side)
	for y := range rows {
		row := make([]byte, side)
		for x := range row {
			row[x] = "*....."[engine.Mix(uint64(y*side+x))%6]
			if i := y*side + x; i*robots/(side*side) != (i+1)*robots/(side*side) {
				row[x] = "AB"[2*y/side]
			}
		}
		rows[y] = string(row)
	}
	const bot = "testdata/restless.strategy"
	r := watching(t, engine.Plan{
		Arena: engine.Infsabot, Bots: []string{bot, bot}, Map: writeFile(t, "crowd.map", rows...),
		Settings: map[string]int{"turn_limit": turns, "material": 100_000, "hp": 100_000},
	})
	r.Resize(1920, 1080, 1.25)
	r.Press("F", "Space")
	return r
}

func TestDrawCallsDoNotGrowWithTheRobots(t *testing.T) {
	calls := func(robots int) int {
		r := crowd(t, robots, 3)
		r.Tick(tick)
		return len(r.DrawList().Batches)
	}
	if few, many := calls(1000), calls(10_000); few != many {
		t.Errorf("%d draw calls for 1,000 robots and %d for 10,000", few, many)
	}
}

// BenchmarkFrame times all of a frame up to its list of quads, with 10,000 robots in view and one
// of them in the inspector, at the default speed.
func BenchmarkFrame(b *testing.B) {
	const turns = 200
	r := crowd(b, 10_000, turns)
	r.Press("W")
	r.Outlining = false
	for b.Loop() {
		r.Tick(tick)
		if r.head.Turn() == turns-1 {
			r.head.Seek(0)
		}
	}
	b.ReportMetric(float64(len(r.DrawList().Batches)), "draws/op")
	b.ReportMetric(float64(len(r.DrawList().Quads)), "quads/op")
}
