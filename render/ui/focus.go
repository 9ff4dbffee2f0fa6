package ui

import (
	"cmp"
	"math"
	"slices"
)

type focusState struct {
	on    id
	shown bool // The keyboard put it there, so it has a ring.
	left  id   // While nothing has the focus: the widget that gave it up, from which Tab goes on.
}

// Claim is the set of keys that the focused widget gets before any shortcut does.
type Claim struct {
	Keys   []string
	Typing bool     // Also every key that types a character.
	Repeat []string // Keys that repeat while held, besides those that always do.
}

func (k Claim) covers(in Input) bool {
	return k.Typing && in.Rune != 0 || slices.Contains(k.Keys, in.Key)
}

// Handle is the state of a widget that both the pointer and the keyboard can work.
type Handle struct {
	Touch
	Focused   bool
	Activated bool // It was clicked, or Enter or Space was pressed on it.
	id        id
}

// Widget makes r a clickable stop of the Tab key, for a button or card that the caller paints.
// Follow the painting with [Context.FocusRing].
func (c *Context) Widget(r Rect, label string) Handle {
	c.describe("button", label, "", r, false)
	return c.pressable(r, label, false)
}

// pressable is a control that Enter and Space activate.
func (c *Context) pressable(r Rect, label string, disabled bool) Handle {
	h := c.control(r, label, disabled, Claim{Keys: []string{"Enter", "Space"}})
	h.Activated = c.noteWorked(h.Activated || h.Focused && c.take("Enter", "Space"))
	if h.Hover && !disabled {
		c.SetCursor(HandCursor)
	}
	return h
}

// control registers a focusable region that, while focused, has first claim on some keys.
func (c *Context) control(r Rect, label string, disabled bool, keys Claim) Handle {
	return c.controlOf(region{rect: r, focusable: !disabled}, label, keys)
}

func (c *Context) controlOf(r region, label string, keys Claim) Handle {
	self, touch := c.add(r, label)
	if !r.focusable {
		return Handle{Touch: Touch{Hover: touch.Hover}, id: self}
	}
	h := Handle{Touch: touch, id: self, Focused: c.focus.on == self && c.live()}
	h.Activated = touch.Released && touch.Hover && touch.Button == LeftButton
	if h.Focused {
		c.this.claim = keys
		if n := len(c.this.outline); n > 0 {
			c.this.outline[n-1].Focused = true
		}
	}
	return h
}

// Focus gives the keyboard to the first widget with the label, in the dialog or screen being built.
func (c *Context) Focus(label string) { c.focus.on = id{layer: c.layer, label: label, nth: 1} }

// OfferFocus is Focus for what arrives in its own time: it takes the keyboard from no dialog, and from nobody who is typing.
func (c *Context) OfferFocus(label string) {
	if c.live() && !c.last.claim.Typing {
		c.Focus(label)
	}
}

// HasFocus reports whether the first widget with the label has the keyboard.
func (c *Context) HasFocus(label string) bool {
	return c.live() && c.focus.on == id{layer: c.layer, label: label, nth: 1}
}

// Blur takes the keyboard from the widget that has it. Tab then goes to the widget after that one.
func (c *Context) Blur() { c.focus = focusState{left: c.focus.on} }

// FocusRing marks r if the keyboard has moved the focus to h.
func (c *Context) FocusRing(r Rect, h Handle) {
	if h.Focused && c.focus.shown {
		c.Stroke(r, Radius, 2, White)
	}
}

// moveFocus spends Tab and the arrow keys, if no widget or shortcut has used them.
func (c *Context) moveFocus() {
	if c.in.Key == "" {
		return
	}
	var stops []region
	for _, r := range c.this.regions {
		if r.focusable && r.id.layer == c.this.topLayer {
			stops = append(stops, r)
		}
	}
	if len(stops) == 0 {
		return
	}
	at := slices.IndexFunc(stops, func(r region) bool { return r.id == cmp.Or(c.focus.on, c.focus.left) })
	switch c.in.Key {
	case "Tab":
		at = (at + 1) % len(stops)
	case "Shift+Tab":
		at = (max(at, 0) + len(stops) - 1) % len(stops)
	case "Left":
		at = nearest(stops, at, Point{X: -1, Y: 0})
	case "Right":
		at = nearest(stops, at, Point{X: 1, Y: 0})
	case "Up":
		at = nearest(stops, at, Point{X: 0, Y: -1})
	case "Down":
		at = nearest(stops, at, Point{X: 0, Y: 1})
	default:
		return
	}
	to := stops[at]
	c.focus = focusState{on: to.id, shown: true}
	if to.pane != nil {
		to.pane.reveal(to.rect)
	}
}

// nearest returns the stop closest to stops[from] in a direction, preferring those in line with it.
func nearest(stops []region, from int, dir Point) int {
	if from < 0 {
		return 0
	}
	a := stops[from].rect
	best, least := from, math.Inf(1)
	for i, stop := range stops {
		b := stop.rect
		step := b.Middle().Sub(a.Middle())
		along := step.X*dir.X + step.Y*dir.Y - math.Abs((a.W+b.W)*dir.X+(a.H+b.H)*dir.Y)/2
		aside := math.Abs(step.X*dir.Y+step.Y*dir.X) - math.Abs((a.W+b.W)*dir.Y+(a.H+b.H)*dir.X)/2
		if cost := along + 4*max(aside, 0); along > -1 && i != from && cost < least {
			best = i
			least = cost
		}
	}
	return best
}
