package viewer

import (
	"slices"

	"regolith/engine/timeline"
	"regolith/render/ui"
)

// commandSet is every command as it stands in one frame.
type commandSet struct {
	ViewCommands
	playback

	restart, nextSeed, keepPlaying, save Command
	panels, fullscreen, settings, help   Command
	code, guide                          Group
	tools, camera, own                   []Command
	// These have no button of their own, since the mouse does the same in other ways.
	panning, others []Command
}

// playback holds the commands that move the playhead.
type playback struct {
	play, back, on, previousEvent, nextEvent, slower, faster Command
	pace, highlights                                         Command
	seeking                                                  []Command
}

func playbackCommands(host *Host) playback {
	const leap = 50
	head := &host.Head
	past, _ := head.eventsTo(head.Turn() - 1)
	_, coming := head.eventsTo(head.Turn())
	all := playback{
		play: Command{Label: "Play", Icon: ui.IconPlay, Key: "Space", Do: func() {
			head.playOrPause()
			host.HoldCamera()
		}},
		back: Command{Label: "One turn back", Icon: ui.IconStepBack, Key: "Left", Disabled: head.Turn() == 0, Do: head.stepBack},
		on:   Command{Label: "One turn forward", Icon: ui.IconStepOn, Key: "Right", Disabled: head.AtEnd(), Do: head.stepOn},
		slower: Command{
			Label:    "Slower",
			Icon:     ui.IconMinus,
			Key:      "Down",
			Disabled: head.Speed == speeds[0],
			Do:       func() { head.changeSpeed(-1) },
		},
		faster: Command{
			Label:    "Faster",
			Icon:     ui.IconPlus,
			Key:      "Up",
			Disabled: head.Speed == timeline.Fastest,
			Do:       func() { head.changeSpeed(1) },
		},
		pace: Command{Label: "Automatic pace", Key: "A", On: head.pacing.automatic, Do: head.switchPace},
		highlights: Command{
			Label: "Highlights", Icon: iconHighlights, Key: "S", Tip: "Highlights: the whole game in 20 seconds",
			On: head.reel.on(), Do: func() {
				head.switchHighlights()
				host.Stage.directed = true
				host.Stage.Following = false
			},
		},
		previousEvent: Command{Label: "Previous event", Icon: ui.IconPrevious, Key: "[", Disabled: len(past) == 0, Do: func() {
			host.visit(past[len(past)-1])
		}},
		nextEvent: Command{
			Label: "Next event",
			Icon:  ui.IconNext,
			Key:   "]",
			// That none is to come would tell of the future.
			Disabled: len(coming) == 0 && head.sawEnd(),
			Do: func() {
				if len(coming) > 0 {
					host.visit(coming[0])
				} else {
					head.Seek(head.recording.Turns())
				}
			},
		},
		seeking: []Command{
			{Label: "50 turns back", Key: ",", Do: func() { head.leap(-leap) }},
			{Label: "50 turns forward", Key: ".", Do: func() { head.leap(leap) }},
			{Label: "Go to the start", Key: "Home", Do: func() { head.Seek(0) }},
			{Label: "Go to the end", Key: "End", Do: func() { head.Seek(TheEnd) }},
		},
	}
	if host.Guide != nil {
		all.pace = Command{}
		all.highlights = Command{}
	}
	if head.Playing {
		all.play.Label = "Pause"
		all.play.Icon = ui.IconPause
	}
	return all
}

