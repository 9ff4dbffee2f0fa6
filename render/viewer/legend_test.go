package viewer_test

import (
	"testing"

	"regolith/engine"
)

func TestTheLegendStaysBesideASelectedRobot(t *testing.T) {
	r := watching(t, planOf(engine.Infsabot, "scatter", "soldier", "idle"))
	r.Press("W", "J")
	for _, text := range []string{"Hit points", "selected robot can see", "selected robot can shoot"} {
		if !r.Shows(text) {
			t.Errorf("%q doesn't show", text)
		}
	}
	if r.Node("Close the legend").Box.Overlaps(r.Node("Board").Box) {
		t.Error("the legend lies over the board")
	}
	r.Press("Esc")
	if r.Shows("selected robot can see") || r.selected() == 0 {
		t.Error("Esc didn't close the legend alone")
	}
}

func TestTheRoverHasALegendAndShowsWhatIsReady(t *testing.T) {
	r := watching(t, planOf(engine.Rover, "random", "champion"))
	r.Press("J")
	if !r.Shows("Impassable") || !r.Shows("Nothing ready to send") {
		t.Errorf("at the start it shows:\n%s", r.Outline())
	}
	r.Press(".", ".", ".", ".", ".", ".")
	if !r.Shows(r.Node("Processed").Value + " ready to send") {
		t.Errorf("later it shows:\n%s", r.Outline())
	}
}
