//go:build window

package windowtest

import (
	"image"
	"os/exec"
	"testing"
)

// The X server's codes for keys, by their names on a US keyboard.
const (
	key2, key5, keyE, keyR, keyS, keyM = "11", "14", "26", "27", "39", "58"
	keyLeftBracket, keyCtrl, keyAltGr  = "34", "37", "108"
)

func (a *app) useLayout(name string) {
	a.t.Helper()
	// The server forgets a layout that is set before xdotool's keyboard has first been used.
	a.xdotool("key", "shift")
	a.execute(exec.Command("setxkbmap", name))
}

func TestKeysWorkUnderOtherLayouts(t *testing.T) {
	a := start(t)
	for layout, typed := range map[string]string{"ru": "ук", "gr": "ερ"} {
		a.useLayout(layout)
		a.press(keyM)
		a.find("Pen")
		a.press(keyR)
		a.waitValue("Box", "true")
		a.press(keyCtrl + "+" + keyS)
		a.find("File name")
		a.press(keyE, keyR)
		a.waitValue("File name", typed)
		a.press("Escape", "Escape")
		a.waitValue("screen", "Home")
	}

	a.useLayout("fr")
	a.click("Map editor")
	a.press(key2)
	a.waitValue("Empty", "true")
	a.press(keyCtrl + "+" + keyS)
	a.press(key2, keyAltGr+"+"+key5)
	a.send(1, "key", keyLeftBracket, keyE) // A dead key, and its letter.
	a.waitValue("File name", "é[ê")
}

func TestTheWindowFitsASmallScreenAtALargeScale(t *testing.T) {
	for _, screen := range []image.Point{{X: 1920, Y: 1080}, {X: 1366, Y: 768}} {
		a := launch{Display: startDisplay(t, screen.X, screen.Y), Scale: 2, AsLeft: true}.start(t)
		size := a.report().Size
		if size.X > screen.X || size.Y > screen.Y-80 {
			t.Errorf("on a screen of %v the window is %v", screen, size)
		}
		for _, label := range []string{"Evolve", "Quit", "Watch this"} {
			if box := a.find(label).Box; box.Dy() < 32 || !box.In(image.Rectangle{Max: size}) {
				t.Errorf("in a window of %v, %s is at %v", size, label, box)
			}
		}
		a.quit()
	}
}
