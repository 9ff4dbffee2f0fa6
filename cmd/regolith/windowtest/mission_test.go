//go:build window

package windowtest

import (
	"strings"
	"testing"
)

func TestFromAFirstLaunchToStarsThatOutliveAKill(t *testing.T) {
	t.Parallel()
	a := launch{FirstLaunch: true}.start(t)
	a.waitFor("Just watch")
	a.click("Learn to play")
	a.waitFor("Drive with the arrow keys, or click")
	a.press("s", "p", "t")
	a.waitValue("goal Transmit a sample", "met")
	a.waitValue("goal Transmit 3 samples", "open")
	a.press(strings.Fields("Right Right Down Down Left Left s Right Right Right Right Up Up s p t")...)
	a.waitFor("Mission complete!")

	a.click("Next mission")
	a.waitFor("A program is a list of orders")
	a.click("Editor")
	a.press("ctrl+End", "Left", "Return")
	a.write("rover.transmit()")
	a.click("Run")
	a.waitFor("Mission complete!")
	a.until("the stars to be saved", func() bool { return strings.Count(a.run("missions"), "***") == 2 })
	_ = a.process.Process.Kill()
	<-a.exited

	a = launch{Home: a.Home, FirstLaunch: true}.start(t)
	a.waitFor("Round the corner")
	a.click("Campaign")
	a.waitValue("stars of Take the wheel", "3")
	a.waitValue("stars of One line of code", "3")
	a.click("One line of code")
	a.waitFor("rover.transmit()\n")
}
