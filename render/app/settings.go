package app

import (
	"fmt"
	"slices"

	"regolith/render/prefs"
	"regolith/render/sound"
	"regolith/render/ui"
	"regolith/render/ui/window"
)

// The keys that work on every screen.
const (
	muteKey     = "F7"
	settingsKey = "Ctrl+,"
)

// settingsScreen applies and keeps each choice as it is made.
type settingsScreen struct {
	app    *app
	scroll ui.Scroll
}

// OpenSettings implements ui.App.
func (a *app) OpenSettings() {
	if _, open := a.top().(*settingsScreen); !open {
		a.Push(&settingsScreen{app: a})
	}
}

// changeSettings makes a change, which must not depend on what the settings were: another copy of the app may have stored others.
func (a *app) changeSettings(change func(*prefs.Settings)) {
	a.remember(func(p *preferences) { change(&p.Settings) })
	a.sound.SetVolume(a.preferences.Settings.Loudness())
}

func (a *app) setMuted(muted bool) { a.changeSettings(func(s *prefs.Settings) { s.Muted = muted }) }

// switchMute answers the key, and says what it did, since silence may have other causes.
func (a *app) switchMute(c *ui.Context) {
	a.setMuted(!a.preferences.Settings.Muted)
	a.sound.Play(sound.Cue{Sound: sound.Press})
	if a.preferences.Settings.Muted {
		c.Status("Sound is off. " + c.KeyName(muteKey) + " turns it on.")
	} else {
		c.Status("Sound is on.")
	}
}

// Zoom implements window.Program.
func (a *app) Zoom() float64 { return float64(a.preferences.Settings.Size) / 100 }

func (*settingsScreen) Title() string { return "Settings" }

func (s *settingsScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("app.md#settings")
	const width, height = 86 * ui.Unit, 59 * ui.Unit
	c.TopBar(&r, s.app, s.Title())
	r = c.Panel(r.Inset(margin).Centred(width, height)).Pad(1.5*ui.Unit, 0)
	c.Pane(r, &s.scroll, func(column *ui.Rect) {
		s.showSound(c, column)
		s.showPicture(c, column)
		s.showPace(c, column)
	})
}

// settingRow shows a setting's name and a line about it, and returns the room for its control.
func settingRow(c *ui.Context, column *ui.Rect, name, about string) ui.Rect {
	row := column.CutTop(ui.Control)
	c.Text(row.TakeLeft(21*ui.Unit), name, ui.Strong)
	below := column.CutTop(3.5 * ui.Unit)
	c.Text(below.CutRight(row.W), about, ui.Small)
	column.CutTop(ui.Unit / 2)
	return row
}

func (s *settingsScreen) showSound(c *ui.Context, column *ui.Rect) {
	const step = 5
	a, now := s.app, s.app.preferences.Settings
	c.Section(column, "Sound")
	about := "Games, buttons and the hum of the arena."
	if a.sound.Failed() {
		about = "No speakers or headphones were found. Connect some, then start Regolith again."
	}
	row := settingRow(c, column, "Volume", about)
	c.Text(row.TakeRight(6*ui.Unit), fmt.Sprint(now.Volume, "%"), ui.Body.Right())
	if steps := now.Volume / step; c.Slider(row, "Volume", &steps, 0, 100/step) {
		a.changeSettings(func(s *prefs.Settings) {
			s.Volume = steps * step
			s.Muted = false
		})
		a.sound.Play(sound.Cue{Sound: sound.Sample})
	}
	row = settingRow(c, column, "Mute", c.KeyName(muteKey)+" does this on every screen.")
	if c.Toggle(row, ui.Button{Label: "Turn all sound off", KeyHint: muteKey}, &now.Muted) {
		a.setMuted(now.Muted)
	}
}

func (s *settingsScreen) showPicture(c *ui.Context, column *ui.Rect) {
	a, now := s.app, s.app.preferences.Settings
	c.Section(column, "Picture")
	about := "The size of words and buttons."
	if c.Bounds().W < window.MinWidth+1 || c.Bounds().H < window.MinHeight+1 {
		about = "This is the largest that fits. Make the window larger for more."
	}
	var names []string
	for _, size := range prefs.Sizes() {
		names = append(names, fmt.Sprint(size, "%"))
	}
	if chosen := slices.Index(prefs.Sizes(), now.Size); c.Tabs(settingRow(c, column, "Interface size", about), names, &chosen) {
		a.changeSettings(func(s *prefs.Settings) { s.Size = prefs.Sizes()[chosen] })
	}
	row := settingRow(c, column, "Motion", "No flashes or jolts, the camera cuts instead of gliding, and Home stands still.")
	if c.Toggle(row, ui.Button{Label: "Less motion and flashing"}, &now.Calm) {
		a.changeSettings(func(s *prefs.Settings) { s.Calm = now.Calm })
	}
}

func (s *settingsScreen) showPace(c *ui.Context, column *ui.Rect) {
	a, now := s.app, s.app.preferences.Settings
	c.Section(column, "Watching")
	about := fmt.Sprintf("A usual match takes about %d seconds. You can always change the speed as you watch.", now.Pace.Seconds())
	if now.Pace == prefs.Fixed {
		about = "Every game starts at the speed below."
	}
	names := []string{"Relaxed", "About a minute", "Quick", "A fixed speed"}
	if chosen := slices.Index(prefs.Paces(), now.Pace); c.Tabs(settingRow(c, column, "Pace", about), names, &chosen) {
		a.changeSettings(func(s *prefs.Settings) { s.Pace = prefs.Paces()[chosen] })
	}
	if now.Pace != prefs.Fixed {
		return
	}
	row := column.CutTop(ui.Control)
	c.Text(row.TakeLeft(21*ui.Unit), "Turns a second", ui.Strong)
	names = nil
	for _, speed := range prefs.Speeds() {
		names = append(names, fmt.Sprint(speed))
	}
	if chosen := slices.Index(prefs.Speeds(), now.Speed); c.Tabs(row, names, &chosen) {
		a.changeSettings(func(s *prefs.Settings) { s.Speed = prefs.Speeds()[chosen] })
	}
}
