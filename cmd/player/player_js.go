package main

import (
	"syscall/js"

	"regolith/render/archive"
	"regolith/render/prefs"
	"regolith/render/sound"
	"regolith/render/sound/speaker"
	"regolith/render/ui"
	"regolith/render/ui/window"
	"regolith/render/viewer"
)

const (
	iconSpeaker ui.Icon = "F 3 9 7 9 12 4.5 12 19.5 7 15 3 15"
	iconSound           = iconSpeaker + "; L 15.5 9.5 16.5 12 15.5 14.5; L 18.5 6.5 20.5 9.5 20.5 14.5 18.5 17.5"
	iconSilence         = iconSpeaker + "; L 16 9.5 21 14.5; L 21 9.5 16 14.5"
	iconAbout   ui.Icon = "O 12 12 9; L 12 11 12 16.5; D 12 7.5 1.3"
)

// player is the window.Program: a viewer, and nothing around it.
type player struct {
	page      js.Value
	viewer    *viewer.Viewer
	settings  prefs.Settings
	sound     *sound.Player
	placement window.Placement
	uncovered bool
}

func newPlayer(page js.Value) *player {
	p := &player{page: page, settings: prefs.Defaults(), sound: sound.NewPlayer(speaker.Open)}
	// Nobody wants a page to make a noise unasked.
	p.settings.Muted = true
	p.settings.Calm = js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool()
	p.viewer = viewer.NewAlone(viewer.Parts{NewView: archive.NewView, Sound: p.sound, Settings: &p.settings}, p.commands)
	return p
}

func (p *player) soundCommand() viewer.Command {
	command := viewer.Command{Label: "Turn the sound off", Icon: iconSound, Key: "F7", Do: func() {
		p.settings.Muted = !p.settings.Muted
		p.sound.SetVolume(p.settings.Loudness())
		p.sound.Play(sound.Cue{Sound: sound.Press})
	}}
	if p.settings.Muted {
		command.Label = "Turn the sound on"
		command.Icon = iconSilence
	}
	return command
}

func (p *player) commands() []viewer.Command {
	all := []viewer.Command{{Label: "About this page", Icon: iconAbout, Key: "F2", Do: func() { p.page.Call("showAbout") }}}
	if p.page.Get("hasSound").Bool() {
		all = append(all, p.soundCommand())
	}
	// An iPhone has no full screen for pages.
	if js.Global().Get("document").Get("fullscreenEnabled").Truthy() {
		all = append(all, viewer.Command{Label: "Full screen", Icon: ui.IconFullscreen, Key: "F11", Do: func() {
			p.placement.Fullscreen = !p.placement.Fullscreen
		}})
	}
	return all
}

func (p *player) Frame(c *ui.Context) {
	p.viewer.Frame(c, c.Bounds())
	if !p.uncovered && !p.viewer.Session().Loading() {
		p.uncovered = true
		p.page.Call("uncover")
	}
}

func (p *player) Title() string { return p.viewer.Title() }

func (*player) Zoom() float64 { return 1 }

// The browser opens files and closes the page by itself.

func (*player) Drop(string) {}

func (*player) Quit() {}

func (*player) Done() bool { return false }
