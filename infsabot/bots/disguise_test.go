package bots_test

import (
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
)

// small is a match with room for a fight, at a tenth of the cost of a default one.
func small(t *testing.T, seed uint64) infsabot.Setup {
	t.Helper()
	return setup(t, "scatter", settings.Values{"size": 32, "turn_limit": 500}, seed)
}

func TestMimicCopiesEvenAPrivateColour(t *testing.T) {
	kinds, copies := map[infsabot.Kind]int{}, 0
	play(t, small(t, 1), counted(bots.Mimic, kinds), bots.Renegade, func(game *infsabot.Game) {
		for _, child := range game.Births() {
			if child.Team == infsabot.B {
				copies = wearing(game, infsabot.A, child.Appearance)
				return
			}
		}
	})
	if copies < 50 || kinds[infsabot.Fire] > 0 {
		t.Errorf("%d mimics wear the enemy's colour, and they fired %d shots", copies, kinds[infsabot.Fire])
	}
}

func TestSpyIsDisguisedOnEitherSide(t *testing.T) {
	play(t, setup(t, "scatter", settings.Values{"turn_limit": 30}, 1), bots.Spy, bots.Spy, func(game *infsabot.Game) {
		for _, team := range infsabot.Teams {
			if game.Over() && (game.Count(team) < 2 || wearing(game, team, team.Other().Appearance()) != game.Count(team)) {
				t.Errorf("not all of team %s's %d robots are disguised", team, game.Count(team))
			}
		}
	})
}

func TestSpiesAmongThemselvesTalkAndNeverFire(t *testing.T) {
	// Waiting is free, so that the lone idler keeps the match going.
	s := setup(t, "scatter", settings.Values{"size": 24, "turn_limit": 200, "noop_cost": 0}, 1)
	kinds, fates := map[infsabot.Kind]int{}, map[infsabot.Fate]int{}
	play(t, s, counted(bots.Spy, kinds), bots.Idle, countDeaths(infsabot.A, fates))
	// The founder, which can't starve here, is the one robot of its own that a spy may shoot.
	if kinds[infsabot.Message] < 100 || fates[infsabot.FriendlyFire] > 1 {
		t.Errorf("%d messages, and %d spies shot by their own", kinds[infsabot.Message], fates[infsabot.FriendlyFire])
	}
}

func TestSpyShootsHuntersThatNeverShootBack(t *testing.T) {
	kinds, fates := map[infsabot.Kind]int{}, map[infsabot.Fate]int{}
	play(t, small(t, 1), bots.Spy, counted(bots.Hunter, kinds), countDeaths(infsabot.B, fates))
	if fates[infsabot.Killed] < 50 || kinds[infsabot.Fire] > 0 {
		t.Errorf("%d hunters were killed, and they fired %d shots", fates[infsabot.Killed], kinds[infsabot.Fire])
	}
}

func wantWin(t *testing.T, pairing string, s infsabot.Setup, a, b infsabot.BotFunc) {
	t.Helper()
	result := play(t, s, a, b, nil)
	if winner, won := result.Winner(); !won || winner != infsabot.A {
		t.Errorf("%s: %+v", pairing, result)
	}
}

func TestSpyBeatsHunterAndRenegadeBeatsSpy(t *testing.T) {
	s := setup(t, "scatter", nil, 1)
	wantWin(t, "spy v hunter", s, bots.Spy, bots.Hunter)
	wantWin(t, "renegade v spy", s, bots.Renegade, bots.Spy)
}

func TestVeteranBeatsThoseBeforeIt(t *testing.T) {
	for seed, other := range bots.All {
		if other.Name == "veteran" {
			break
		}
		wantWin(t, "veteran v "+other.Name, small(t, uint64(seed)), bots.Veteran, other.Bot.Turn)
	}
}

// Those after the veteran share the champion's economy, and are meant to take some matches from it.
func TestChampionBeatsTheVeteranAndThoseBeforeIt(t *testing.T) {
	last := len(bots.All) - 1
	for seed, other := range bots.All[:last] {
		wantWin(t, "champion v "+other.Name, small(t, uint64(seed)), bots.All[last].Bot.Turn, other.Bot.Turn)
		if other.Name == "veteran" {
			break
		}
	}
}

func TestVeteranShootsCopiesOfItsBadgesButNotItsOwn(t *testing.T) {
	own, copiesKilled := map[infsabot.Fate]int{}, 0
	disguised := map[int]bool{}
	play(t, small(t, 2), bots.Veteran, bots.Mimic, func(game *infsabot.Game) {
		countDeaths(infsabot.A, own)(game)
		for _, child := range game.Births() {
			disguised[child.ID] = child.Team == infsabot.B && child.Appearance != infsabot.B.Appearance()
		}
		for _, death := range game.Deaths() {
			if disguised[death.ID] && death.Fate == infsabot.Killed {
				copiesKilled++
			}
		}
	})
	if copiesKilled < 10 || own[infsabot.FriendlyFire] > copiesKilled/10 {
		t.Errorf("it killed %d disguised mimics and %d of its own", copiesKilled, own[infsabot.FriendlyFire])
	}
}
