//go:build window

package windowtest

import "testing"

func TestReadingTheManualAndPastingItsCode(t *testing.T) {
	t.Parallel()
	a := start(t)
	a.click("New bot")
	a.click("Rover")
	a.click("Create")
	a.click("Editor")
	a.press("ctrl+a", "F1")
	a.waitValue("page", "rover-scripts")

	a.press("ctrl+f")
	a.write("scoring a point calls drive")
	a.press("Return")
	a.screenshot("manual")
	a.click("Copy")
	a.press("Escape", "ctrl+v", "ctrl+Return")
	a.waitFor("Transmitted 1")
}
