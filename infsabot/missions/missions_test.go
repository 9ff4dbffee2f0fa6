package missions_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/mission/missiontest"
	"regolith/infsabot/evolve"
	"regolith/infsabot/missions"
	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func TestCampaign(t *testing.T) { missiontest.Campaign(t, missions.Arena()) }

func TestManualListsTheMeasures(t *testing.T) { missiontest.Manual(t, missions.Arena()) }

// play has the first robot take some actions in turn, and all others wait.
func play(t *testing.T, rules, actions string) (*mission.Mission, mission.Game) {
	return missiontest.Play(t, missions.Arena(), map[string]string{
		"mission.toml": "title = 'T'\narena = 'infsabot'\nmaps = 'a.map'\nopponent = 'idle'\nrules = {" + rules + "}\n" +
			"goal = [{text = 'Dig', measure = 'dug', at_least = 5}]",
		"a.map": "...b\n.*..\n....\na.B.",
		"start.star": "def turn(me):\n    todo = [" + actions + "]\n" +
			"    return todo[me.age] if me.north == 0 and me.age < len(todo) else noop()",
	})
}

func TestMeasures(t *testing.T) {
	_, game := play(t, "turn_limit = 12",
		"dig(), dig(), message(E, 'hi'), fire(E, 98), fire(E, 1), move(S), spawn(N, 2), fire(N, 1), 7")
	missiontest.ExpectLast(t, game, map[string]int{
		"won": 1, "dug": 1, "rival_dug": 0, "lead": 1, "deposits": 2, "robots": 1, "rivals": 1, "material": 187, "spawned": 1, "kills": 1,
		"shots": 3, "messages": 1, "turns": 12, "lost": 1, "starved": 1, "friendly_fire": 1, "misses": 1, "empty_digs": 1, "cancelled": 1,
		"errors": 1, "lines": 3, "functions": 1,
	})
}

func TestAFailureSaysWhatWentWrong(t *testing.T) {
	for _, c := range []struct {
		rules, actions, want string
		turn                 int
	}{
		{
			rules: "turn_limit = 3", actions: "dig()", turn: 3,
			want: "Time ran out in turn 3. Your team dug 1 deposit, and the goal is 5.",
		},
		{rules: "material = 10", actions: "move(E), move(N)", turn: 3, want: "In turn 3 a robot of yours ran out of material and starved."},
		{
			rules: "turn_limit = 9", actions: "noop(), move(W), move(W), move(S)", turn: 2,
			want: "In turn 2 a robot of yours tried to move W, but that is off the board. That sort of thing happened 3 times.",
		},
		{rules: "turn_limit = 3", actions: "noop(), [][0]", turn: 1, want: "Line 2 went wrong: "},
	} {
		m, game := play(t, c.rules, c.actions)
		if failure := m.Judge([]mission.Game{game}, nil).Failure; !strings.HasPrefix(failure.Text, c.want) || failure.Turn != c.turn {
			t.Errorf("%s: got %+v", c.actions, failure.Moment)
		}
	}
}

func TestABotThatUsesUpItsStepsMeetsNoGoal(t *testing.T) {
	m, game := play(t, "team_steps = 500, regrow_turns = 1", strings.Repeat("dig(), ", 10))
	if verdict := m.Judge([]mission.Game{game}, nil); !game.Overran || verdict.Stars != 0 || game.Values["dug"][game.Turns] < 5 {
		t.Errorf("got %+v after %d turns", verdict, game.Turns)
	}
}

func TestALittleBreedingEarnsAStar(t *testing.T) {
	m, err := mission.Open("evolution", []*mission.Arena{missions.Arena()}, "")
	if err != nil {
		t.Fatal(err)
	}
	options := missions.Breeding(m, filepath.Join(t.TempDir(), "bred.strategy"), 1)
	options.Generations = 20
	if _, err := evolve.Run(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	bot, err := m.Enter(t.Context(), options.Out, engine.Source{})
	if err != nil {
		t.Fatal(err)
	}
	verdict, err := m.Check(t.Context(), bot, func() ([]mission.Round, error) { return m.Deal(t.Context(), 1) })
	if err != nil || verdict.Stars == 0 {
		t.Errorf("got %+v and %v", verdict.Failure, err)
	}
}
