package infsabot_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/roster"
	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

// TestRecordedCases plays matches that were recorded from a separate model of the rules. The project
// has a sample; more, and crowded turns from the Haskell Infsabot, are played if they lie beside it.
func TestRecordedCases(t *testing.T) {
	const beside = "../../shared/cases/"
	for suite, ending := range map[string]string{"scripts.jsonl": ".star", "strategies.jsonl": ".strategy"} {
		sample, err := os.ReadFile("testdata/" + suite)
		must(t, err)
		more, _ := os.ReadFile(beside + suite)
		for line := range bytes.Lines(append(sample, more...)) {
			playRecordedMatch(t, line, ending)
		}
	}
	conflicts, _ := os.ReadFile(beside + "conflicts.jsonl")
	playRecordedConflicts(t, conflicts)
}

// playRecordedMatch compares the result of a match, and its last position as a replay shows it.
func playRecordedMatch(t *testing.T, line []byte, ending string) {
	var c struct {
		Map, Bots []string
		Set       settings.Values
		Result    any
		Position  map[string]any
	}
	must(t, json.Unmarshal(line, &c))
	plan, folder := engine.Plan{Settings: c.Set, Seed: 1}, t.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(folder, name)
		must(t, os.WriteFile(path, []byte(text), 0o666))
		return path
	}
	if c.Map != nil {
		plan.Map = write("map.txt", strings.Join(c.Map, "\n"))
	}
	plan.Bots = []string{write("a"+ending, c.Bots[infsabot.A]), write("b"+ending, c.Bots[infsabot.B])}
	match, err := roster.Start(t.Context(), plan)
	must(t, err)
	must(t, match.Wait())

	var shown bytes.Buffer
	var got any
	must(t, match.WriteJSON(&shown, match.Turns()))
	must(t, json.Unmarshal(shown.Bytes(), &got))
	c.Position["result"] = c.Result
	if !includes(got, c.Position, false) {
		t.Errorf("got %s for %s", &shown, line)
	}
}

// includes reports whether got is want, but for further fields of its objects. A drive must have none.
func includes(got, want any, exactly bool) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if !includes(fields[name], value, name == "drive") {
				return false
			}
		}
		return !exactly || len(fields) == len(want)
	case []any:
		items, _ := got.([]any)
		return slices.EqualFunc(items, want, func(got, want any) bool { return includes(got, want, false) })
	}
	return got == want
}

type recordedRobot struct {
	X, Y              int
	Team, Action, Dir string
	Happens           bool
}

func playRecordedConflicts(t *testing.T, data []byte) {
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
