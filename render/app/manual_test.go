package app

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/render/arenas"
	"regolith/render/manual"
	"regolith/render/ui"
)

// expectManual presses F1, expects a page with some words at its top or marked, and closes it again.
func (s sitting) expectManual(page, words string) {
	s.t.Helper()
	under := s.app.top()
	s.Press("F1")
	s.expectScreen("Manual")
	s.expectValue("page", page)
	marked, _ := s.Outline().Find("marked passage")
	shown := func(n ui.Node) bool {
		return strings.HasPrefix(n.Label, words) && !n.Box.Empty() && n.Box.Min.X > 240 && (n.Box.Min.Y < 100 || n.Box.In(marked.Box))
	}
	if !slices.ContainsFunc(s.Outline(), shown) {
		s.t.Errorf("from %s, the manual doesn't open at %q:\n%s", under.Title(), words, s.Outline())
	}
	s.Press("Esc")
	if s.app.top() != under {
		s.t.Fatalf("it went back to %s, and not to %s", s.app.top().Title(), under.Title())
	}
}

func TestF1OpensThePageOfEachScreen(t *testing.T) {
	s := open(t)
	s.expectManual("README", "The Regolith manual")
	for _, door := range []struct{ label, page, words string }{
		{label: "Campaign", page: "missions", words: "Missions"},
		{label: "Rover setup", page: "app", words: "Setup"},
		{label: "Saved games", page: "app", words: "Saved games"},
		{label: "New bot", page: "app", words: "New bot"},
		{label: "Settings", page: "app", words: "Settings"},
		{label: "Rover lab", page: "lab", words: "The rover lab"},
		{label: "Tournament", page: "tournaments", words: "Tournaments"},
		{label: "Evolve", page: "evolution", words: "Evolution"},
		{label: "Map editor", page: "maps", words: "The map editor"},
	} {
		s.Click(door.label)
		s.expectManual(door.page, door.words)
		s.Click("Back")
	}
	s.Click("Manual")
	s.expectScreen("Manual")
	s.Press("F1")
	s.expectScreen("Home")
}

func TestTheManualLeavesADialogAndItsFieldAsTheyWere(t *testing.T) {
	s := open(t)
	s.Press("L", "R")
	s.Fill("Width", "4")
	s.expectManual("rover-rules", "Settings")
	s.Type("0")
	s.expectValue("Width", "40")
}

func TestTheManualLeavesSetupItsSeed(t *testing.T) {
	s := open(t)
	s.Press("R")
	seed := s.Node("Seed").Value
	s.expectManual("app", "Setup")
	s.expectValue("Seed", seed)
}

func TestARunByHandIsSafeWhileTheManualIsRead(t *testing.T) {
	s := open(t)
	s.Press("D")
	s.WaitFor("Finish")
	s.Press("S", "P", "T", "F1")
	saved, _ := filepath.Glob(filepath.Join(string(s.app.home), "games", "*.replay"))
	if len(saved) != 1 {
		t.Errorf("the saved games are %v", saved)
	}
}

func TestAGameStandsStillUnderTheManual(t *testing.T) {
	s := open(t)
	s.Press("W")
	s.WaitFor("Timeline")
	s.expectManual("board", "Rover")
	turn := s.Node("turn").Value
	s.Click("Manual")
	for range 10 {
		s.Tick(time.Second)
	}
	s.Click("Close")
	s.expectValue("turn", turn)
	s.Press("?")
	s.expectManual("viewer", "Watching a game")
	if s.Node("Keys").Kind != "dialog" {
		t.Error("the list of keys has closed")
	}
}

func TestF1InTheEditorExplainsTheNameAtTheCaret(t *testing.T) {
	s := open(t)
	plan := s.app.DefaultPlan(engine.Infsabot)
	plan.Bots = []string{write(t, filepath.Join(t.TempDir(), "mine.star"), "def turn(me):\n    count = 1\n    "), "idle"}
	s.app.edit(plan)
	s.WaitFor("Timeline")
	s.Press("Ctrl+End")
	for _, step := range []struct{ typed, page, words string }{
		{typed: "me.look", page: "infsabot-scripts", words: "look(east, north)"},
		{typed: "(0, 0).material", page: "infsabot-scripts", words: "material · Whether"},
		{typed: " or count", page: "infsabot-scripts", words: "Reference"},
		{typed: " and", page: "basics", words: "and ·"},
		{typed: " len", page: "language", words: "len(x)"},
		{typed: " + rules.dig_cost", page: "infsabot-rules", words: "dig_cost"},
	} {
		s.Type(step.typed)
		s.expectManual(step.page, step.words)
	}
	if got := s.Node("Editor").Value; !strings.HasSuffix(got, "me.look(0, 0).material or count and len + rules.dig_cost") {
		t.Errorf("the typing didn't go on where it was: %q", got)
	}
	s.Click("Board")
	s.expectManual("board", "Infsabot")
}

func TestEachMissionNamesAPageThatHelps(t *testing.T) {
	s := open(t)
	all := mission.Gather(arenas.Missions(), "").Missions
	for _, m := range all {
		if _, err := manual.Open().Find(cmp.Or(m.Manual, string(m.Arena.Name))); err != nil {
			t.Errorf("%s: %v", m.ID, err)
		}
	}
	s.app.enterMission(all[slices.IndexFunc(all, func(m *mission.Mission) bool { return m.ID == "loops" })])
	s.WaitFor("Timeline")
	s.expectManual("basics", "Loops")
}
