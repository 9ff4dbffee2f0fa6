package app

import (
	"regolith/render/help"
	"regolith/render/ui"
)

// reading opens the manual over any screen, and gives that screen back as it was.
type reading struct {
	manual *help.Screen // nil until it is first asked for
	// covered is the screen under it, and attention where the user was on that.
	covered   ui.Screen
	attention ui.Attention
}

// toggle opens the manual at the frame's topic, or closes it.
func (r *reading) toggle(c *ui.Context, a *app) {
	if r.manual == nil {
		r.manual = help.New(a)
	}
	if a.top() == r.manual {
		a.Back()
		return
	}
	r.covered = a.top()
	r.attention = c.Attention()
	r.manual.TurnTo(c.Topic())
	a.Push(r.manual)
}

// resume is called when another screen has come to the top.
func (r *reading) resume(c *ui.Context, top ui.Screen) {
	if top == r.covered {
		c.Restore(r.attention)
		r.covered = nil
	}
}
