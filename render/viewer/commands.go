package viewer

import (
	"cmp"
	"slices"

	"regolith/engine/timeline"
	"regolith/render/ui"
)

// command is one thing that the user can do, by its key or by its button.
type command struct {
	label string
	icon  ui.Icon
	// key is the one that is named. The command also answers to those in also.
	key  string
	also []string
	// tip says more than the label, if there is more to say.
	tip          string
	on, disabled bool
	// do is nil for a key that the app or the widget kit handles.
	do func()
}

type commandGroup struct {
	name     string
	commands []command
}

// commandSet is every command as it stands in one frame.
type commandSet struct {
	play, back, on, previousEvent, nextEvent, slower, faster command
	restart, nextSeed, keepPlaying, save, export             command
	panels, fullscreen, help                                 command

	camera, layers, driving []command
	arena                   commandGroup
	// These have no button of their own, since the mouse does the same in other ways.
	seeking, panning, others []command
	isDriving                bool
}

// toggle returns the command of a switch.
func toggle(label string, icon ui.Icon, key, tip string, on *bool) command {
	return command{label: label, icon: icon, key: key, tip: tip, on: *on, do: func() { *on = !*on }}
}

func (v *viewer) commands() *commandSet {
	s := &commandSet{
		camera: v.cameraCommands(), panning: v.stage.panCommands(), layers: v.game.layers(), arena: v.game.actions(),
		driving: v.drivingCommands(), isDriving: v.game.driving(),
	}
	v.addPlayback(s)
	v.addGame(s)
	return s
}

func (v *viewer) addPlayback(s *commandSet) {
	head := &v.head
	atStart, atEnd := head.Turn() == 0, head.atEnd()
	s.play = command{label: "Play", icon: ui.IconPlay, key: "Space", do: func() {
		head.playOrPause()
		v.holdIfPaused()
	}}
	if head.Playing {
		s.play.label = "Pause"
		s.play.icon = ui.IconPause
	}
	s.back = command{
		label:    "One turn back",
		icon:     ui.IconStepBack,
		key:      "Left",
		disabled: atStart,
		do:       func() { head.jump(head.Turn() - 1) },
	}
	s.on = command{label: "One turn forward", icon: ui.IconStepOn, key: "Right", disabled: atEnd, do: head.stepOn}
	s.slower = command{
		label:    "Slower",
		icon:     ui.IconMinus,
		key:      "Down",
		disabled: head.Speed == speeds[0],
		do:       func() { head.changeSpeed(-1) },
	}
	s.faster = command{
		label:    "Faster",
		icon:     ui.IconPlus,
		key:      "Up",
		disabled: head.Speed == timeline.Fastest,
		do:       func() { head.changeSpeed(1) },
	}

	past, _ := head.eventsTo(head.Turn() - 1)
	_, coming := head.eventsTo(head.Turn())
	s.previousEvent = command{
		label:    "Previous event",
		icon:     ui.IconPrevious,
		key:      "[",
		disabled: len(past) == 0,
		do:       func() { v.visit(past[len(past)-1]) },
	}
	s.nextEvent = command{label: "Next event", icon: ui.IconNext, key: "]", disabled: len(coming) == 0, do: func() { v.visit(coming[0]) }}
	const leap = 50
	s.seeking = []command{
		{label: "50 turns back", key: ",", do: func() { head.seek(head.Turn() - leap) }},
		{label: "50 turns forward", key: ".", do: func() { head.seek(head.Turn() + leap) }},
		{label: "Go to the start", key: "Home", do: func() { head.seek(0) }},
		{label: "Go to the end", key: "End", do: func() { head.seek(theEnd) }},
	}
}

