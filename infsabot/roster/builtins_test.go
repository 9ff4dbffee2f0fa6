package roster

import (
	"maps"
	"os"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

var scripts = []string{"chameleon", "homesteader", "signaller"}

func play(t *testing.T, settings map[string]int, bots ...string) infsabot.Result {
	t.Helper()
	p, err := Prepare(t.Context(), engine.Plan{Bots: bots, Map: "scatter", Seed: 1, Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	result, err := infsabot.Play(t.Context(), p.Setup, p.Entrants[infsabot.A].Player, p.Entrants[infsabot.B].Player)
	if err != nil || result.Errors != [2]int{} || result.Faults != [2]string{} {
		t.Errorf("%v with %v: %v, %v, %+v", bots, settings, err, result.Faults, result.FirstError)
	}
	return result
}

func TestScriptsPlayByNameAndOutdigTheDigger(t *testing.T) {
	for _, name := range scripts {
		result := play(t, map[string]int{"size": 24, "turn_limit": 150}, name, "digger")
		if result.Dug[infsabot.A] < 5*result.Dug[infsabot.B] {
			t.Errorf("%s and digger dug %v", name, result.Dug)
		}
		source, readable := Rung{Name: name}.Source()
		if mistakes := Catalogue().Loaders[0].Check(source); !readable || len(mistakes) > 0 {
			t.Errorf("%s: readable is %v, and the editor would show %+v", name, readable, mistakes)
		}
	}
}

func TestScriptsMakeNoErrorsUnderOddSettings(t *testing.T) {
	for _, chosen := range []map[string]int{
		{}, {"sight": 0}, {"sight": 1}, {"size": 2}, {"size": 200}, {"material": 0}, {"regrow_turns": 0}, {"fire_range": 0},
		{"noop_cost": 0, "move_cost": 0, "dig_cost": 0, "spawn_cost": 0, "fire_cost": 0},
	} {
		all := map[string]int{"size": 10, "turn_limit": 60, "material": 400}
		maps.Copy(all, chosen)
		for _, name := range scripts {
			play(t, all, name, "soldier")
		}
	}
}
