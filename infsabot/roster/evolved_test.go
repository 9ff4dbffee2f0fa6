package roster

import (
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/strategy"
)

func TestEvolvedOutdigsTheExpanderAndCarriesItsSource(t *testing.T) {
	p, err := Prepare(t.Context(),
		engine.Plan{Bots: []string{"Evolved", "expander"}, Map: "scatter", Seed: 1, Settings: map[string]int{"turn_limit": 200}},
	)
	if err != nil {
		t.Fatal(err)
	}
	result, err := infsabot.Play(t.Context(), p.Setup, p.Entrants[infsabot.A].Player, p.Entrants[infsabot.B].Player)
	if err != nil || result.Dug[infsabot.A] <= result.Dug[infsabot.B] || result.Errors[infsabot.A] > 0 {
		t.Errorf("got %+v, %v", result, err)
	}
	if p.Entrants[infsabot.A].Source.Text != strategy.Evolved {
		t.Error("the inspector would have no branches to show")
	}
}
