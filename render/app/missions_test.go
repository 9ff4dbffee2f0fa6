package app

import (
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/render/arenas"
)

func (s sitting) mission(id string) *mission.Mission {
	s.t.Helper()
	m, err := mission.Open(id, arenas.Missions(), s.app.home)
	if err != nil {
		s.t.Fatal(err)
	}
	return m
}

// enter opens a mission, with some code as the player's unless that is empty.
func (s sitting) enter(m *mission.Mission, code string) {
	s.t.Helper()
	if code != "" {
		if err := files.Write(mission.ProgressIn(s.app.home).CodePath(m), []byte(code)); err != nil {
			s.t.Fatal(err)
		}
	}
	s.app.enterMission(m)
	s.WaitFor("Your code")
}

// runToEnd runs the code, and waits for a text of the result.
func (s sitting) runToEnd(result string) {
	s.t.Helper()
	s.Click("Run")
	s.Until(result, func() bool {
		s.Press("End")
		return s.Shows(result)
	})
}

func TestOnlyANewPlayerIsWelcomed(t *testing.T) {
	s := launchAt(t, files.Home(t.TempDir()))
	if !s.Shows("Learn to play") || s.Shows("Tournament") {
		t.Error("a first launch is not a plain choice")
	}
	s.Click("Just watch")
	s.WaitFor("soldier v hunter")
	s.Click("Back")
	if s.Shows("Just watch") || !s.Shows("Tournament") || open(t).Shows("Just watch") {
		t.Error("someone who has used the app is welcomed again")
	}
}

func TestAFailureOffersItsTurnAndItsMap(t *testing.T) {
	s := open(t)
	m := s.mission("choosing")
	s.enter(m, "")
	s.runToEnd("In turn 5 the rover tried to sample a tile that was drilled already.")
	s.Press("Home")
	s.Click("Go to turn 5")
	s.expectValue("turn", "5")
	s.Click("Back")

	s.enter(m, m.Cheats[0].Text)
	s.runToEnd("A new map caught you out")
	s.Until("the map that failed", func() bool { return s.Node("Map").Value == "New map" })
	s.WaitFor("One star")
	s.expectValue("goal Do the same on 5 new maps", "missed")
	if s.Shows("Next seed") || s.Shows("Keep playing") || s.Shows("Export") {
		t.Error("a mission shows the commands of a free game")
	}
	s.Click("Back")
	s.expectValue("stars of "+m.Title, "1")
}

func TestCodeThatDoesNotLoadCanBeMendedOrBegunAgain(t *testing.T) {
	s := open(t)
	earlier, m := s.mission("sensing"), s.mission("choosing")
	s.enter(earlier, earlier.Solution.Text+"# mine\n")
	s.Click("Back")
	s.enter(m, "def drive(rover):\n    rover.move(e)\n")
	s.WaitFor("Something is wrong in line 2")
	s.WaitFor("An older rover has drilled")
	s.Click("Start again")
	s.expectValue("Editor", m.Start.Text)
	s.Press("Ctrl+Z")
	s.expectValue("Editor", "def drive(rover):\n    rover.move(e)\n")
	s.Click("Bring my last code")
	s.expectValue("Editor", earlier.Solution.Text+"# mine\n")
	s.runToEnd("Not yet")
}

func TestAFailureLeadsWithTheSlipInTheCode(t *testing.T) {
	s := open(t)
	s.enter(s.mission("digging"), "def turn(me):\n    return noop()\n    return dig()\n")
	s.runToEnd("Look at line 3: this line never runs")
	s.Click("Go to line 3")
	s.WaitFor("Line 3, column 5")
}

func TestEnterDoesNotEndARunByHand(t *testing.T) {
	s := open(t)
	s.app.enterMission(s.mission("driving"))
	s.WaitFor("Drive with the arrow keys, or click")
	s.Press("Enter", "S", "Enter", "P", "T")
	s.Until("the first goal", func() bool { return s.Node("goal Transmit a sample").Value == "met" })
}

func TestHintsComeOneAtATimeAndAreRemembered(t *testing.T) {
	s := open(t)
	m := s.mission("seam")
	s.enter(m, "")
	s.Press("Ctrl+J")
	s.Click("Back")
	s.enter(m, "")
	s.Click("Hints")
	if !s.Shows("A robot does only one thing") || s.Shows("The first return") {
		t.Error("the first hint is not the only one")
	}
	s.Click("Another hint")
	s.WaitFor("The first return")
}

func TestAChallengeKeepsThePersonalBest(t *testing.T) {
	s := open(t)
	m := s.mission("eclipse")
	s.enter(m, m.Solution.Text)
	s.runToEnd("You scored 85, and par is 85. A new personal best!")
	s.Click("Back")
	s.Press("Left")
	s.WaitFor("par 85 · your best 85")
}

func TestAStrategyIsBredInsideItsMission(t *testing.T) {
	s := open(t)
	s.enter(s.mission("evolution"), "")
	s.Click("Start breeding")
	s.WaitFor("Generation ")
	s.Click("Stop, and play the best")
	s.Until("the bred code", func() bool { return strings.HasPrefix(s.Node("Editor").Value, "-- Bred for") })
	s.runToEnd("Result")
}

func TestADroppedMissionJoinsTheCampaign(t *testing.T) {
	s := open(t)
	folder := filepath.Join(t.TempDir(), "gorge")
	if err := s.mission("sensing").CopyTo(folder); err != nil {
		t.Fatal(err)
	}
	if err := files.Write(s.app.home.Path("missions", "bad", mission.FileName), []byte("titel = 1")); err != nil {
		t.Fatal(err)
	}
	s.drop(folder)
	s.WaitFor("Your code")
	s.Click("Back")
	s.WaitFor("Uncharted ground")
	s.expectValue("stars of How long is a canyon?", "0")
	s.Click("Broken")
	s.WaitFor(filepath.Join("bad", "mission.toml") + `:1: unknown key "titel"`)
}

func TestAStarterFirstMeetsAnOpponentOfItsOwnSize(t *testing.T) {
	s := open(t)
	s.Click("New bot")
	s.Click("Create")
	s.WaitFor("my-bot v digger")
}
