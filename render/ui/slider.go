package ui

import (
	"math"
	"strconv"
)

// Slider shows a knob for a whole number from lo to hi, and reports whether it moved.
func (c *Context) Slider(r Rect, label string, value *int, lo, hi int) bool {
	const knob = 7.0
	before := *value
	c.describe("slider", label, strconv.Itoa(before), r, false)
	h := c.control(r, label, false, Claim{Keys: []string{"Left", "Right", "Home", "End"}})
	track := r.Pad(knob, 0).Centred(r.W, 4)
	span, step := float64(max(hi-lo, 1)), max((hi-lo)/50, 1)
	switch {
	case h.Held && track.W > 0:
		*value = lo + int(math.Round(span*(c.in.Mouse.X-track.X)/track.W))
	case !h.Focused:
	case c.take("Left"):
		*value -= step
	case c.take("Right"):
		*value += step
	case c.take("Home"):
		*value = lo
	case c.take("End"):
		*value = hi
	}
	*value = clamp(*value, lo, hi)

	c.Round(track, 2, Border)
	filled := track.CutLeft(track.W * float64(*value-lo) / span)
	c.Round(filled, 2, Accent)
	c.Dot(Point{X: filled.Right(), Y: r.Middle().Y}, knob, h.lit(Ink))
	c.FocusRing(r, h)
	if h.Hover {
		c.SetCursor(HandCursor)
	}
	return *value != before
}