func (v *Viewer) commands() *commandSet {
	host := v.host
	s := &commandSet{
		ViewCommands: v.host.View.Commands(),
		playback:     playbackCommands(host),
		camera:       host.Stage.cameraCommands(),
		panning:      host.Stage.panCommands(),
	}
	s.restart = Command{Label: "Restart", Icon: ui.IconRestart, Key: "R", Tip: "The same game from the start", Do: v.restart}
	if s.Restart != nil {
		s.restart.Do = s.Restart
	}
	for _, tool := range v.tools {
		s.tools = append(s.tools, tool.Command())
	}
	if host.Code != nil {
		s.code = host.Code.Commands()
	}
	s.panels = Command{Label: "Show or hide the panels", Icon: iconPanels, Key: "I", Do: host.togglePanels}
	s.Layers = append(s.Layers, v.legend.command())
	s.help = Command{Label: "Keys", Icon: ui.IconHelp, Key: "?", Do: func() { v.help.open = true }}
	s.others = pageCommands(host)
	if host.Alone() {
		s.own = v.own()
	} else {
		v.addAppCommands(s)
	}
	s.others = append(
		s.others,
		Command{Label: "Go from button to button", Key: "Tab"},
		Command{Label: "Close, deselect or go back", Key: "Esc"},
	)
	return s
}

// addAppCommands adds those that need an app around the viewer.
func (v *Viewer) addAppCommands(s *commandSet) {
	host := v.host
	s.nextSeed = Command{Label: "Next seed", Icon: ui.IconDice, Key: "N", Tip: "A new game with the next seed", Do: func() {
		host.Session.Play(nextSeed(host.Session.Plan))
	}}
	s.keepPlaying = Command{
		Label: "Keep playing", Icon: ui.IconLoop, Key: "K", Tip: "Keep playing: one game after another, on changing maps",
		On: v.series.on, Disabled: host.Manual, Do: func() {
			v.series.on = !v.series.on
			host.resultClosed = false
		},
	}
	s.save = Command{Label: "Save", Icon: ui.IconSave, Key: "Ctrl+S", Tip: "Save to Saved games", Do: v.saveHere}
	s.fullscreen = Command{Label: "Full screen", Icon: ui.IconFullscreen, Key: "F11", Do: host.App.ToggleFullscreen}
	s.settings = Command{Label: "Settings", Icon: ui.IconCog, Key: "Ctrl+,", Do: host.App.OpenSettings}
	s.others = append(s.others,
		Command{Label: "Load the files again", Key: "F5", Disabled: !host.Session.HasFiles(), Do: host.Reload},
		Command{Label: "Sound off or on", Key: "F7"})
}

// groups returns the commands whose keys work now, as the page of help lists them.
func (s *commandSet) groups() []Group {
	first := Group{
		Name: "Playback",
		Commands: slices.Concat(
			[]Command{s.play, s.on, s.back, s.faster, s.slower, s.pace, s.highlights, s.nextEvent, s.previousEvent},
			s.seeking,
		),
	}
	if s.Controls != nil {
		first = s.Controls.Group
	}
	game := Group{Name: "Game", Commands: slices.Concat([]Command{s.restart, s.nextSeed, s.keepPlaying, s.save}, s.tools)}
	window := Group{Name: "Window", Commands: []Command{s.help, s.settings, s.fullscreen}}
	if s.guide.Name == "" {
		window.Commands = slices.Concat(window.Commands, []Command{s.panels}, s.own, s.others)
	} else {
		game = Group{Name: s.guide.Name, Commands: append([]Command{s.restart}, s.guide.Commands...)}
	}
	camera := Group{Name: "Camera", Commands: slices.Concat(s.camera, s.panning)}
	groups := []Group{first, camera, {Name: "Board", Commands: s.Layers}, game, window, s.Own}
	if len(s.code.Commands) > 0 {
		groups = append(groups, s.code)
	}
	for i := range groups {
		groups[i].Commands = onOffer(groups[i].Commands...)
	}
	return groups
}

func (v *Viewer) restart() {
	host := v.host
	host.Head.Seek(0)
	host.Head.Playing = true
	host.Stage.still = false
	host.Stage.director.Reset()
}

// saveHere saves the game to open again at this turn, or from its end at its start.
func (v *Viewer) saveHere() {
	bookmark := v.host.Head.Turn()
	if v.host.Head.AtEnd() {
		bookmark = 0
	}
	v.Session().Save(bookmark)
}
