package app

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	infsascript "regolith/infsabot/script"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	infsaroster "regolith/infsabot/roster"
	"regolith/render/arenas"
	roverroster "regolith/rover/roster"
)

func TestSetupStartsWhatItShows(t *testing.T) {
	s := open(t)
	s.Press("I")
	s.choose("Team A", "digger")
	s.choose("Team B", "idle")
	s.Click("Swap sides")
	s.choose("Map", "veins")
	s.choose("Preset", "Nothing grows back")
	s.Fill("Size of the board", "20")
	s.Fill("Seed", "42")
	s.WaitFor("20 × 20")
	s.expectValue("Preset", "Your own")
	s.Click("Watch")
	s.WaitFor("Timeline")

	got := readPreferences(s.app.home).Setups["infsabot"]
	if words.Pairing(got.Bots) != "idle v digger" || got.Map != "veins" || got.Seed != 42 ||
		!maps.Equal(got.Settings, map[string]int{"size": 20, "material": 50, "regrow_turns": 0}) {
		t.Errorf("started %+v", got)
	}
	s.Click("Back")
	s.expectValue("Seed", "42")
	s.Click("Reset Size of the board")
	s.expectValue("Preset", "Nothing grows back")
}

func TestEachGameGetsAFreshSeedByDefault(t *testing.T) {
	s := open(t)
	s.Press("R")
	first := s.Node("Seed").Value
	s.Press("Enter")
	s.WaitFor(first)
	s.Click("Back")
	if s.Node("Seed").Value == first {
		t.Error("the seed stayed")
	}
}

func TestSetupOffersEverySetting(t *testing.T) {
	for key, arena := range map[string]*arenas.Arena{"I": arenas.Infsabot(), "R": arenas.Rover()} {
		s := open(t)
		s.Press(key)
		for _, setting := range arena.Settings.Settings {
			if s.Node(setting.Label).Kind != "field" || !s.Shows(setting.Help) || !s.Shows("rules."+setting.Name) {
				t.Errorf("%s has no field, no help or no name", setting.Name)
			}
			if strings.Contains(setting.Label, "_") || setting.Group == "" {
				t.Errorf("%s has no plain label, or no group", setting.Name)
			}
		}
	}
}

func TestSetupRefusesWhatCannotBePlayed(t *testing.T) {
	s := open(t)
	s.Press("R")
	s.Fill("Width", "5000")
	s.Press("Enter")
	s.expectScreen("Rover setup")
	s.Fill("Width", "32")
	s.Fill("Rocks", "100")
	s.WaitFor("No map can be drawn")
	s.WaitFor("“Rocks” must be below 100")
	s.Until("Watch to be disabled", func() bool { return s.Node("Watch").Disabled })
	s.Click("Reset Rocks")
	s.Until("Watch to be enabled", func() bool { return !s.Node("Watch").Disabled })
}

func TestSetupListsTheUsersFilesAndAimsDrops(t *testing.T) {
	home := files.Home(t.TempDir())
	write(t, filepath.Join(home.Bots(engine.Infsabot), "mine.strategy"), "DefaultRepresentation TDig")
	write(t, filepath.Join(home.Maps(engine.Infsabot), "duel.map"), "..B\n.*.\nA..\n")
	s := openAt(t, home)
	s.Press("I")
	s.choose("Team A", "mine.strategy")
	s.choose("Map", "duel.map")
	s.WaitFor("3 × 3")
	s.Move(s.Middle("Team B"))
	s.drop(write(t, filepath.Join(t.TempDir(), "rival.star"), ""))
	s.expectValue("Team A", "mine.strategy")
	s.expectValue("Team B", "rival.star")
}

func TestNewBotsLoadAndOverwriteNothing(t *testing.T) {
	s := open(t)
	for kind, file := range map[string]string{"Infsabot script": "infsabot/scout.star", "Infsabot strategy": "infsabot/scout.strategy", "Rover script": "rover/scout.star"} {
		s.Press("N")
		s.Click(strings.Fields(kind)[0])
		s.Click(kind)
		s.Fill("Name", "scout")
		s.Press("Enter")
		path := s.app.home.Path("bots", filepath.FromSlash(file))
		s.WaitFor("Editor")
		s.Click("Back")
		setup := s.app.top().(*setupScreen)
		_, err := infsaroster.Load(t.Context(), path)
		if setup.Arena == engine.Rover {
			_, err = roverroster.Load(t.Context(), path)
		}
		if err != nil || setup.Bots[0] != path {
			t.Errorf("%s: Setup has %v; loading gave %v", kind, setup.Bots, err)
		}
		s.Press("Esc")
	}

	path := write(t, s.app.home.Path("bots", "infsabot", "scout.star"), "my work")
	s.Press("N")
	s.Fill("Name", "scout.star")
	s.Press("Enter")
	if text, _ := os.ReadFile(path); string(text) != "my work" || !s.Shows("already a bot called scout.star") {
		t.Errorf("the file holds %q, and the screen:\n%s", text, s.Outline())
	}
}

func TestExamplesOpenAsCopiesAndAreThenAmongYourBots(t *testing.T) {
	s := open(t)
	s.Press("N")
	s.Click("Examples")
	s.Click("roles.star")
	s.Click("Create")
	s.WaitFor("Editor")
	want, _ := infsascript.Examples.ReadFile("examples/roles.star")
	if text, _ := os.ReadFile(s.app.home.Path("bots", "infsabot", "my-bot.star")); string(text) != string(want) {
		t.Errorf("the copy holds %q", text)
	}
	s.Type("#")
	s.Click("Back")
	s.Click("Back")
	s.Press("N")
	s.Click("Yours")
	s.WaitFor("changes that you haven't run")
	s.Click("Open")
	s.WaitFor("Editor")
	if got := s.Node("Editor").Value; got != "#"+string(want) {
		t.Errorf("the editor holds %q", got)
	}
}