func (v *viewer) addGame(s *commandSet) {
	s.restart = command{label: "Restart", icon: ui.IconRestart, key: "R", tip: "The same game from the start", do: v.restart}
	s.nextSeed = command{
		label: "Next seed",
		icon:  ui.IconDice,
		key:   "N",
		tip:   "A new game with the next seed",
		do:    func() { v.start(nextSeed(v.plan)) },
	}
	s.keepPlaying = command{
		label: "Keep playing", icon: ui.IconLoop, key: "K", tip: "Keep playing: one game after another, on changing maps",
		on: v.keepPlaying, disabled: byHand(v.plan), do: func() {
			v.keepPlaying = !v.keepPlaying
			v.game.resultClosed = false
		},
	}
	s.save = command{label: "Save", icon: ui.IconSave, key: "Ctrl+S", tip: "Save to Saved games", do: v.saveNow}
	s.export = command{
		label: "Export",
		icon:  ui.IconExport,
		key:   "Ctrl+E",
		tip:   "Export a picture, an animation or the figures",
		do:    v.beginExport,
	}
	s.panels = command{label: "Show or hide the panels", icon: iconPanels, key: "I", do: func() { v.panels.hidden = !v.panels.hidden }}
	s.fullscreen = command{label: "Full screen", icon: ui.IconFullscreen, key: "F11", do: v.app.ToggleFullscreen}
	s.help = command{label: "Keys", icon: ui.IconHelp, key: "?", also: []string{"F1"}, do: func() { v.helping = true }}
	s.others = append(v.tabCommands(),
		command{label: "Load the files again", key: "F5", disabled: v.watcher == nil, do: v.reload},
		command{label: "Go from button to button", key: "Tab"},
		command{label: "Close, deselect or go back", key: "Esc"})
}

// groups returns the commands whose keys work now, as the page of help lists them.
func (s *commandSet) groups() []commandGroup {
	first := commandGroup{name: "Driving", commands: s.driving}
	if !s.isDriving {
		first = commandGroup{
			name:     "Playback",
			commands: slices.Concat([]command{s.play, s.on, s.back, s.faster, s.slower, s.nextEvent, s.previousEvent}, s.seeking),
		}
	}
	return []commandGroup{
		first,
		{name: "Camera", commands: slices.Concat(s.camera, s.panning)},
		{name: "Board", commands: s.layers},
		{name: "Game", commands: []command{s.restart, s.nextSeed, s.keepPlaying, s.save, s.export}},
		{name: "Window", commands: slices.Concat([]command{s.help, s.fullscreen, s.panels}, s.others)},
		s.arena,
	}
}

// listen does the command whose key was pressed. A disabled one still uses its key up, or an
// arrow at the end of the game would start to move the focus.
func (v *viewer) listen(c *ui.Context, commands []command) {
	for _, cmd := range commands {
		if cmd.do != nil && (c.Key(cmd.key) || c.Key(cmd.also...)) && !cmd.disabled {
			v.chosen = cmd.do
		}
	}
}

func (cmd command) button(kind ui.Kind) ui.Button {
	return ui.Button{
		Label: cmd.label, Icon: cmd.icon, KeyHint: cmd.key, Tip: cmd.tip, Kind: kind,
		On: cmd.on, Disabled: cmd.disabled, ID: cmp.Or(cmd.key, cmd.label),
	}
}

// showButton shows a command's button, with its label.
func (v *viewer) showButton(c *ui.Context, r ui.Rect, cmd command, kind ui.Kind) {
	if c.Button(r, cmd.button(kind)) {
		v.chosen = cmd.do
	}
}

// showIcon shows a command's button without its label.
func (v *viewer) showIcon(c *ui.Context, r ui.Rect, cmd command, kind ui.Kind) {
	if c.IconButton(r, cmd.button(kind)) {
		v.chosen = cmd.do
	}
}

// showButtons shows buttons side by side, sharing out a row by the lengths of their labels.
func (v *viewer) showButtons(c *ui.Context, row ui.Rect, first ui.Kind, commands ...command) {
	const gap = ui.Unit / 2
	spare := row.W + gap
	for _, cmd := range commands {
		spare -= c.ButtonWidth(cmd.button(first)) + gap
	}
	for _, cmd := range commands {
		v.showButton(c, row.CutLeft(c.ButtonWidth(cmd.button(first))+spare/float64(len(commands))), cmd, first)
		row.CutLeft(gap)
		first = ui.Plain
	}
}

func (v *viewer) restart() {
	if v.game.hand != nil {
		v.takeOver(0)
		return
	}
	v.head.seek(0)
	v.head.Playing = true
	v.stage.still = false
	v.stage.director.Reset()
}

// visit goes to an event, and makes sure that it is in view.
func (v *viewer) visit(event timeline.Event) {
	v.head.seek(event.Turn)
	v.stage.reveal(event.At)
}
