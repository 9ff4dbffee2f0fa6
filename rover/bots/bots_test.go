package bots_test

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/rover"
	"regolith/rover/bots"
)

func player(name string) rover.Player {
	all := bots.All()
	return rover.Driver(all[slices.IndexFunc(all, func(b bots.Builtin) bool { return b.Name == name })].New())
}

type failer interface{ Fatal(...any) }

func play(t failer, p rover.Player, setup rover.Setup) rover.Result {
	g := rover.NewGame(setup)
	if err := g.Play(context.Background(), p); err != nil {
		t.Fatal(err)
	}
	return g.Result()
}

func mean(t *testing.T, bot, mapName string, chosen settings.Values, runs int) float64 {
	source, err := rover.LoadPlan(engine.Plan{Map: mapName, Settings: chosen})
	if err != nil {
		t.Fatal(err)
	}
	p, sum := player(bot), 0
	for seed := range uint64(runs) {
		sum += play(t, p, source.Setup(seed+1)).Transmitted
	}
	return float64(sum) / float64(runs)
}

// The floors allow for the luck of so few runs; the manual has the figures from many.
func TestTheLadder(t *testing.T) {
	floors := map[string]float64{"random": 0, "greedy": 100, "frugal": 380, "sweeper": 412, "champion": 421.5}
	below := 0.0
	for _, builtin := range bots.All() {
		score := mean(t, builtin.Name, "random", nil, 400)
		if score <= max(below, floors[builtin.Name]) {
			t.Errorf("%s averages %.1f; want above %.1f and %v", builtin.Name, score, below, floors[builtin.Name])
		}
		below = score
	}
}

func TestThePlannersFollowTheSettings(t *testing.T) {
	roversim, err := rover.Settings().Choose("roversim", nil)
	if err != nil {
		t.Fatal(err)
	}
	type set = settings.Values
	for name, c := range map[string]struct {
		mapName string
		set     set
		floor   float64
	}{
		"a maze":           {"maze", nil, 325},
		"roversim":         {"", roversim, 455},
		"a small map":      {"", set{"width": 10, "height": 10}, 54},
		"a large map":      {"", set{"width": 200, "height": 200}, 412},
		"a long run":       {"", set{"width": 100, "height": 100, "moves": 10_000}, 4150},
		"dear rough":       {"", set{"rough_move_cost": 1000}, 370},
		"dear processing":  {"", set{"process_cost": 900}, 385},
		"dear charging":    {"", set{"charge_cost": 5000}, 400},
		"little power":     {"", set{"power": 100}, 370},
		"a hopper for one": {"", set{"hopper_size": 1}, 318},
	} {
		for _, bot := range []string{"sweeper", "champion"} {
			if score := mean(t, bot, c.mapName, c.set, 10); score < c.floor {
				t.Errorf("%s averages %.1f with %s, want %v", bot, score, name, c.floor)
			}
		}
	}
}

func anySetup(t *rapid.T) rover.Setup {
	chosen := settings.Values{}
	for _, setting := range rover.Settings().Settings {
		most := rapid.SampledFrom([]int{0, 0, 20, 200, setting.Max}).Draw(t, "scale")
		if most > 0 {
			chosen[setting.Name] = rapid.IntRange(setting.Min, min(most, setting.Max)).Draw(t, setting.Name)
		}
	}
	rules, err := rover.Settings().Rules(chosen)
	if err != nil {
		t.Fatal(err)
	}
	rules.Width, rules.Height, rules.Moves = min(rules.Width, 40), min(rules.Height, 40), min(rules.Moves, 1500)
	seed := rapid.Uint64().Draw(t, "seed")
	if source, err := rover.LoadMap(rapid.SampledFrom([]string{"random", "maze", "drawn"}).Draw(t, "map"), rules); err == nil {
		return source.Setup(seed)
	}
	// Maps from files may have no border, and ground that is already sampled.
	m, random := &rover.Map{Grid: engine.NewGrid[rover.Terrain](rules.Width, rules.Height)}, engine.NewRand(seed, "test")
	for i := range m.Cells {
		m.Cells[i] = rover.Terrain(random.IntN(int(rover.RoughSampled) + 1))
	}
	m.Start = m.Point(random.IntN(len(m.Cells)))
	m.Set(m.Start, rover.Smooth)
	return rover.Setup{Rules: rules, Map: m, Seed: seed}
}

func TestNothingIsLeftUnsentWhateverTheSettings(t *testing.T) {
	for _, bot := range []string{"greedy", "frugal", "sweeper", "champion"} {
		used := player(bot)
		t.Run(bot, rapid.MakeCheck(func(t *rapid.T) {
			setup := anySetup(t)
			result := play(t, player(bot), setup)
			if result.Hopper+result.Processed > 0 || result.End == rover.Faulted {
				t.Fatalf("ended with %+v: %s", result.State, result.Fault)
			}
			if again := play(t, used, setup); again != result {
				t.Fatalf("a new bot made %+v, but one that had played before %+v", result.State, again.State)
			}
		}))
	}
}

func TestGivenTimeThePlannersFindEveryTile(t *testing.T) {
	m, err := rover.ParseMap("test", "..#.,,,^\n.@,,;#,.\n^.##.#..")
	if err != nil {
		t.Fatal(err)
	}
	for _, bot := range []string{"sweeper", "champion"} {
		if result := play(t, player(bot), rover.Setup{Rules: rover.DefaultRules(), Map: m}); result.Transmitted != 12 {
			t.Errorf("%s: %v", bot, result)
		}
	}
}
