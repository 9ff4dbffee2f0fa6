package mission_test

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/mission/missiontest"
)

// withGoals returns a mission with fresh maps, whose goals are these inline tables.
func withGoals(t *testing.T, goals string) *mission.Mission {
	return load(t, map[string]string{"canyon.map": "@...", "mission.toml": "title = 'T'\narena = 'rover'\nmaps = 'canyon.map'\n" +
		"fresh.count = 1\nscore = {measure = 'power', par = 9}\ngoal = [" + strings.ReplaceAll(goals, "{", "{text = 'G', measure = 'power', ") + "]"})
}

// game returns a finished game in which the power went through some values.
func game(power ...int) mission.Game {
	return mission.Game{Account: mission.Account{
		Turns: len(power) - 1, Over: true, Values: map[string][]int{"power": power, "x": slices.Repeat([]int{5}, len(power))},
		Incident: func(string, int) string { return "" },
	}}
}

func TestAGoalIsSettledAtTheTurnThatDecidesIt(t *testing.T) {
	type standings struct{ live, over mission.Standing }
	met := func(turn int) mission.Standing { return mission.Standing{Settled: true, Met: true, Turn: turn} }
	missed := func(turn int) mission.Standing { return mission.Standing{Settled: true, Turn: turn} }
	open := mission.Standing{Turn: 4}
	for goal, want := range map[string]standings{
		"at_least = 5":                             {live: met(2), over: met(2)},
		"at_least = 'x'":                           {live: met(2), over: met(2)},
		"at_least = 8":                             {live: open, over: missed(4)},
		"at_least = 7, by_turn = 2":                {live: missed(2), over: missed(2)},
		"at_least = 8, by_turn = 9":                {live: open, over: missed(4)},
		"at_least = 5, at_end = true":              {live: open, over: missed(4)},
		"at_least = 7, at_end = true, by_turn = 3": {live: met(3), over: met(3)},
		"at_most = 5":                              {live: missed(3), over: missed(3)},
		"at_most = 7":                              {live: open, over: met(4)},
		"at_most = 5, by_turn = 2":                 {live: met(2), over: met(2)},
		"at_most = 2, at_end = true":               {live: open, over: met(4)},
	} {
		m, played := withGoals(t, "{"+goal+"}"), game(0, 3, 5, 7, 2)
		got := standings{over: played.Standing(m.Goals[0])}
		played.Over = false
		got.live = played.Standing(m.Goals[0])
		if got != want {
			t.Errorf("%s: got %+v, want %+v", goal, got, want)
		}
	}
}

func TestStarsAreEarnedInOrder(t *testing.T) {
	m := withGoals(t, "{at_least = 3}, {star = 2, at_least = 5, average = true}, {star = 3, at_least = 8, own_maps = true}")
	for _, c := range []struct {
		own, fresh, stars int
		met               []bool
	}{
		{own: 2, fresh: 9, stars: 0, met: []bool{false, false, false, false}},
		{own: 9, fresh: 2, stars: 1, met: []bool{true, false, true, true}},
		{own: 5, fresh: 4, stars: 1, met: []bool{true, true, false, false}},
		{own: 7, fresh: 3, stars: 2, met: []bool{true, true, true, false}},
		{own: 8, fresh: 3, stars: 3, met: []bool{true, true, true, true}},
	} {
		verdict := m.Judge([]mission.Game{game(c.own)}, []mission.Game{game(c.fresh)})
		if verdict.Stars != c.stars || !slices.Equal(verdict.Met, c.met) || verdict.Scored != (c.stars > 0) ||
			(verdict.Failure == nil) != (c.stars == 3) {
			t.Errorf("%+v: got %+v", c, verdict)
		}
	}
}

func TestAnErrorCostsTheLastStar(t *testing.T) {
	m := withGoals(t, "{at_least = 3}")
	faulty := game(0, 3, 4)
	faulty.Round.Fresh = true
	faulty.Fault = engine.LogEntry{Turn: 2, Text: "None has no direction", Place: engine.Place{Line: 7}}
	verdict := m.Judge([]mission.Game{game(3)}, []mission.Game{faulty})
	if verdict.Stars != 2 || slices.Contains(verdict.Met, false) {
		t.Fatalf("got %+v", verdict)
	}
	want := "Line 7 went wrong: None has no direction. Every goal was met, but the last star is for code that makes no error."
	if failure := verdict.Failure; failure.Text != want || failure.Line != 7 || failure.Turn != 2 || !failure.Round.Fresh {
		t.Errorf("got %+v", failure)
	}
}

