//go:build window

package windowtest

import (
	"fmt"
	"path/filepath"
	"testing"

	"regolith/engine/files"
)

// saveGames puts some games of each arena, and a file that isn't one, among the saved games.
func (a *app) saveGames() {
	a.t.Helper()
	path := func(name string) string { return filepath.Join(a.Home, "games", name+".replay") }
	a.run("rover", "run", "sweeper", "--map", "maze", "--save", path("lost in a maze"))
	a.run("infsabot", "match", "soldier", "hunter", "--set", "turn_limit=150", "--save", path("soldier v hunter, seed 1"))
	a.run("rover", "run", "champion", "--save", path("champion, seed 1"))
	a.run("infsabot", "match", "spy", "hunter", "--map", "veins", "--set", "turn_limit=200", "--save", path("the spies get through"))
	if err := files.Write(path("shopping list"), []byte("eggs, flour")); err != nil {
		a.t.Fatal(err)
	}
}

// TestEveryScreenAtEverySize visits the app's own screens, and fails if any two of their widgets
// overlap. With -shots it also takes their pictures, at more sizes.
func TestEveryScreenAtEverySize(t *testing.T) {
	sizes := []launch{{Width: 960, Height: 600, Scale: 1}}
	if *shots != "" {
		sizes = append(
			sizes,
			launch{Width: 1280, Height: 720, Scale: 1},
			launch{Width: 1920, Height: 1080},
			launch{Width: 960, Height: 600, Scale: 2},
		)
	}
	for _, size := range sizes {
		name := fmt.Sprintf("%dx%d@%d", size.Width, size.Height, max(size.Scale, 1))
		t.Run(name, func(t *testing.T) {
			a := size.start(t)
			tour(a, func(screen string) {
				a.expectNoOverlap(screen)
				a.screenshot(screen + "-" + name)
			})
		})
	}
}

func tour(a *app, look func(screen string)) {
	visit := func(door, screen string, prepare func()) {
		a.click(door)
		prepare()
		look(screen)
		a.click("Back")
	}
	a.click("Pause")
	look("home")
	visit("Saved games", "saved-empty", func() { a.waitFor("No saved games") })
	a.saveGames()
	visit("Saved games", "saved", func() { a.waitFor("5 games") })
	visit("Infsabot setup", "setup-infsabot", func() {
		a.waitFor("75 × 75")
		a.click("Team A")
		look("menu")
		a.press("Escape")
		a.click("Browse for a map")
		look("browser")
		a.press("Escape")
	})
	visit("Rover setup", "setup-rover", func() { a.waitFor("32 × 23") })
	visit("Campaign", "campaign", func() {
		visit("Again and again", "mission", func() {
			a.waitFor("0/12")
			look("mission-briefing")
			a.click("Run")
			a.waitFor("Not yet")
		})
		a.click("Ladder")
		a.waitFor("rungs taken")
		look("ladder")
	})
	visit("New bot", "new-bot", func() {})
	visit("Rover lab", "lab", func() {
		look("lab-empty")
		a.press("r")
		look("rules")
		a.press("Escape")
		a.fill("Runs", "300")
		a.click("Start")
		a.waitFor("Finished")
	})
	visit("Tournament", "tournament", func() {
		a.fill("Maps", "1")
		a.press("Escape", "r")
		a.fill("Size of the board", "24")
		a.click("Close")
		a.click("Start")
		a.waitFor("Finished")
	})
	visit("Evolve", "evolve", func() {
		a.click("Breed")
		a.until("some generations", func() bool { return len(a.value("generation")) > 1 || a.value("generation") > "2" })
		a.click("Stop")
		a.waitFor("Stopped")
	})
}

func (a *app) expectNoOverlap(screen string) {
	a.t.Helper()
	nodes := a.report().Nodes
	for i, first := range nodes {
		for _, second := range nodes[:i] {
			nested := first.Box.In(second.Box) || second.Box.In(first.Box)
			floating := first.Kind == "tooltip" || first.Kind == "toast" || second.Kind == "toast" || nodes[i-1].Kind == "toast"
			shared := first.Box.Intersect(second.Box)
			if shared.Dx() > 1 && shared.Dy() > 1 && first.Layer == second.Layer && !nested && !floating {
				a.t.Errorf("on %s, %q overlaps %q", screen, first.Label, second.Label)
			}
		}
	}
}
