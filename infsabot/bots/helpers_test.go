package bots_test

import (
	"strings"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
)

func setup(t testing.TB, mapName string, chosen settings.Values, seed uint64) infsabot.Setup {
	t.Helper()
	s, err := infsabot.NewSetup(mapName, chosen, seed)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// drawn returns the setup of a map whose rows are parted by spaces.
func drawn(t *testing.T, rows string, chosen settings.Values) infsabot.Setup {
	t.Helper()
	m, err := infsabot.ParseMap("test", strings.ReplaceAll(rows, " ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	s := setup(t, "", chosen, 1)
	s.Map = m
	return s
}

// play plays a match, calls each, unless nil, after every turn, and fails on any error or fault of either bot.
func play(t *testing.T, s infsabot.Setup, a, b infsabot.BotFunc, each func(*infsabot.Game)) infsabot.Result {
	t.Helper()
	match, err := infsabot.NewGame(s).Join(t.Context(), infsabot.Each(a), infsabot.Each(b))
	if err != nil {
		t.Fatal(err)
	}
	defer match.Close()
	for !match.Over() {
		if err := match.Step(t.Context()); err != nil {
			t.Fatal(err)
		}
		if each != nil {
			each(match.Game)
		}
	}
	result := match.Result()
	if result.Errors != [2]int{} || result.Fault() != "" {
		t.Fatalf("errors %v, faults %q under %+v", result.FirstError, result.Fault(), s.Rules)
	}
	return result
}

// counted returns bot, counting its actions by kind.
func counted(bot infsabot.BotFunc, kinds map[infsabot.Kind]int) infsabot.BotFunc {
	return func(me *infsabot.View) infsabot.Action {
		action := bot(me)
		kinds[action.Kind]++
		return action
	}
}

// countDeaths returns a watcher for play that counts a team's deaths by fate.
func countDeaths(team infsabot.Team, fates map[infsabot.Fate]int) func(*infsabot.Game) {
	return func(game *infsabot.Game) {
		for _, death := range game.Deaths() {
			if death.Team == team {
				fates[death.Fate]++
			}
		}
	}
}

// wearing returns how many of a team's robots have a colour.
func wearing(game *infsabot.Game, team infsabot.Team, colour infsabot.Appearance) int {
	count := 0
	for _, robot := range game.Position().Robots {
		if robot.Team == team && robot.Appearance == colour {
			count++
		}
	}
	return count
}
