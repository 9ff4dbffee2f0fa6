package ui

import (
	"math"
	"slices"
	"time"
)

// id tells a widget from the others, from frame to frame.
type id struct {
	layer, label string
	nth          int // Among widgets with this label; from 1, so that the zero id is nobody's.
}

// region is a part of the window that takes the pointer.
type region struct {
	id        id
	rect      Rect // Whole.
	visible   Rect // Clipped.
	pane      *Scroll
	wheel     bool // It uses the wheel itself, rather than leaving it to its pane.
	focusable bool
}

type pointerState struct {
	over       region // The topmost region under the pointer.
	overSince  time.Duration
	held       id // Where the button that is down was pressed.
	button     MouseButton
	from       Point
	dragged    bool
	clicked    id // Where and when the last click was.
	clickedAt  time.Duration
	clickPoint Point
	presses    int // How many presses have come in a quick run, in one place.
	pressedAt  time.Duration
	turned     float64 // The part of a notch that the wheel has turned since the last whole one.
	notches    int     // The whole ones in this frame.
}

const (
	dragDistance = 4.0
	doubleClick  = 400 * time.Millisecond
)

// Touch is what the pointer did to a region in one frame.
type Touch struct {
	Hover    bool        // It is over the region, with nothing in between.
	Pressed  bool        // A button went down on the region.
	Held     bool        // That button is still down, wherever the pointer has gone.
	Released bool        // That button came up.
	Clicked  bool        // The left button came up without having dragged.
	Double   bool        // The click was the second of two.
	Dragging bool        // The pointer has moved some way since the press.
	Button   MouseButton // The button that the fields above speak of.
	Drag     Point       // The movement in this frame, while Held.
	Wheel    float64     // Notches turned while hovering; a trackpad gives small parts of one.
	WheelX   float64     // The same sideways.
	Notches  int         // Wheel in whole notches, for what moves in steps. The parts add up from frame to frame.
	Presses  int         // 1 for a press, 2 for the second of a quick run, and so on.
}

// Area makes r a region for a widget of the caller's own, such as a board or a timeline. It
// paints nothing. Regions added later lie on top of it.
func (c *Context) Area(r Rect, label string) Touch {
	c.describe("area", label, "", r, false)
	_, touch := c.add(region{rect: r, wheel: true}, label)
	return touch
}

// Block keeps the pointer from whatever lies under r.
func (c *Context) Block(r Rect) { c.add(region{rect: r}, "") }

// topmost returns the region at p, or the zero one.
func topmost(regions []region, p Point) region {
	for _, r := range slices.Backward(regions) {
		if r.visible.Contains(p) {
			return r
		}
	}
	return region{}
}

// routePointer finds what is under the pointer among the regions of the last frame.
func (c *Context) routePointer() {
	p := &c.pointer
	over := topmost(c.last.regions, c.in.Mouse)
	if over.id != p.over.id || c.in.Eventful() {
		p.overSince = c.now
	}
	p.over = over
	if p.button == 0 {
		p.held = id{}
	}
	if c.in.Press != 0 && p.button == 0 {
		if c.in.Press != LeftButton || c.now-p.pressedAt >= doubleClick || distance(p.from, c.in.Mouse) > dragDistance {
			p.presses = 0
		}
		p.presses++
		p.pressedAt = c.now
		p.held = over.id
		p.button = c.in.Press
		p.from = c.in.Mouse
		p.dragged = false
		c.moved = Point{}
		if over.id != c.focus.on && c.menu.owner == (id{}) {
			c.focus.on = id{}
		}
		c.focus.shown = false
		c.focus.left = id{}
	} else {
		c.in.Press = 0
	}
	p.dragged = p.dragged || distance(c.in.Mouse, p.from) > dragDistance
	if c.in.Release == p.button {
		p.button = 0
	} else {
		c.in.Release = 0
	}
}

func (c *Context) countNotches() {
	p := &c.pointer
	if p.turned*c.in.Wheel < 0 {
		p.turned = 0
	}
	p.turned += c.in.Wheel
	p.notches = int(p.turned)
	p.turned -= float64(p.notches)
}

// add registers a region and reports what the pointer did to it.
func (c *Context) add(r region, label string) (id, Touch) {
	r.id = id{layer: c.layer, label: label}
	c.seen[r.id]++
	r.id.nth = c.seen[r.id]
	r.visible = r.rect.Intersect(c.clip)
	r.pane = c.pane
	c.this.regions = append(c.this.regions, r)

	p := &c.pointer
	var t Touch
	t.Hover = p.over.id == r.id && (p.held == id{} || p.held == r.id)
	if t.Hover && r.wheel {
		t.Wheel = c.in.Wheel
		t.WheelX = c.in.WheelX
		t.Notches = p.notches
	}
	if p.held != r.id {
		return r.id, t
	}
	t.Pressed = c.in.Press != 0
	t.Released = c.in.Release != 0
	t.Held = p.button != 0
	t.Button = max(p.button, c.in.Release)
	t.Presses = p.presses
	t.Dragging = p.dragged
	t.Drag = c.moved
	t.Clicked = c.in.Release == LeftButton && !p.dragged
	if t.Clicked {
		t.Double = p.clicked == r.id && c.now-p.clickedAt < doubleClick && distance(p.clickPoint, c.in.Mouse) <= dragDistance
		p.clicked = r.id
		p.clickedAt = c.now
		p.clickPoint = c.in.Mouse
		if t.Double {
			p.clicked = id{}
		}
	}
	return r.id, t
}

func distance(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
