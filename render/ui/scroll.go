package ui

import (
	"math"
	"strconv"
)

// Sizes, in logical pixels.
const (
	WheelStep = 6 * Unit   // How far a notch of the wheel scrolls.
	BarWidth  = 1.5 * Unit // The room that a scroll bar takes.
	endless   = 1e9
)

// Scroll is the position of a scrolling pane or list. The zero value is at the top.
type Scroll struct {
	Offset  float64
	view    Rect
	content float64
}

// JumpTo scrolls to an offset in content that has not been measured yet.
func (s *Scroll) JumpTo(offset float64) {
	s.Offset = offset
	s.content = endless
}

// reveal scrolls the least that brings r, as it was last laid out, into view.
func (s *Scroll) reveal(r Rect) {
	s.Offset += clamp(0, min(r.Bottom()-s.view.Bottom(), r.Y-s.view.Y), r.Y-s.view.Y)
}

// Pane shows content that may be taller than r. The body gets an endless column, and what it
// cuts off the top of that is the content. PageUp and PageDown scroll it.
func (c *Context) Pane(r Rect, s *Scroll, body func(column *Rect)) {
	if s.content > r.H {
		if c.Key("PageDown") {
			s.Offset += r.H * 0.8
		} else if c.Key("PageUp") {
			s.Offset -= r.H * 0.8
		}
	}
	c.scrolling(r, s, func(column Rect) {
		top := column.Y
		body(&column)
		if height := column.Y - top; math.Abs(height-s.content) > slack {
			s.content = height
			c.this.unsettled = true
		}
	})
}

// ScrollsAt reports whether the last frame had a pane at p with more than it could show.
func (c *Context) ScrollsAt(p Point) bool {
	pane := topmost(c.this.regions, p).pane
	return pane != nil && pane.content > pane.view.H
}

// scrolling handles the wheel and the bar, and runs body clipped to r.
func (c *Context) scrolling(r Rect, s *Scroll, body func(column Rect)) {
	if over := c.pointer.over; over.pane == s && !over.wheel {
		s.Offset -= c.in.Wheel * WheelStep
	}
	if c.pointer.over.pane == s {
		s.Offset -= c.in.Swipe
	}
	outer := c.pane
	c.pane = s
	s.view = r
	c.Block(r)
	if s.content > r.H {
		c.ScrollBar(r.CutRight(BarWidth), &s.Offset, s.content-r.H)
	}
	s.Offset = clamp(s.Offset, 0, s.content-r.H)
	c.Clip(r.Pad(-Unit/2, 0), func() { body(Rect{X: r.X, Y: r.Y - math.Round(s.Offset), W: r.W, H: endless}) })
	c.pane = outer
}

// ScrollBar shows a bar along the longer side of r, for an offset from 0 to hidden.
func (c *Context) ScrollBar(r Rect, offset *float64, hidden float64) Touch {
	const thickness = 6
	_, touch := c.add(region{rect: r}, "scroll bar")
	sideways := r.W > r.H
	track, pointer, drag := r.H, c.in.Mouse.Y-r.Y, touch.Drag.Y
	if sideways {
		track, pointer, drag = r.W, c.in.Mouse.X-r.X, touch.Drag.X
	}
	length := min(track, max(3*Unit, track*track/(track+hidden)))
	travel := max(track-length, 1)
	start := func() float64 { return travel * clamp(*offset/hidden, 0, 1) }
	if touch.Pressed && (pointer < start() || pointer > start()+length) {
		*offset = (pointer - length/2) / travel * hidden
	} else if touch.Held {
		*offset += drag / travel * hidden
	}
	thumb := Rect{X: r.Right() - thickness, Y: r.Y + start(), W: thickness, H: length}
	if sideways {
		thumb = Rect{X: r.X + start(), Y: r.Bottom() - thickness, W: length, H: thickness}
	}
	colour := Mix(Border, Muted, 0.25)
	if touch.Hover || touch.Held {
		colour = Muted
	}
	c.Round(thumb, thickness/2, colour)
	return touch
}

// List is the state of a list of rows of one height.
type List struct {
	Scroll
	Selected int // Below 0 for none.
	// Passive makes it a list to read, with no selection; the arrow keys scroll it.
	Passive bool
	shown   int // The selection that was last scrolled into view.
}

// Choice is what the user did to a list.
type Choice struct {
	Changed bool // The selection moved.
	Clicked bool // The selected row was clicked.
	Opened  bool // It was double-clicked, or Enter was pressed.
}

// List shows count rows, calling row only for those in view. Rows may hold widgets.
func (c *Context) List(r Rect, label string, l *List, count int, height float64, row func(i int, r Rect)) Choice {
	c.describe("list", label, strconv.Itoa(count), r, false)
	h := c.control(r, label, false, Claim{Keys: []string{"Up", "Down", "PageUp", "PageDown", "Home", "End", "Enter"}})
	before := l.Selected
	var choice Choice
	if h.Focused {
		choice.Opened = c.take("Enter")
		c.listKeys(l, count, height, r.H)
	}
	l.Selected = clamp(l.Selected, -1, count-1)
	if l.Selected != l.shown && l.Selected >= 0 && !l.Passive {
		top := float64(l.Selected) * height
		l.Offset = clamp(l.Offset, top+height-r.H, top)
	}
	l.shown = l.Selected
	l.content = float64(count) * height
	c.scrolling(r, &l.Scroll, func(column Rect) {
		rowAt := func(i int) Rect { return Rect{X: column.X, Y: column.Y + float64(i)*height, W: column.W, H: height} }
		_, touch := c.add(region{rect: Rect{X: r.X, Y: r.Y, W: column.W, H: min(r.H, l.content)}}, label)
		under := int((c.in.Mouse.Y - column.Y) / height)
		if touch.Hover && under < count && !l.Passive && (touch.Pressed || touch.Clicked) {
			l.Selected = under
			c.focus.on = h.id
			choice.Clicked = touch.Clicked
			choice.Opened = touch.Double
		}
		for i := int(l.Offset / height); i < count && rowAt(i).Y < r.Bottom(); i++ {
			switch {
			case l.Passive:
			case i == l.Selected:
				c.box(rowAt(i), Mix(Surface, Accent, 0.12), Fade(Accent, 0.5))
			case touch.Hover && i == under:
				c.Round(rowAt(i), Radius, Fade(White, 0.05))
			}
			before := len(c.this.cutOff)
			row(i, rowAt(i))
			if i == l.Selected && h.Focused && !l.Passive {
				c.tipForRow(rowAt(i), c.this.cutOff[before:])
			}
		}
	})
	c.FocusRing(r, h)
	choice.Changed = l.Selected != before
	choice.Opened = choice.Opened && l.Selected >= 0 && !l.Passive
	c.noteWorked(choice.Clicked && !l.Passive || choice.Opened)
	return choice
}

func (c *Context) listKeys(l *List, count int, height, view float64) {
	page := max(1, int(view/height)-1)
	step, ok := map[string]int{"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page, "Home": -count, "End": count}[c.in.Key]
	if !ok {
		return
	}
	c.take(c.in.Key)
	c.focus.shown = true
	if l.Passive {
		l.Offset += float64(step) * height
	} else {
		l.Selected = clamp(l.Selected+step, 0, count-1)
	}
}
