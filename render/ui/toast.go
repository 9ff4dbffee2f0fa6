package ui

import (
	"slices"
	"time"
)

const mostToasts = 3

type toast struct {
	text   string
	failed bool
	until  time.Duration
}

// Toast shows a piece of news for a few seconds.
func (c *Context) Toast(text string) { c.toast(toast{text, false, c.now + 4*time.Second}) }

// Fail shows an error for long enough to read it. A click dismisses it.
func (c *Context) Fail(err error) { c.toast(toast{err.Error(), true, c.now + 15*time.Second}) }

func (c *Context) toast(t toast) {
	c.toasts = append(slices.DeleteFunc(c.toasts, func(old toast) bool { return old.text == t.text }), t)
	c.toasts = c.toasts[max(0, len(c.toasts)-mostToasts):]
}

// showToasts stacks the toasts under the top bar, away from the controls at the window's edges.
func (c *Context) showToasts() {
	const margin = 1.5 * Unit
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.until <= c.now })
	column := c.bounds.Pad(0, 8*Unit)
	for i, t := range c.toasts {
		icon, colour, kind := IconCheck, Good, "toast"
		if t.failed {
			icon, colour, kind = IconWarning, Bad, "error"
		}
		width := min(c.Measure(t.text, Body)+1, 64*Unit)
		height := min(c.TextHeight(t.text, Body, width), 7*Body.LineHeight()) + 2*margin
		r := column.Top(height).Centred(width+IconSize+Unit+2*margin, height)
		c.describe(kind, t.text, "", r, false)
		// Only an error takes clicks: news must not get in the way of the next one.
		if t.failed {
			if _, touch := c.add(region{rect: r}, "toast"); touch.Clicked {
				c.toasts[i].until = 0
			}
		}
		c.floating(r, Raised)
		c.Stroke(r, Radius, 1, Fade(colour, 0.6))
		r = r.Inset(margin)
		side := r.Lead(IconSize)
		c.Icon(side.CutTop(Body.LineHeight()), icon, colour)
		c.Paragraph(&r, t.text, Body)
	}
}
