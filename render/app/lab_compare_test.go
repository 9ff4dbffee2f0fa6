package app

import (
	"path/filepath"
	"testing"

	"regolith/engine"
)

func TestTheLabComparesARoverWithTheVersionThatItLastRan(t *testing.T) {
	const sampling = "def drive(rover):\n    rover.move(N)\n    rover.sample()\n    rover.process()\n"
	s := openWorkbench(t, "L", "lab", choices{Plan: engine.Plan{Bots: []string{"sweeper"}, Seed: 5000}, Count: 20})
	path := write(t, filepath.Join(t.TempDir(), "mine.star"), sampling)
	s.drop(path)
	s.Press("Enter")
	s.WaitFor("Finished")

	write(t, path, sampling+"    rover.transmit()\n")
	s.Press("Ctrl+K")
	s.WaitFor("It is unclear whether mine is better than version 1.")
	s.WaitFor("mine did better on 20 of 20 maps")
	s.Click("Play more maps")
	s.WaitFor("mine did better on 120 of 120 maps")

	s.choose("Old version", "sweeper")
	s.WaitFor("mine is worse than sweeper.")
	s.Click("Watch the worst map")
	s.WaitFor("Timeline")
	s.Click("Back")
	s.WaitFor("mine is worse than sweeper.")
}
