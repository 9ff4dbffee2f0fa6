package missions_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/mission/missiontest"
	"regolith/rover"
	"regolith/rover/missions"
	"regolith/rover/record"
	"regolith/rover/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func TestCampaign(t *testing.T) { missiontest.Campaign(t, missions.Arena()) }

func TestManualListsTheMeasures(t *testing.T) { missiontest.Manual(t, missions.Arena()) }

func play(t *testing.T, rules, code string) (*mission.Mission, mission.Game) {
	return missiontest.Play(t, missions.Arena(), map[string]string{
		"mission.toml": "title = 'T'\narena = 'rover'\nmaps = 'a.map'\nrules = {" + rules + "}\n" +
			"goal = [{text = 'Send', measure = 'transmitted', at_least = 5}]",
		"a.map":      "@..,^.#.",
		"start.star": "def drive(r):\n    " + code,
	})
}

func TestMeasures(t *testing.T) {
	_, game := play(t, "", "r.sample(); r.sample(); r.move(E); r.move(E); r.charge(); r.sample(); r.process(); r.transmit(); "+
		"r.move(E); r.move(E); r.sample(); r.move(W); r.move(N)")
	missiontest.ExpectLast(t, game, map[string]int{
		"transmitted": 2, "sampled": 3, "unsent": 1, "hopper": 1, "power": 298, "charged": 8, "streak": 0, "turns": 12, "wasted": 1,
		"rough_steps": 1, "visited": 5, "revisits": 1, "distance": 3, "x": 3, "y": 0, "tiles": 5, "smooth_tiles": 3,
		"longest_streak": 2, "charges": 1, "lines": 14, "functions": 1,
	})
}

func TestAFailureSaysWhatWentWrong(t *testing.T) {
	for _, c := range []struct {
		rules, code, want string
		turn              int
	}{
		{
			rules: "power = 50", code: "r.sample(); r.move(E); r.sample(); r.move(E); r.sample()", turn: 5,
			want: "The battery ran flat in turn 5 with 3 samples still in the hopper. The rover transmitted 0 samples, and the goal is 5.",
		},
		{code: "r.sample(); r.process()", turn: 2, want: "The program ended after turn 2 with 1 sample processed but not transmitted."},
		{code: "r.sample(); r.transmit(); r.process()", turn: 2, want: "In turn 2 the rover transmitted, but had nothing processed to send."},
		{rules: "moves = 1", code: "r.move(E); r.move(E)", turn: 1, want: "The rover's time ran out in turn 1."},
		{code: "r.move(N)", want: "The program ended before the rover had done anything."},
		{code: "r.move(E)\n    r.move(1 // 0)", turn: 1, want: "Line 3 went wrong: floored division by zero"},
	} {
		m, game := play(t, c.rules, c.code)
		if failure := m.Judge([]mission.Game{game}, nil).Failure; !strings.HasPrefix(failure.Text, c.want) || failure.Turn != c.turn {
			t.Errorf("%s: got %+v", c.code, failure.Moment)
		}
	}
}

func TestARunByHandIsJudgedFromItsReplay(t *testing.T) {
	arenas := []*mission.Arena{missions.Arena()}
	m, err := mission.Open("driving", arenas, "")
	if err != nil {
		t.Fatal(err)
	}
	save := func(hand *record.Hand) string {
		for _, action := range []rover.Action{rover.Sample, rover.Process, rover.Transmit} {
			hand.Act(action)
		}
		path := filepath.Join(t.TempDir(), "pupil.replay")
		if err := hand.Replay().Write(path); err != nil {
			t.Fatal(err)
		}
		return path
	}
	run, _ := m.Arena.Drive(m, m.Rounds()[0])
	bot, err := m.Enter(t.Context(), save(run.(*record.Run).Hand()), engine.Source{})
	if err != nil {
		t.Fatal(err)
	}
	if verdict, err := m.Check(t.Context(), bot, func() ([]mission.Round, error) { return nil, nil }); err != nil || verdict.Stars != 1 {
		t.Errorf("got %+v and %v", verdict, err)
	}
	elsewhere, _ := record.Drive(engine.Plan{Settings: m.Settings})
	if _, err := m.Enter(t.Context(), save(elsewhere), engine.Source{}); err == nil || !strings.Contains(err.Error(), "not on the map") {
		t.Errorf("a run on another map gives %v", err)
	}
}

// failureOf plays the body of drive in a built-in mission.
func failureOf(t *testing.T, id, body string) *mission.Failure {
	m, err := mission.Open(id, []*mission.Arena{missions.Arena()}, "")
	if err != nil {
		t.Fatal(err)
	}
	source := engine.Source{Path: "mine.star", Text: "def drive(rover):\n    " + strings.ReplaceAll(body, "\n", "\n    ")}
	bot, err := m.Enter(t.Context(), source.Path, source)
	if err != nil {
		t.Fatal(err)
	}
	verdict, err := m.Check(t.Context(), bot, func() ([]mission.Round, error) { return nil, nil })
	if err != nil || verdict.Failure == nil {
		t.Fatalf("%s: got %+v and %v", body, verdict, err)
	}
	return verdict.Failure
}

func TestAdviceDependsOnWhatHappened(t *testing.T) {
	const toAndFro = "for i in range(%d):\n    rover.move(E)\n    rover.move(W)\n"
	for body, want := range map[string]string{
		"rover.move(E)": "never charged",
		fmt.Sprintf(toAndFro, 20) + "rover.charge()":             "ran flat before",
		fmt.Sprintf(toAndFro, 3) + "    rover.charge()":          "charged 3 times",
		"for i in range(20):\n    rover.move(E)\nrover.charge()": "ends at a rock",
		fmt.Sprintf(toAndFro, 2) + "rover.charge()":              "A streak of 4 gave 64",
	} {
		if got := failureOf(t, "streak", body).Advice; !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestAFailureLeadsWithAWarningAndEndsWithAnErrorsHint(t *testing.T) {
	got := failureOf(t, "first-line", "rover.sample()\nrover.process()\nrover.transmit").String()
	if !strings.HasPrefix(got, "Line 4: this does nothing without its brackets. The program ended after turn 2") {
		t.Errorf("got %q", got)
	}
	failure := failureOf(t, "first-line", "print(rover.power())")
	if failure.Warning.Line != 0 || failure.Advice != "" || !strings.HasSuffix(failure.String(), "leave out the brackets") {
		t.Errorf("got %+v", *failure)
	}
}
