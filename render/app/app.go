package app

import (
	"regolith/engine"
	"regolith/engine/files"
	"regolith/render/arenas"
	"regolith/render/session"
	"regolith/render/sound"
	"regolith/render/ui"
	"regolith/render/ui/window"
	"regolith/render/viewer"
	"regolith/render/viewer/workshop"
)

// app holds what every screen shares. It is the ui.App of the screens, and the window.Program of the window.
type app struct {
	screens
	home        files.Home
	preferences preferences
	placement   window.Placement
	sound       *sound.Player
	interrupt   <-chan struct{}

	dropped []string
	// failures wait for a frame to be shown in.
	failures []error
	reading  reading
}

// resumer is a screen whose contents may have changed while it was covered.
type resumer interface{ resume() }

func newApp(home files.Home, options Options, speaker sound.Opener) *app {
	a := &app{home: home, preferences: readPreferences(home), sound: sound.NewPlayer(speaker)}
	a.sound.SetVolume(a.preferences.Settings.Loudness())
	a.placement = a.preferences.Window
	a.stack = []ui.Screen{newHome(a)}
	switch {
	case options.Mission != nil:
		a.enterMission(options.Mission)
	case options.Replay != "":
		a.Open(options.Replay)
	case options.Plan != nil && options.Drive:
		a.Drive(*options.Plan)
	case options.Plan != nil:
		a.Watch(*options.Plan)
	}
	a.applyChanges()
	return a
}

func (a *app) Frame(c *ui.Context) {
	select {
	case <-a.interrupt:
		a.interrupt = nil
		a.Quit()
	default:
	}
	for _, path := range a.dropped {
		a.open(c, path)
	}
	a.dropped = nil
	for _, failure := range a.failures {
		c.Fail(failure)
	}
	a.failures = nil

	c.HasManual = true
	c.Note("screen", a.top().Title())
	a.top().Frame(c, c.Bounds())
	a.askAboutUnsaved(c)
	switch {
	case c.Key("Esc"):
		a.Back()
	case a.unsaved == nil && c.ManualAsked():
		a.reading.toggle(c, a)
	case c.GlobalKey("F11", "Alt+Enter"):
		a.ToggleFullscreen()
	case c.GlobalKey(muteKey):
		a.switchMute(c)
	case c.Key(settingsKey):
		a.OpenSettings()
	case c.GlobalKey("Ctrl+Q"):
		a.Quit()
	}
	if c.Worked() {
		a.sound.Play(sound.Cue{Sound: sound.Press})
	}
	if a.applyChanges() {
		c.Reset()
		a.reading.resume(c, a.top())
	}
}

// close ends every screen. Work is saved here too, in case the window failed.
func (a *app) close() {
	if !a.done {
		a.leave(a.stack, func() {})
	}
	for len(a.stack) > 0 {
		a.pop()
	}
	a.sound.Close()
}

func (a *app) Back() {
	a.leaveTop(func() {
		// Reading the manual changes nothing.
		if screen, ok := a.top().(resumer); ok && a.top() != a.reading.covered {
			screen.resume()
		}
	})
}

// pushViewer shows a viewer, and returns its session, which has no game yet.
func (a *app) pushViewer(typing bool) *session.Session {
	parts, options := a.viewerParts(), a.workshopOptions()
	options.Typing = typing
	parts.Tools = append(parts.Tools, func(host *viewer.Host) viewer.Tool { return workshop.New(host, options) })
	screen := viewer.New(a, parts)
	a.Push(screen)
	return screen.Session()
}

func (a *app) viewerParts() viewer.Parts {
	parts := arenas.ViewerParts()
	parts.Sound = a.sound
	parts.Settings = &a.preferences.Settings
	return parts
}

func (a *app) workshopOptions() workshop.Options {
	return workshop.Options{Layout: a.preferences.Workshop, Remember: func(layout workshop.Layout) {
		a.remember(func(p *preferences) { p.Workshop = layout })
	}}
}

// edit is Watch with the keyboard in the editor.
func (a *app) edit(plan engine.Plan) { a.pushViewer(true).Play(plan) }

func (a *app) Watch(plan engine.Plan) { a.pushViewer(false).Play(plan) }

func (a *app) Drive(plan engine.Plan) { a.Watch(arenas.ByHand(plan)) }

func (a *app) Open(path string) { a.pushViewer(false).Open(path) }

func (a *app) Home() files.Home { return a.home }

func (a *app) ToggleFullscreen() { a.placement.Fullscreen = !a.placement.Fullscreen }
