package record_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/debugger"
	"regolith/infsabot/record"
)

// gossip keeps writing to its drive and to its neighbours.
func gossip(me *infsabot.View) infsabot.Action {
	me.SetDrive(me.Drive().With(noise(me, 1), noise(me, 40)))
	if me.Random(2) == 0 {
		return infsabot.Action{Kind: infsabot.Message, Dir: engine.Dir(me.Random(4)), Text: noise(me, 100)}
	}
	action := bots.Expander(me)
	action.Drive = me.Drive()
	return action
}

func gossiping(t *testing.T, budget record.Budget) *record.Match {
	t.Helper()
	setup, err := infsabot.NewSetup("", settings.Values{"size": 10, "turn_limit": 120, "material": 5000}, 1)
	must(t, err)
	return playedWithin(t, setup, infsabot.BotFunc(gossip), budget)
}

func TestRecallAgreesWithMemoryInAnyOrder(t *testing.T) {
	match := gossiping(t, record.Budget{Drives: 100_000, Messages: 50_000})
	recall, cursor, random := match.Recall(), match.Cursor(), engine.NewRand(1, "turns")
	for i, turn := 0, 0; i < 100; i++ {
		turn = (turn + []int{1, 1, 3, match.Turns() - 1, 50}[random.IntN(5)]) % match.Turns()
		for _, robot := range cursor.Frame(turn).After.Robots {
			want := match.Memory(robot.ID, turn)
			drive, recorded := recall.Drive(robot.ID, turn)
			letters := slices.Collect(recall.Inbox(robot.ID, turn).All())
			if drive != want.Drive || recorded == want.DriveUnrecorded || !slices.Equal(letters, slices.Collect(want.Inbox.All())) {
				t.Fatalf("robot %d differs in turn %d", robot.ID, turn)
			}
		}
	}
}

func TestADecisionIsNotExplainedFromTooLittle(t *testing.T) {
	for want, budget := range map[string]record.Budget{"hard drive": {Drives: 20_000}, "messages": {Messages: 10_000}} {
		match := gossiping(t, budget)
		last := match.Turns()
		robots := match.Cursor().Frame(last).Before.Robots
		robot := robots[slices.IndexFunc(robots, func(r infsabot.Robot) bool { return !match.Memory(r.ID, last-1).Exact() })]
		d := debugger.New(match, robot.Team, infsabot.Each(infsabot.BotFunc(gossip)))
		_, err := d.Explain(t.Context(), last, robot.ID)
		if !strings.Contains(fmt.Sprint(err), "had no room for robot") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if profile, err := d.Profile(t.Context(), nil); err != nil || !strings.Contains(profile.Caveat, "had no room") {
			t.Errorf("got %+v and %v", profile, err)
		}
	}
}
