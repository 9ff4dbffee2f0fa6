package ui

import "slices"

// This file has what a widget outside the package needs in order to take keys and text.

// Custom makes r a stop of the Tab key for a widget that the caller paints and works. It takes the
// wheel, and a press gives it the focus. Its kind, label and value go into the outline.
func (c *Context) Custom(r Rect, kind, label, value string, keys Claim) Handle {
	c.describe(kind, label, value, r, false)
	h := c.controlOf(region{rect: r, focusable: true, wheel: true}, label, keys)
	if h.Pressed {
		c.focus.on = h.id
		h.Focused = true
	}
	return h
}

// Claimed returns the key that was pressed, if h has the focus and claims it, and uses the press up.
func (c *Context) Claimed(h Handle) (Input, bool) {
	in := c.in
	return in, h.Focused && c.this.claim.covers(in) && c.take(in.Key)
}

// Repeats reports whether the focused widget wants a key to repeat while it is held.
func (c *Context) Repeats(key string) bool { return slices.Contains(c.this.claim.Repeat, key) }

// SetCaret says where typing goes, so that an input method can put its list of choices there.
func (c *Context) SetCaret(r Rect) { c.this.caret = r }

// Caret returns what the last frame gave to SetCaret, and whether the focused widget takes typing.
func (c *Context) Caret() (Rect, bool) { return c.this.caret, c.this.claim.Typing }

// Composition returns the text that an input method is making, to be shown at the caret.
func (c *Context) Composition() string { return c.in.Composition }

// Overlay puts painting off until the rest of the screen is done, so that it lies on top, unclipped.
func (c *Context) Overlay(paint func()) { c.later = append(c.later, paint) }
