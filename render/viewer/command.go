package viewer

import (
	"cmp"

	"regolith/render/ui"
)

// Command is one thing that the user can do, by its key or by its button.
type Command struct {
	Label string
	Icon  ui.Icon
	// Key is the one that is named. The command also answers to those in Also.
	Key  string
	Also []string
	// Tip says more than the label, if there is more to say.
	Tip          string
	On, Disabled bool
	// Do is nil for a key that the app or the widget kit handles.
	Do func()
}

// Group is some commands under a heading, as the page of help lists them.
type Group struct {
	Name     string
	Commands []Command
}

// Toggle returns the command of a switch.
func Toggle(label string, icon ui.Icon, key, tip string, on *bool) Command {
	return Command{Label: label, Icon: icon, Key: key, Tip: tip, On: *on, Do: func() { *on = !*on }}
}

// Button returns how the command looks.
func (cmd Command) Button(kind ui.Kind) ui.Button {
	return ui.Button{
		Label: cmd.Label, Icon: cmd.Icon, KeyHint: cmd.Key, Tip: cmd.Tip, Kind: kind,
		On: cmd.On, Disabled: cmd.Disabled, ID: cmp.Or(cmd.Key, cmd.Label),
	}
}

// Actions holds what the user did in this frame. That waits for the frame's end, since it may change the game.
type Actions struct{ chosen func() }

// Choose has something done at the end of the frame.
func (a *Actions) Choose(do func()) { a.chosen = do }

func (a *Actions) doChosen() {
	if chosen := a.chosen; chosen != nil {
		a.chosen = nil
		chosen()
	}
}

// listen does the command whose key was pressed. A disabled one still uses its key up, or an
// arrow at the end of the game would start to move the focus.
func (a *Actions) listen(c *ui.Context, commands []Command) {
	for _, cmd := range commands {
		if cmd.Do != nil && (c.Key(cmd.Key) || c.Key(cmd.Also...)) && !cmd.Disabled {
			a.Choose(cmd.Do)
		}
	}
}

// ShowButton shows a command's button, with its label.
func (a *Actions) ShowButton(c *ui.Context, r ui.Rect, cmd Command, kind ui.Kind) {
	if c.Button(r, cmd.Button(kind)) {
		a.Choose(cmd.Do)
	}
}

// ShowIcon shows a command's button without its label.
func (a *Actions) ShowIcon(c *ui.Context, r ui.Rect, cmd Command, kind ui.Kind) {
	if c.IconButton(r, cmd.Button(kind)) {
		a.Choose(cmd.Do)
	}
}

// ShowButtons shows buttons side by side, sharing out a row by the lengths of their labels. All but the first are plain.
func (a *Actions) ShowButtons(c *ui.Context, row ui.Rect, first ui.Kind, commands ...Command) {
	const gap = ui.Unit / 2
	commands = onOffer(commands...)
	spare := row.W + gap
	for _, cmd := range commands {
		spare -= c.ButtonWidth(cmd.Button(first)) + gap
	}
	kind := first
	for _, cmd := range commands {
		a.ShowButton(c, row.CutLeft(c.ButtonWidth(cmd.Button(kind))+spare/float64(len(commands))), cmd, kind)
		row.CutLeft(gap)
		kind = ui.Plain
	}
}
