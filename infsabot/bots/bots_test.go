package bots_test

import (
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/record"
	"regolith/infsabot/strategy"
)

func TestIdleStarves(t *testing.T) {
	result := play(t, setup(t, "", nil, 1), bots.Idle, bots.Idle, nil)
	if result.End != infsabot.Extinction || result.Turns != 101 {
		t.Errorf("got %+v, want extinction in turn 101", result)
	}
}

func TestRandomTriesEverything(t *testing.T) {
	kinds := map[infsabot.Kind]int{}
	bot := counted(bots.Random, kinds)
	play(t, setup(t, "scatter", settings.Values{"size": 12, "material": 1000, "turn_limit": 100}, 1), bot, bot, nil)
	for _, kind := range []infsabot.Kind{infsabot.Dig, infsabot.Move, infsabot.Fire, infsabot.Spawn} {
		if kinds[kind] == 0 {
			t.Errorf("it never chose %s", kind)
		}
	}
}

func TestDiggerIsDigStrategy(t *testing.T) {
	program, err := strategy.Load(engine.Source{Path: "dig.strategy", Text: `
digStrategy = IfRP (MaterialAt Here) (DefaultRepresentation TDig) (ModifyDirection way (DefaultRepresentation TMoveIn))
way = IfDir (MaterialAt (Offset (ConstDir N) Here)) (ConstDir N)
  (IfDir (MaterialAt (Offset (ConstDir E) Here)) (ConstDir E)
    (IfDir (MaterialAt (Offset (ConstDir S) Here)) (ConstDir S) (ConstDir W)))`})
	if err != nil {
		t.Fatal(err)
	}
	// A swarm of expanders puts the question in every kind of place.
	seen := map[infsabot.Action]bool{}
	compare := func(me *infsabot.View) infsabot.Action {
		got, want := bots.Digger(me), program.Turn(me)
		seen[got] = true
		if got.Kind != want.Kind || got.Kind == infsabot.Move && got.Dir != want.Dir {
			t.Errorf("digger chose %+v, and digStrategy %+v", got, want)
		}
		return bots.Expander(me)
	}
	play(t, setup(t, "veins", settings.Values{"size": 20, "turn_limit": 100}, 1), compare, compare, nil)
	if len(seen) != 5 {
		t.Errorf("only %d of its 5 actions came up", len(seen))
	}
}

func TestSwappingSidesMirrorsTheMatch(t *testing.T) {
	for seed := range uint64(10) {
		s := setup(t, []string{"scatter", "veins"}[seed%2], settings.Values{"size": 12}, seed)
		places := func(team infsabot.Team, trail *[][3]int) func(*infsabot.Game) {
			return func(game *infsabot.Game) {
				for _, robot := range game.Position().Robots {
					if east, north := team.Place(robot.At(), s.Rules.Size); robot.Team == team {
						*trail = append(*trail, [3]int{east, north, robot.Material})
					}
				}
			}
		}
		var asA, asB [][3]int
		first := play(t, s, bots.Digger, bots.Idle, places(infsabot.A, &asA))
		second := play(t, s, bots.Idle, bots.Digger, places(infsabot.B, &asB))
		if !slices.Equal(asA, asB) || first.Dug[infsabot.A] == 0 || first.Dug[infsabot.A] != second.Dug[infsabot.B] {
			t.Errorf("seed %d: %+v is no mirror of %+v", seed, first, second)
		}
	}
}

func TestExpanderGrowsAndNeverFires(t *testing.T) {
	for seed := range uint64(3) {
		kinds := map[infsabot.Kind]int{}
		bot := counted(bots.Expander, kinds)
		result := play(t, setup(t, "", settings.Values{"turn_limit": 200}, seed), bot, bot, nil)
		if min(result.Robots[0], result.Robots[1]) < 100 || kinds[infsabot.Fire] > 0 {
			t.Errorf("seed %d: %v robots in turn 200, and %d shots", seed, result.Robots, kinds[infsabot.Fire])
		}
	}
}

// Evolution is measured against these two, and the command that bred the
// built-in strategy gives the same file only while they play as they do.
func TestYardsticksKeepTheirPlay(t *testing.T) {
	result := play(t, setup(t, "veins", settings.Values{"size": 40, "turn_limit": 200}, 1), bots.Soldier, bots.Expander, nil)
	if got, want := [3]int{result.Dug[0], result.Dug[1], result.RobotTurns}, [3]int{582, 179, 24589}; got != want {
		t.Errorf("dug and robot-turns are %v, want %v", got, want)
	}
}

