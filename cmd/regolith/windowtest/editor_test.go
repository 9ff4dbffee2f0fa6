//go:build window

package windowtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAnEditedMapIsSavedAndPlayed(t *testing.T) {
	a := start(t)
	a.click("Map editor")
	a.click("New")
	a.fill("Size", "12")
	a.click("Create")
	a.drag(a.within("Map", 0.3, 0.8), a.within("Map", 0.6, 0.8))
	painted := a.value("Deposits")
	a.press("ctrl+z")
	a.waitValue("Deposits", "0 (0%)")
	a.press("ctrl+y")
	a.waitValue("Deposits", painted)
	a.waitValue("Same for both teams", "yes")

	a.press("ctrl+s")
	a.fill("File name", "two seams")
	a.press("Return")
	a.waitFor("Saved two seams.map")
	text, err := os.ReadFile(filepath.Join(a.Home, "maps", "infsabot", "two seams.map"))
	if err != nil || strings.Count(string(text), "*") < 6 {
		t.Fatalf("the map file holds %q: %v", text, err)
	}

	a.click("Play")
	a.until("the match to be under way", func() bool { return a.value("turn") != "0" })
	a.press("ctrl+s")
	a.waitFor("Saved as")
	games, err := filepath.Glob(filepath.Join(a.Home, "games", "*.replay"))
	if err != nil || len(games) != 1 {
		t.Fatalf("the saved games are %v: %v", games, err)
	}
	var shown struct{ Map []string }
	if err := json.Unmarshal([]byte(a.run("replay", "show", games[0], "--turn", "0", "--json")), &shown); err != nil {
		t.Fatal(err)
	}
	terrain := strings.NewReplacer("A", ".", "B", ".").Replace(string(text))
	if !slices.Equal(shown.Map, strings.Fields(terrain)) {
		t.Errorf("the match was played on %q, not on\n%s", shown.Map, text)
	}

	a.click("Back")
	a.waitValue("Deposits", painted)
	a.quit()
}

func TestClosingTheWindowKeepsAnUnsavedMap(t *testing.T) {
	a := start(t)
	a.click("Map editor")
	a.click("Rover")
	a.press("Right", "Right", "space")
	a.waitFor("(unsaved)")
	a.quit()
	text, err := os.ReadFile(filepath.Join(a.Home, "maps", "rover", "untitled (recovered).map"))
	if err != nil || !strings.Contains(string(text), ".#.") {
		t.Errorf("the rescued map is %q: %v", text, err)
	}
}

func TestAPaintedMapOutlivesAKill(t *testing.T) {
	a := start(t)
	a.click("Map editor")
	a.clickAt(a.within("Map", 0.4, 0.8))
	painted := a.value("Deposits")
	a.until("a draft", func() bool {
		drafts, _ := filepath.Glob(filepath.Join(a.Home, "unsaved", "maps", "infsabot", "*.draft"))
		return len(drafts) > 0
	})
	_ = a.process.Process.Kill()
	<-a.exited

	again := launch{Home: a.Home, Display: a.display}.start(t)
	again.waitFor("waiting in the Map editor")
	again.click("Map editor")
	again.find("Bring it back")
	again.screenshot("draft")
	again.click("Bring it back")
	again.waitValue("Deposits", painted)
	again.waitFor("(unsaved)")
	again.screenshot("starving")
}
