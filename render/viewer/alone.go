package viewer

import (
	"slices"

	"regolith/render/ui"
)

// NewAlone returns a viewer with no app around it, which only watches the one game that its Session is given.
// own returns the commands that stand where Settings and Full screen would.
func NewAlone(parts Parts, own func() []Command) *Viewer {
	v := New(nil, parts)
	v.own = own
	return v
}

// Alone reports that there is no App, and that the game can't be saved, changed or followed by another.
func (h *Host) Alone() bool { return h.App == nil }

// cutTopBar shows the title, after a way back if there is one, and returns the room that is left.
func (h *Host) cutTopBar(c *ui.Context, r *ui.Rect, title string, buttons int) ui.Rect {
	if !h.Alone() {
		return c.TopBar(r, h.App, title)
	}
	bar := c.EmptyTopBar(r)
	bar.CutLeft(ui.Unit / 2)
	room, style := bar.W-float64(buttons)*(ui.Control+Tight)-2*ui.Unit, ui.Heading
	if c.Measure(title, style) > room {
		style = ui.Strong
	}
	c.Text(bar.TakeLeft(min(c.Measure(title, style), room)), title, style)
	return bar
}

// onOffer leaves out the commands that this viewer doesn't have, which are zero.
func onOffer(commands ...Command) []Command {
	return slices.DeleteFunc(slices.Clone(commands), func(cmd Command) bool { return cmd.Label == "" })
}
