package ui

import (
	"slices"

	"regolith/engine/words"
)

// Histogram describes a bar chart of counts.
type Histogram struct {
	Label  string
	Counts []int
	Colour Colour
	Tip    func(bar int) string // Says what a bar holds.
}

// Histogram shows bars, and returns one that isn't empty when the user clicks it or, having moved
// to it with the arrow keys, presses Enter. The keyboard's place is kept in cursor.
func (c *Context) Histogram(r Rect, hist Histogram, cursor *int) (bar int, picked bool) {
	n := len(hist.Counts)
	if n == 0 || r.Empty() {
		return 0, false
	}
	c.describe("histogram", hist.Label, "", r, false)
	h := c.control(r, hist.Label, false, Claim{Keys: []string{"Left", "Right", "Enter"}})
	bar = -1
	if h.Focused {
		*cursor = clamp(*cursor, 0, n-1)
		if hist.Counts[*cursor] == 0 {
			*cursor = hist.next(-1, 1)
		}
		if c.take("Left") {
			*cursor = hist.next(*cursor, -1)
		} else if c.take("Right") {
			*cursor = hist.next(*cursor, 1)
		}
		bar = *cursor
		picked = c.take("Enter")
	}
	if h.Hover && !picked {
		bar = clamp(int((c.in.Mouse.X-r.X)/r.W*float64(n)), 0, n-1)
		picked = h.Activated
	}
	c.Fill(Rect{X: r.X, Y: r.Bottom(), W: r.W, H: 1}, Border)
	tallest := float64(slices.Max(hist.Counts))
	for i, count := range hist.Counts {
		if count == 0 {
			continue
		}
		slot, colour := r.Column(i, n, 0), hist.Colour
		if c.Outlining {
			c.describe("bar", hist.Label, words.Number(count), slot, false)
		}
		if i == bar {
			colour = Mix(colour, White, 0.5)
			c.Fill(slot, Fade(White, 0.06))
			c.Callout(slot, hist.Tip(i))
			c.SetCursor(HandCursor)
		}
		// A lone outlier among a million runs must still show.
		c.Fill(slot.CutBottom(max(3, r.H*float64(count)/tallest)).Pad(0.5, 0), colour)
	}
	c.FocusRing(r.Inset(-Unit/2), h)
	return bar, picked && hist.Counts[bar] > 0
}

// next returns the nearest bar that isn't empty in a direction, or stays put.
func (hist Histogram) next(from, step int) int {
	for i := from + step; i >= 0 && i < len(hist.Counts); i += step {
		if hist.Counts[i] > 0 {
			return i
		}
	}
	return max(from, 0)
}
