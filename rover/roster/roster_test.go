package roster_test

import (
	"strings"
	"testing"

	"regolith/rover/bots"

	"regolith/engine"
	"regolith/rover/roster"
)

func TestARecordedRunIsTheRunThatRivalsPlay(t *testing.T) {
	for i, builtin := range bots.All() {
		run, err := roster.Start(t.Context(), engine.Plan{Bots: []string{strings.ToUpper(builtin.Name)}, Seed: 4})
		if err != nil {
			t.Fatal(err)
		}
		if err := run.Wait(); err != nil {
			t.Fatal(err)
		}
		rivals, err := bots.Rivals(t.Context(), run.Setup())
		if err != nil || rivals[i] != (bots.Rival{Name: run.Plan().Bots[0], Result: run.Result()}) {
			t.Errorf("%s: recorded %v, but the rivals are %v (%v)", builtin.Name, run.Result(), rivals, err)
		}
	}
}

func TestWhatCannotBeLoadedSaysWhy(t *testing.T) {
	for name, want := range map[string]string{
		"champoin":     "did you mean champion?",
		"missing.star": "can't read missing.star",
		"dig.strategy": "ends in .star",
	} {
		if _, err := roster.Load(t.Context(), name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
