package wasm

import (
	"regolith/engine/wasm"
	"regolith/infsabot"
)

// robot is the game's side of one decision.
type robot struct {
	view         *infsabot.View
	action       infsabot.Action
	drive, child openDrive
	printed      bool
	// found is room for the squares of a list.
	found []infsabot.Glimpse
}

func (r *robot) become(view *infsabot.View) {
	r.view = view
	r.printed = false
	r.action = infsabot.Action{}
	r.drive.reset(view.Drive())
	r.child.reset(infsabot.Drive{})
}

// conclude rewrites the robot's drive, and returns its action.
func (r *robot) conclude() infsabot.Action {
	r.view.SetDrive(r.drive.pack())
	if r.action.Kind == infsabot.Spawn {
		r.action.Drive = r.child.pack()
	}
	return r.action
}

// Print adds a line to the bot's log.
func (r *robot) Print(line string) {
	r.printed = true
	r.view.Print(line)
}

func (r *robot) describe(c *wasm.Call) {
	v := r.view
	east, north := v.Place()
	c.WriteLongs(0, v.Material(), v.HP(), v.Age(), int(v.Appearance()), east, north, v.Messages().Len(), v.NewMessages().Len())
}

func (r *robot) random(c *wasm.Call) { c.Return(r.view.Random(c.Count(0))) }

func (r *robot) message(c *wasm.Call) {
	const index, details, text = 0, 1, 2
	inbox := r.view.Messages()
	if c.Unsigned(index) >= inbox.Len() {
		c.Fail("there is no message %d; the robot has %d", c.Int(index), inbox.Len())
	}
	letter := inbox.At(c.Int(index))
	c.WriteLongs(details, int(letter.Direction), letter.Age)
	c.ReturnText(text, letter.Text)
}

func (r *robot) act(c *wasm.Call) {
	const kind, dir, amount, appearance, text = 0, 1, 2, 3, 4
	if c.Unsigned(kind) > int(infsabot.Spawn) {
		c.Fail("%d is no kind of action", c.Int(kind))
	}
	r.action = infsabot.Action{
		Kind:       infsabot.Kind(c.Int(kind)),
		Dir:        c.Dir(dir),
		Amount:     c.Long(amount),
		Appearance: appearanceIn(c, appearance),
		Text:       c.Text(text),
	}
}

func appearanceIn(c *wasm.Call, arg int) infsabot.Appearance {
	return infsabot.Appearance(c.Unsigned(arg)) & infsabot.AllColourBits
}

func (r *robot) mark(c *wasm.Call) { r.view.Mark(c.Int(0), c.Int(1), c.Colour(2)) }

func (r *robot) line(c *wasm.Call) { r.view.Line(c.Int(0), c.Int(1), c.Int(2), c.Int(3), c.Colour(4)) }

func (r *robot) label(c *wasm.Call) { r.view.Label(c.Text(0), c.Colour(2)) }
