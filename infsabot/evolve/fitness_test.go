package evolve

import (
	"path/filepath"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/script"
)

func TestScoreRanksResults(t *testing.T) {
	b := bout{side: infsabot.B, setup: infsabot.Setup{Rules: infsabot.Rules{TurnLimit: 100}}, wholeTurns: 100}
	worse := -1
	for _, result := range []infsabot.Result{
		{End: infsabot.Elimination, Turns: 20, Robots: [2]int{1, 0}, Dug: [2]int{30, 10}},
		{End: infsabot.Elimination, Turns: 80, Robots: [2]int{1, 0}, Dug: [2]int{30, 10}},
		{End: infsabot.Limit, Turns: 100, Dug: [2]int{30, 10}},
		{End: infsabot.Limit, Turns: 100, Dug: [2]int{30, 30}},
		{End: infsabot.Limit, Turns: 100, Dug: [2]int{30, 31}},
		{End: infsabot.Elimination, Turns: 50, Robots: [2]int{0, 1}, Dug: [2]int{30, 31}},
	} {
		got := score(outcome{Result: result}, b)
		if got <= worse || got > perfect {
			t.Errorf("%+v scores %d, after %d", result, got, worse)
		}
		worse = got
	}
}

func TestPaceCountsOnlyInAnOpening(t *testing.T) {
	level := infsabot.Result{End: infsabot.Limit, Turns: 100, Dug: [2]int{30, 30}}
	gaining, fading := outcome{Result: level, pace: [2]int{20, 10}}, outcome{Result: level, pace: [2]int{10, 20}}
	b := bout{setup: infsabot.Setup{Rules: infsabot.Rules{TurnLimit: 100}}, wholeTurns: 100}
	if score(gaining, b) != score(fading, b) {
		t.Error("the pace counts at the end of a whole match")
	}
	b.wholeTurns = 1000
	if score(gaining, b) <= score(fading, b) {
		t.Error("the pace does not count in an opening")
	}
}

func TestARoutIsStoppedAndGoesToTheLeader(t *testing.T) {
	setup, err := infsabot.NewSetup("scatter", settings.Values{"size": 30}, 1)
	if err != nil {
		t.Fatal(err)
	}
	players := [2]infsabot.Player{infsabot.Each(infsabot.BotFunc(bots.Expander)), infsabot.Each(infsabot.BotFunc(bots.Idle))}
	var scores [2]int
	for _, side := range infsabot.Teams {
		game := infsabot.NewGame(setup)
		scores[side], err = playForScore(t.Context(), game, players, bout{setup: setup, side: side, wholeTurns: 1000})
		if err != nil || game.Over() {
			t.Errorf("it went on to turn %d, with %v", game.Turn(), err)
		}
	}
	if scores[infsabot.A] < perfect*9/10 || scores[infsabot.B] > perfect/10 {
		t.Errorf("the scores are %v", scores)
	}
}

func TestOnlyTheFinalMeetsAScript(t *testing.T) {
	options := tiny(t, 1)
	options.Against = []string{"digger", filepath.Join(t.TempDir(), "mine.star")}
	write(t, options.Against[1], script.Starter)
	a, err := newReferee(options)
	if err != nil {
		t.Fatal(err)
	}
	random := engine.NewRand(1, "test")
	for _, s := range stages {
		heats := a.heats(s, nil, 1, &random)
		for i, h := range heats {
			for _, b := range h.bouts {
				if _, isScript := b.opponent.(*script.Player); isScript != (i == len(heats)-1) {
					t.Errorf("%s, round %d: the opponent is %T", s.name, i+1, b.opponent)
				}
			}
		}
	}
}