func TestSoldierShootsOnlyOtherColoursInLine(t *testing.T) {
	for rows, shoots := range map[string]bool{
		"A..B. ..... ..... ..... .....": true,
		"A...B ..... ..... ..... .....": false,
		"AA.B. ..... ..... ..... .....": false,
		"A.... .B... ..... ..... .....": false,
	} {
		action := bots.Soldier(infsabot.NewGame(drawn(t, rows, settings.Values{"material": 200})).View(0))
		if (action == infsabot.Action{Kind: infsabot.Fire, Dir: engine.E, Amount: 98}) != shoots {
			t.Errorf("%s: it chose %+v", rows, action)
		}
	}
}

func TestHunterChasesAndSoldierDoesNot(t *testing.T) {
	// The prey is on the way home, where an explorer seldom goes.
	s := drawn(t, "....... ....... ....A.. ....... ....... .B..... .......", settings.Values{"material": 200, "turn_limit": 8})
	if result := play(t, s, bots.Hunter, bots.Idle, nil); result.End != infsabot.Elimination {
		t.Errorf("the hunter missed its prey: %+v", result)
	}
	if result := play(t, s, bots.Soldier, bots.Idle, nil); result.End != infsabot.Limit {
		t.Errorf("the soldier gave chase: %+v", result)
	}
}

func TestDefaultMatchMeetsGrowsAndSavesSmall(t *testing.T) {
	match, err := record.Start(t.Context(), setup(t, "", settings.Values{"turn_limit": 250}, 1), "primes",
		record.Entrant{Name: "soldier", Player: infsabot.Each(infsabot.BotFunc(bots.Soldier))},
		record.Entrant{Name: "hunter", Player: infsabot.Each(infsabot.BotFunc(bots.Hunter))})
	if err != nil {
		t.Fatal(err)
	}
	if err := match.Wait(); err != nil {
		t.Fatal(err)
	}
	deaths, result := match.Deaths(), match.Result()
	first := slices.IndexFunc(deaths, func(d infsabot.Death) bool { return d.Fate == infsabot.Killed })
	if first < 0 || deaths[first].Turn < 80 || deaths[first].Turn > 130 {
		t.Errorf("the first kill is death %d, not near turn 100", first)
	}
	if min(result.Robots[0], result.Robots[1]) < 150 {
		t.Errorf("the colonies have only %v robots", result.Robots)
	}
	if data, err := match.Replay().Encode(); err != nil || len(data) > 2*result.RobotTurns {
		t.Errorf("the replay has %d bytes for %d robot-turns; error %v", len(data), result.RobotTurns, err)
	}
}

func TestNoErrorsUnderOddSettings(t *testing.T) {
	for _, chosen := range []settings.Values{
		{"sight": 0}, {"sight": 32, "fire_range": 1024, "message_range": 1024}, {"size": 2}, {"size": 3, "material": 0},
		{"noop_cost": 0, "move_cost": 0, "dig_cost": 0, "spawn_cost": 0, "fire_cost": 0, "message_cost": 0, "dig_yield": 0},
		{"drive_bytes": 0}, {"drive_bytes": 9}, {"drive_bytes": 11}, {"message_bytes": 0}, {"message_bytes": 2},
		{"fire_range": 0, "message_range": 0}, {"hp": 1, "damage_base": 1000000}, {"regrow_turns": 0}, {"regrow_turns": 1},
		{"material": 1000000000, "dig_yield": 1000000, "hp": 1000000, "move_cost": 1000000, "spawn_cost": 1000000},
	} {
		all := settings.Values{"size": 8, "turn_limit": 70, "material": 400}
		for name, value := range chosen {
			all[name] = value
		}
		s := setup(t, "scatter", all, 1)
		for _, builtin := range bots.All {
			play(t, s, builtin.Bot.Turn, builtin.Bot.Turn, nil)
			play(t, s, bots.Expander, builtin.Bot.Turn, nil)
		}
	}
}

func TestDecisionsDoNotAllocate(t *testing.T) {
	game := infsabot.NewGame(setup(t, "scatter", settings.Values{"size": 20, "turn_limit": 80}, 1))
	for _, bot := range []infsabot.BotFunc{bots.Random, bots.Digger, bots.Expander, bots.Soldier, bots.Hunter, bots.Renegade, bots.Veteran} {
		game.Reset(game.Setup())
		if _, err := game.Play(t.Context(), infsabot.Each(bot), infsabot.Each(infsabot.BotFunc(bots.Expander))); err != nil {
			t.Fatal(err)
		}
		decideAll := func() {
			for index := range game.Position().Robots {
				bot(game.View(index))
			}
		}
		if allocations := testing.AllocsPerRun(1, decideAll); allocations > 0 {
			t.Errorf("%v allocations for %d robots", allocations, len(game.Position().Robots))
		}
	}
}
