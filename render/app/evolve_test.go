package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot/evolve"
	"regolith/infsabot/strategy"
)

func TestBreedingAgainstAnEditedBotStartsAfreshAndKeepsTheLastResult(t *testing.T) {
	folder := t.TempDir()
	mine := filepath.Join(folder, "mine.strategy")
	var results, notices []string
	for _, edit := range []string{"", "-- edited\n", "-- edited\n", ""} {
		if err := os.WriteFile(mine, []byte(strategy.Starter+edit), 0o666); err != nil {
			t.Fatal(err)
		}
		report, err := breed(t.Context(), evolve.Options{
			Out: filepath.Join(folder, "bred.strategy"), Against: []string{mine}, Generations: 1, Jobs: 1,
			Settings: settings.Values{"size": 6, "turn_limit": 4, "sight": 1},
			Notice:   func(notice string) { notices = append(notices, notice) },
		})
		if err != nil || strings.Contains(report.Best, " --") {
			t.Fatalf("got %v and %s", err, report.Best)
		}
		results = append(results, filepath.Base(report.Out))
	}
	if want := []string{"bred.strategy", "bred-2.strategy", "bred-2.strategy", "bred.strategy"}; !slices.Equal(results, want) {
		t.Errorf("got %v, want %v", results, want)
	}
	if strings.Count(strings.Join(notices, ""), "afresh") != 1 {
		t.Errorf("the notices are %q", notices)
	}
}

func TestBreedingFindsItsOwnCheckpointAndTouchesNoOtherBot(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "bred.strategy"), strategy.Starter)
	run := func(out string, seed uint64) string {
		report, err := breed(t.Context(), evolve.Options{
			Out: filepath.Join(folder, out), Against: []string{"idle"}, Generations: 1, Jobs: 1, Seed: seed,
			Settings: settings.Values{"size": 6, "turn_limit": 4, "sight": 1},
			Notice:   func(string) {},
		})
		if err != nil {
			t.Fatal(err)
		}
		return filepath.Base(report.Out)
	}
	// Version 1 named them like the first.
	got := []string{run("bred-942e0e2d.strategy", 1), run("bred.strategy", 2), run("bred.strategy", 1)}
	if want := []string{"bred-942e0e2d.strategy", "bred-2.strategy", "bred-942e0e2d.strategy"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
