package app

import (
	"testing"
	"time"

	"regolith/engine/files"
	"regolith/render/prefs"
)

func TestSettingsAreKeptAndTwoCopiesKeepEachOthers(t *testing.T) {
	one := open(t)
	other := openAt(t, one.app.home)
	one.Click("Settings")
	one.Click("150%")
	one.Click("A fixed speed")
	one.Click("60")
	other.Press("Ctrl+,", "Ctrl+,")
	other.Click("Less motion and flashing")
	other.Press("Esc", "F7")
	other.expectScreen("Home")
	one.Click("Quick")
	want := prefs.Settings{Volume: 70, Muted: true, Size: 150, Calm: true, Pace: prefs.Quick, Speed: 60}
	if got := readPreferences(one.app.home).Settings; got != want {
		t.Errorf("the settings are %+v", got)
	}
	if one.app.Zoom() != 1.5 || other.app.sound.Audible() {
		t.Error("a setting wasn't applied at once")
	}
}

func TestOldAndOddPreferencesGetTheDefaultSettings(t *testing.T) {
	const released = `"window": {"size": {"X": 1010, "Y": 640}, "maximised": false, "fullscreen": false}, "setups": {}`
	for _, settings := range []string{``, `, "settings": null`, `, "settings": {"volume": 900, "size": 0, "pace": "warp", "speed": -1}`} {
		home := files.Home(t.TempDir())
		write(t, home.Path(preferencesFile), "{"+released+settings+"}")
		if got := readPreferences(home); got.Settings != prefs.Defaults() || got.Window.Size.X != 1010 {
			t.Errorf("with %q the preferences are %+v", settings, got)
		}
	}
}

func TestTheViewerLeadsToSettingsAndBack(t *testing.T) {
	s := open(t)
	s.Press("W")
	s.WaitFor("Timeline")
	s.Click("Settings")
	s.expectScreen("Settings")
	s.Click("Quick")
	s.Press("Esc")
	s.expectScreen("champion")
	s.Node("Auto")
	s.Node("7/s") // twice the usual speed of the opening
	s.Press("?", "F7")
	s.WaitFor("Sound is off")
	s.Press("F7")
	if s.Shows("Sound is off") || s.app.preferences.Settings.Muted {
		t.Error("the sound is still said to be off")
	}
}

func TestLessMotionStillsHome(t *testing.T) {
	s := open(t)
	s.app.changeSettings(func(s *prefs.Settings) { s.Calm = true })
	s.WaitFor("Watch this")
	featured := &s.app.top().(*homeScreen).featured
	turn := featured.clock.Turn()
	s.Tick(time.Second)
	if featured.clock.Turn() != turn || s.Animating() {
		t.Error("the match behind the menu moves")
	}
}
