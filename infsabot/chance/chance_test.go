package chance_test

import (
	"slices"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/chance"
	"regolith/infsabot/chance/internal/model"
	"regolith/infsabot/internal/chaos"
)

func setupOf(t testing.TB, chosen settings.Values, seed uint64) infsabot.Setup {
	t.Helper()
	setup, err := infsabot.NewSetup("scatter", chosen, seed)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// follow plays a match, and returns its chance at every turn.
func follow(t testing.TB, setup infsabot.Setup, a, b infsabot.BotFunc) ([]chance.Chance, infsabot.Result) {
	t.Helper()
	game := infsabot.NewGame(setup)
	gauge := chance.NewGauge(game)
	chances := []chance.Chance{gauge.Chance()}
	result, err := game.PlayWhile(t.Context(), infsabot.Each(a), infsabot.Each(b), func() bool {
		gauge.Follow()
		chances = append(chances, gauge.Chance())
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return chances, result
}

func TestItBeginsEvenAndIsCertainOnlyAtTheEnd(t *testing.T) {
	chances, result := follow(t, setupOf(t, settings.Values{"size": 30}, 1), bots.Expander, bots.Soldier)
	if winner, _ := result.Winner(); winner != infsabot.B || chances[0] != chance.Even || chances[result.Turns] != 0 {
		t.Fatalf("%s won, and the chance went from %s to %s", winner, chances[0], chances[result.Turns])
	}
	if open := chances[:result.Turns]; slices.Min(open) < 1 || slices.Max(open) >= chance.Certain {
		t.Errorf("it ranged from %s to %s", slices.Min(open), slices.Max(open))
	}
	chances, result = follow(t, setupOf(t, nil, 1), bots.Idle, bots.Idle)
	if slices.Min(chances) != chance.Even || slices.Max(chances) != chance.Even {
		t.Errorf("a draw by %s ranged from %s to %s", result.End, slices.Min(chances), slices.Max(chances))
	}
}

func TestItFavoursNeitherSide(t *testing.T) {
	setup := setupOf(t, settings.Values{"size": 20, "turn_limit": 150}, 2)
	one, other := chaos.Bot(1).Turn, chaos.Bot(2).Turn
	chances, _ := follow(t, setup, one, other)
	swapped, _ := follow(t, setup, other, one)
	for turn := range chances {
		if sum := chances[turn] + swapped[turn]; sum < chance.Certain-1 || sum > chance.Certain+1 {
			t.Fatalf("turn %d: %s, and with the sides swapped %s", turn, chances[turn], swapped[turn])
		}
	}
}

// The fitting command reports on thousands of matches. This finds weights that no longer go with the signs.
func TestSettledMatchesEndAsTheyWereCalled(t *testing.T) {
	field := []infsabot.BotFunc{bots.Expander, bots.Soldier, bots.Renegade, bots.Mimic, bots.Spy}
	const matches = 30
	var called, right, turnsPlayed, turnsInAll int
	for seed := range uint64(matches) {
		a, b := field[seed%5], field[(seed+1+seed/5%4)%5]
		setup := setupOf(t, settings.Values{"size": 24}, 1000+seed)
		_, whole := follow(t, setup, a, b)
		early, err := chance.PlayUntilSettled(t.Context(), infsabot.NewGame(setup), infsabot.Each(a), infsabot.Each(b))
		if err != nil {
			t.Fatal(err)
		}
		turnsPlayed += early.Turns
		turnsInAll += whole.Turns
		if early.End != infsabot.Settled {
			if early != whole {
				t.Errorf("seed %d was not stopped, yet gave %+v and not %+v", seed, early, whole)
			}
			continue
		}
		called++
		favourite, _ := early.Winner()
		if winner, won := whole.Winner(); won && winner == favourite {
			right++
		}
	}
	if called < matches/2 || right < called-2 || turnsPlayed > turnsInAll*3/4 {
		t.Errorf("%d of %d calls were right, and %d of %d turns were played", right, called, turnsPlayed, turnsInAll)
	}
}

// Team A digs all that there is in the first turn. Team B is as large, but can do nothing about it.
func TestALeadThatCannotBeUndoneIsKnown(t *testing.T) {
	for _, hp := range []int{100, 150} {
		setup := setupOf(t, settings.Values{"size": 40, "turn_limit": 40, "hp": hp, "regrow_turns": 0, "material": 50}, 1)
		setup.Map = infsabot.NewMap(40)
		for x := range 30 {
			setup.Map.Cells[39*40+x] = infsabot.RobotA
			setup.Map.Cells[39-x] = infsabot.RobotB
		}
		setup.Map.Cells[39*40] = infsabot.RobotAOnDeposit
		once := func(me *infsabot.View) infsabot.Action {
			if me.MaterialAt(0, 0) {
				return infsabot.Action{Kind: infsabot.Dig}
			}
			return infsabot.Action{}
		}
		chances, result := follow(t, setup, once, bots.Idle)
		if got := chances[result.Turns-1].Of(infsabot.A); got < 0.97 || result.Dug != [2]int{1, 0} {
			t.Errorf("with hp=%d, a lead of %v that can't be undone has %v", hp, result.Dug, got)
		}
	}
}

func TestOutOfReachIsNeverUndone(t *testing.T) {
	met := 0
	for seed := range uint64(200) {
		game := infsabot.NewGame(chaos.Setup(seed))
		trend := model.NewTrend(game)
		var reading model.Reading
		var safe [2]bool
		result, err := game.PlayWhile(t.Context(), infsabot.Each(chaos.Bot(seed)), infsabot.Each(chaos.Bot(seed+1)), func() bool {
			trend.Follow(game)
			trend.Read(&reading)
			for team, ahead := range reading.OutOfReach {
				safe[team] = safe[team] || ahead && !game.Over()
			}
			return true
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, team := range infsabot.Teams {
			if !safe[team] {
				continue
			}
			met++
			if result.Dug[team] <= result.Dug[team.Other()] {
				t.Errorf("seed %d: team %s was out of reach, but the digging ended %v", seed, team, result.Dug)
			}
		}
	}
	if met < 20 {
		t.Errorf("only %d leads were out of reach", met)
	}
}

func TestOtherRulesMakeItCarefulOrSilent(t *testing.T) {
	for _, c := range []struct {
		chosen settings.Values
		want   model.Footing
	}{
		{chosen: settings.Values{"size": 40, "turn_limit": 300, "drive_bytes": 0}, want: model.Fitted},
		{chosen: settings.Values{"regrow_turns": 0, "material": 50}, want: model.Fitted},
		{chosen: settings.Values{"regrow_turns": 0}, want: model.Careful},
		{chosen: settings.Values{"move_cost": 6}, want: model.Careful},
		{chosen: settings.Values{"size": 256, "turn_limit": 1_000_000}, want: model.Careful},
		{chosen: settings.Values{"team_steps": 1000}, want: model.Careful},
		{chosen: settings.Values{"dig_yield": 0}, want: model.Silent},
		{chosen: settings.Values{"material": 1_000_000}, want: model.Silent},
	} {
		if got := model.FootingOf(setupOf(t, c.chosen, 1).Rules); got != c.want {
			t.Errorf("%v has the footing %d, want %d", c.chosen, got, c.want)
		}
	}
	careful, result := follow(t, setupOf(t, settings.Values{"size": 24, "move_cost": 4}, 1), bots.Soldier, bots.Digger)
	if most := slices.Max(careful[:min(result.Turns, 500)]).Of(infsabot.A); most != model.MostWhenCareful {
		t.Errorf("a careful chance reached %v", most)
	}
	silent, _ := follow(t, setupOf(t, settings.Values{"size": 24, "dig_yield": 10_000, "turn_limit": 50}, 1), bots.Soldier, bots.Digger)
	if slices.Max(silent) != chance.Unknown || silent[0].String() != "" {
		t.Errorf("a silent chance said %s", slices.Max(silent))
	}
}

func BenchmarkChance(b *testing.B) {
	game := infsabot.NewGame(setupOf(b, nil, 1))
	gauge := chance.NewGauge(game)
	for b.Loop() {
		gauge.Chance()
	}
}
