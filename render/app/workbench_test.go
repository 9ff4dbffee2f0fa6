package app

import (
	"fmt"
	"path/filepath"
	"testing"

	"regolith/engine"
	"regolith/engine/files"
)

// openWorkbench opens a screen as if its form had last been started with these choices.
func openWorkbench(t *testing.T, key, name string, last choices) sitting {
	s := open(t)
	last.KeepSeed = true
	s.app.preferences.Setups[name] = last
	s.Press(key)
	return s
}

func TestTheLabWatchesTheWorstRun(t *testing.T) {
	s := openWorkbench(t, "L", "lab", choices{Plan: engine.Plan{Bots: []string{"sweeper"}, Seed: 5000}, Count: 40})
	s.drop(write(t, filepath.Join(t.TempDir(), "broken.star"), "def drive(:\n"))
	s.Press("Enter")
	s.WaitFor("Finished")
	s.WaitFor("broken.star:1")
	worst := s.app.top().(*labScreen).work.State().Table.Rows[0]
	for _, way := range []string{"Worst run", "its bar"} {
		if way == "its bar" {
			s.Focus("sweeper's scores")
			s.Tick(0)
			s.Press("Enter")
		} else {
			s.Click(way)
		}
		s.WaitFor("Timeline")
		if !s.Shows(fmt.Sprint(worst.WorstSeed)) {
			t.Errorf("%s didn't open seed %d:\n%s", way, worst.WorstSeed, s.Outline())
		}
		s.Click("Back")
	}
}

func TestStoppingTheLabKeepsWhatHasFinished(t *testing.T) {
	s := openWorkbench(t, "L", "lab", choices{Plan: engine.Plan{Bots: []string{"random"}}, Count: 1e9})
	s.Press("Enter")
	s.WaitFor("Worst run")
	s.Press("Esc")
	s.WaitFor("Stopped")
	s.Node("random's scores")
}

func TestATournamentCellWatchesItsMatch(t *testing.T) {
	s := openWorkbench(
		t,
		"T",
		"tournament",
		choices{Plan: engine.Plan{Bots: []string{"idle"}, Settings: map[string]int{"size": 12, "turn_limit": 30}}, Count: 2},
	)
	if !s.Node("Start").Disabled {
		t.Error("one bot can start a tournament")
	}
	s.Click("digger")
	s.Press("Enter")
	s.WaitFor("Finished: 4 of 4")
	s.Node("4–0–0")
	s.Click("idle v digger")
	s.WaitFor("Timeline")
}

func TestEvolutionStopsGoesOnAndIsWatched(t *testing.T) {
	s := openWorkbench(
		t,
		"E",
		"evolve",
		choices{Plan: engine.Plan{Bots: []string{"idle"}, Settings: map[string]int{"size": 8, "turn_limit": 8}}},
	)
	s.Press("Enter")
	s.WaitFor("Best so far")
	s.Press("Esc")
	s.WaitFor("Stopped")
	s.Press("Enter")
	s.WaitFor("Going on from generation")
	s.WaitFor("Best of generation")
	s.Click("Rename")
	s.Press("Ctrl+A")
	s.Type("Rex")
	s.Press("Enter")
	s.WaitFor("Running")
	s.Press("Esc")
	s.WaitFor("Stopped")
	if bred, _ := files.List(s.app.home.Bots(engine.Infsabot), ".strategy"); len(bred) != 1 || files.Stem(bred[0]) != "Rex" {
		t.Errorf("bred %v", bred)
	}
	s.Click("Watch it play")
	s.WaitFor("Timeline")
}