func TestAMissedAverageIsNeverRoundedUpToTheGoal(t *testing.T) {
	m := withGoals(t, "{at_least = 5, average = true, failure = 'So near'}")
	failure := m.Judge([]mission.Game{game(5), game(4), game(5)}, nil).Failure
	if want := "The average over 3 maps was 4. On the worst of them, the rover had 4 power, and the goal is 5."; failure.Text != want {
		t.Errorf("got %q", failure.Text)
	}
}

func TestFreshMapsFollowTheSeedAndTheTemplate(t *testing.T) {
	m := load(t, map[string]string{
		"canyon.map": "@..111\n######\n", "solution.star": "",
		"mission.toml": strings.Replace(canyon, "count = 3", "count = 20\nturn = true\nmirror = true\nshuffle = { 1 = '^^.' }", 1),
	})
	first, _ := m.Deal(t.Context(), 1)
	again, _ := m.Deal(t.Context(), 1)
	other, _ := m.Deal(t.Context(), 2)
	if !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Error("the seed doesn't decide the maps")
	}
	different, upright := map[string]bool{}, 0
	for _, round := range first {
		different[round.Text] = true
		if strings.Count(round.Text, "\n") > 2 {
			upright++
		}
		if walls := strings.Count(round.Text, "#"); strings.Count(round.Text, "^") != 2 || walls < 6 || walls > 14 {
			t.Errorf("got\n%s", round.Text)
		}
	}
	if len(different) < 15 || upright == 0 || upright == len(first) {
		t.Errorf("%d maps differ, and %d are upright", len(different), upright)
	}
}

func TestOnlyMapsThatTheSolutionCanDoAreDealt(t *testing.T) {
	rounds, err := load(t, edited(`".,"`, `"#.^"`, "count = 3", "count = 12")).Deal(t.Context(), 1)
	if err != nil || len(rounds) != 12 {
		t.Fatal(rounds, err)
	}
	for _, round := range rounds {
		if strings.Contains(round.Text, "^") || round.Text == "@..#\n" {
			t.Errorf("got %s", round.Text)
		}
	}
	if _, err := load(t, edited(`".,"`, `"^"`)).Deal(t.Context(), 1); err == nil || !strings.Contains(err.Error(), "onto rough ground") {
		t.Errorf("with no such map, got %v", err)
	}
}

func TestVerifyFindsEachFlaw(t *testing.T) {
	const east = "def drive(r):\n    for i in range(30):\n        r.move(E)\n"
	for want, changed := range map[string]map[string]string{
		"start.star: with seed 1, it earns 3 stars as it is": {"start.star": east},
		"start.star: with seed 1, Line 2 went wrong":         {"start.star": "def drive(r):\n    r.move(3)\n"},
		`solution.star: with seed 1, it misses "Get to the`:  {"solution.star": "def drive(r):\n    pass\n"},
		"cheat-2.star: with seed 1, it earns 3 stars":        {"cheat-2.star": east},
		"no solution": {"solution.star": ""},
	} {
		if err := load(t, changed).Verify(t.Context(), []uint64{1}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLinesAreCountedAsAPupilWould(t *testing.T) {
	m := load(t, edited(`"rough_steps"`, `"lines"`, "at_most = 0", "at_most = 9", `".,"`, `"."`))
	const code = "# note\nWAYS = [\n    E,\n]\n\ndef drive(r):\n    while r.move(E):\n        if r.x:\n            pass\n" +
		"        elif r.y:\n            pass\n        else:\n            pass"
	class := missiontest.Write(t, t.TempDir(), map[string]string{"a.star": code, "b.star": code + "; pass", "c.star": "def drive(:"})
	bots, _ := m.Expand([]string{class, "sweeper"})
	var done atomic.Int64
	grades, err := m.GradeAll(t.Context(), bots, 1, 2, &done)
	if err != nil || done.Load() != 4 {
		t.Fatal(err)
	}
	if grades[0].Stars != 3 || grades[1].Failure.Text != "Your code has 10 lines, and the goal is at most 9." {
		t.Errorf("got %+v and %+v", grades[0], grades[1].Failure)
	}
	if grades[2].Problem == nil || slices.Contains(grades[2].Met, true) || grades[3].Stars != 3 {
		t.Errorf("a broken script got %+v, and a bot with no lines %+v", grades[2], grades[3])
	}
}
