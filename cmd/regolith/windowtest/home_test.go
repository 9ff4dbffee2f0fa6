//go:build window

package windowtest

import "testing"

func TestTheWindowOpensAtHomeAndCloses(t *testing.T) {
	a := start(t)
	a.waitValue("screen", "Home")
	a.press("Tab", "a")
	a.click("Regolith")
	a.screenshot("home")
	a.quit()
}
