package manual_test

import (
	"strings"
	"testing"

	"regolith/engine"
	"regolith/render/manual"
	"regolith/rover"
	"regolith/rover/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	m.Run()
}

func TestTheFirstStepsInCodeAllRun(t *testing.T) {
	start, err := manual.Open().Find("basics")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range start.Page.Blocks() {
		if block.Language != "python" {
			continue
		}
		text := strings.Join(block.Lines, "\n")
		player, err := script.Load(engine.Source{Path: "first.star", Text: text})
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(10) {
			setup, _ := rover.NewSetup(engine.Plan{Seed: seed}) // The standard rules give a map for any seed.
			game := rover.NewGame(setup)
			if err := game.Play(t.Context(), player); err != nil || game.Result().Fault != "" {
				t.Errorf("seed %d: %v, %s\n%s", seed, err, game.Result().Fault, text)
			}
		}
	}
}
