//go:build window

package windowtest

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheWindowAndTheLastSetupAreRemembered(t *testing.T) {
	a := start(t)
	a.click("Infsabot setup")
	a.choose("Team A", "digger")
	a.click("Watch")
	a.resize(1010, 640)
	a.quit()

	again := launch{Home: a.Home, Display: a.display, AsLeft: true}.start(t)
	again.waitFor("digger v ")
	if size := again.report().Size; size.X != 1010 || size.Y != 640 {
		t.Errorf("the window came back as %v", size)
	}
}

func TestDamagedPreferencesDoNotStopTheApp(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "preferences.json"), []byte(`{"window": {"size": [`), 0o666); err != nil {
		t.Fatal(err)
	}
	a := launch{Home: home}.start(t)
	a.waitValue("screen", "Home")
	a.quit()
}
