//go:build window

package windowtest

import (
	"strconv"
	"testing"
)

func TestAMatchIsSavedAndReopenedAtTheSamePosition(t *testing.T) {
	a := start(t)
	a.click("Infsabot setup")
	a.fill("Seed", "7")
	a.fill("Size of the board", "30")
	a.click("Watch")
	a.find("Timeline")
	a.until("the match to begin", func() bool { return a.value("turn") != "0" })
	a.click("Pause")

	paused, _ := strconv.Atoi(a.value("turn"))
	a.press("Right")
	a.waitValue("turn", strconv.Itoa(paused+1))
	a.click("One turn forward")
	a.press("Left")
	a.waitValue("turn", strconv.Itoa(paused+1))

	a.clickAt(a.within("Timeline", 0.5, 0.7))
	a.until("the seek", func() bool { return a.value("turn") != strconv.Itoa(paused+1) })
	a.press("Home", "period", "Right")
	a.waitValue("turn", "51")
	position := a.value("position")
	a.press("Right")
	if a.value("position") == position {
		t.Fatal("two turns have the same digest")
	}
	a.press("ctrl+s")
	a.waitFor("Saved as")
	a.quit()

	a = launch{Home: a.Home, Display: a.display}.start(t)
	a.click("Saved games")
	a.waitFor("seed 7")
	a.click("Open")
	a.find("Timeline")
	a.waitValue("turn", "52")
	a.press("Left")
	a.waitValue("turn", "51")
	if got := a.value("position"); got != position {
		t.Errorf("turn 51 was %s and is now %s", position, got)
	}
}
