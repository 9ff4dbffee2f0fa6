package infsabot_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"os"
	"slices"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
)

type recordedRobot struct {
	X, Y              int
	Team, Action, Dir string
	Happens           bool
}

// TestRecordedConflicts compares crowded turns with what the Haskell Infsabot decides.
func TestRecordedConflicts(t *testing.T) {
	data, err := os.ReadFile("../../shared/cases/conflicts.jsonl")
	if err != nil {
		t.Skip("the recorded cases are not here:", err)
	}
	kinds := map[string]infsabot.Kind{"noop": infsabot.Noop, "die": infsabot.Die, "move": infsabot.Move, "spawn": infsabot.Spawn}
	for line := range bytes.Lines(data) {
		var c struct {
			Size   int
			Robots []recordedRobot
		}
		must(t, json.Unmarshal(line, &c))
		slices.SortFunc(c.Robots, func(a, b recordedRobot) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
		m := &infsabot.Map{Grid: engine.NewGrid[infsabot.Tile](c.Size, c.Size)}
		actions := each(c.Robots, func(r recordedRobot) infsabot.Action {
			team := infsabot.Team(r.Team[0] - 'A')
			m.Set(image.Pt(r.X, r.Y), infsabot.RobotTile(team, false))
			dir, _ := engine.ParseDir(r.Dir)
			return infsabot.Action{Kind: kinds[r.Action], Dir: team.Screen(dir), Amount: 7}
		})
		deeds := play(t, infsabot.NewGame(infsabot.Setup{Rules: infsabot.Settings().Defaults(), Map: m}), actions...)
		equal(t, string(line), each(deeds, func(d infsabot.Deed) bool { return d.Outcome == infsabot.Done }),
			each(c.Robots, func(r recordedRobot) bool { return r.Happens }))
	}
}
