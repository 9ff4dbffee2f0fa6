package ui

import (
	"cmp"
	"strconv"
)

// Kind is how much a button stands out.
type Kind uint8

// The kinds of button.
const (
	Plain   Kind = iota
	Primary      // The one thing that the user most likely wants.
	Quiet        // No face until it is hovered.
	Danger       // It destroys something.
)

// Button describes a button.
type Button struct {
	Label    string
	Icon     Icon
	Key      string // A shortcut (see [Input]) that presses it, named in its tooltip.
	KeyHint  string // A key that the tooltip names, but that the caller handles.
	Tip      string
	Kind     Kind
	On       bool // It is a switch or a tool, and is chosen.
	Disabled bool
	ID       string // Keeps the focus on a button whose Label changes.
}

// Button shows a button and reports whether it was pressed.
func (c *Context) Button(r Rect, b Button) bool { return c.button(r, b, b.Label) }

// IconButton is a Button that shows only its icon, and has its label in the tooltip.
func (c *Context) IconButton(r Rect, b Button) bool {
	b.Tip = cmp.Or(b.Tip, b.Label)
	return c.button(r, b, "")
}

// ButtonWidth returns the width that b needs.
func (c *Context) ButtonWidth(b Button) float64 { return c.faceWidth(b.Icon, b.Label) + 3*Unit }

// ButtonLeft cuts room for b off the left of a row and shows it there.
func (c *Context) ButtonLeft(row *Rect, b Button) bool {
	return c.Button(row.TakeLeft(c.ButtonWidth(b)), b)
}

// ButtonRight cuts room for b off the right of a row and shows it there.
func (c *Context) ButtonRight(row *Rect, b Button) bool {
	return c.Button(row.TakeRight(c.ButtonWidth(b)), b)
}

func (c *Context) faceWidth(icon Icon, text string) float64 {
	switch {
	case icon == "":
		return c.Measure(text, Strong)
	case text == "":
		return IconSize
	}
	return IconSize + Unit + c.Measure(text, Strong)
}

// Card is a large Button, with a line of detail under its label.
func (c *Context) Card(r Rect, b Button, detail string) bool {
	return c.faced(r, b, func(ink Colour) bool {
		const iconSize = 4 * Unit
		face := r.Pad(2*Unit, 0)
		c.Icon(face.CutLeft(iconSize), b.Icon, ink)
		face.CutLeft(2 * Unit)
		face = face.Centred(face.W, Heading.LineHeight()+Small.LineHeight())
		c.line(face.CutTop(Heading.LineHeight()), b.Label, Heading.In(ink))
		c.Text(face, detail, Small.Sized(13).In(Fade(ink, 0.75)))
		return true
	})
}

// Tile is a square Button, with a caption under its icon.
func (c *Context) Tile(r Rect, b Button, caption string) bool {
	return c.faced(r, b, func(ink Colour) bool {
		face := r.Centred(r.W, IconSize+Small.LineHeight()+Unit/2)
		c.Icon(face.CutTop(IconSize), b.Icon, ink)
		return c.line(face.CutBottom(Small.LineHeight()), caption, Small.In(ink).Centre())
	})
}

func (c *Context) button(r Rect, b Button, text string) bool {
	return c.faced(r, b, func(ink Colour) bool {
		face := r.Pad(Unit/4, 0).Centred(c.faceWidth(b.Icon, text), r.H)
		if b.Icon != "" {
			c.Icon(face.TakeLeft(IconSize), b.Icon, ink)
		}
		return c.line(face, text, Strong.In(ink))
	})
}

// faced is a button whose face is painted by a function, which reports whether its text fitted.
func (c *Context) faced(r Rect, b Button, face func(ink Colour) bool) bool {
	c.describe("button", b.Label, strconv.FormatBool(b.On), r, b.Disabled)
	h := c.pressable(r, cmp.Or(b.ID, b.Label), b.Disabled)
	fill, edge, ink := b.colours()
	if !b.Disabled {
		fill = h.lit(fill)
	}
	c.box(r, fill, edge)
	if whole := face(ink); !whole || b.Tip != "" || b.key() != "" {
		c.tipFor(h, r, cmp.Or(b.Tip, b.Label), b.key())
	}
	c.FocusRing(r, h)
	return c.noteWorked(h.Activated || !b.Disabled && c.Key(b.Key))
}

func (b Button) key() string { return cmp.Or(b.Key, b.KeyHint) }

func (b Button) colours() (fill, edge, ink Colour) {
	switch {
	case b.Disabled && b.Kind == Quiet:
		return Colour{}, Colour{}, Fade(Muted, 0.45)
	case b.Disabled:
		return Fade(Raised, 0.5), Fade(Border, 0.5), Fade(Muted, 0.55)
	case b.On:
		return Mix(Surface, Accent, 0.18), Fade(Accent, 0.7), Accent
	case b.Kind == Primary:
		return Accent, Colour{}, Backdrop
	case b.Kind == Danger:
		return Mix(Surface, Bad, 0.2), Fade(Bad, 0.7), Mix(Bad, White, 0.4)
	case b.Kind == Quiet:
		return Colour{}, Colour{}, Ink
	}
	return Raised, Border, Ink
}

// lit returns a control's colour as it looks hovered or pressed.
func (h Handle) lit(fill Colour) Colour {
	switch {
	case h.Hover && h.Held:
		return Mix(fill, Backdrop, 0.25)
	case h.Hover:
		return Mix(fill, White, 0.1)
	}
	return fill
}

// Toggle shows a switch followed by b's label, and reports whether the user flipped it.
func (c *Context) Toggle(r Rect, b Button, on *bool) bool {
	c.describe("toggle", b.Label, strconv.FormatBool(*on), r, b.Disabled)
	h := c.pressable(r, cmp.Or(b.ID, b.Label), b.Disabled)
	flipped := c.noteWorked(h.Activated || !b.Disabled && c.Key(b.Key))
	*on = *on != flipped

	c.FocusRing(r.Pad(-Unit/2, 0), h)
	if b.Tip != "" || b.key() != "" {
		c.tipFor(h, r, cmp.Or(b.Tip, b.Label), b.key())
	}
	track := r.TakeLeft(30).Centred(30, 16)
	fill := Border
	knob := Muted
	ink := Ink
	x := track.X + 8
	if *on {
		fill = Accent
		knob = Backdrop
		x = track.Right() - 8
	}
	if b.Disabled {
		fill = Fade(fill, 0.4)
		ink = Fade(Muted, 0.55)
	}
	c.Round(track, 8, h.lit(fill))
	c.Dot(Point{X: x, Y: track.Middle().Y}, 6, knob)
	c.line(r, b.Label, Body.In(ink))
	return flipped
}

// Tabs shows a row of names of which one is chosen, and reports whether the choice changed.
func (c *Context) Tabs(r Rect, names []string, chosen *int) bool {
	before, spare := *chosen, r.W
	for _, name := range names {
		spare -= c.Measure(name, Strong)
	}
	c.box(r, Backdrop, Border)
	for i, name := range names {
		tab := r.CutLeft(c.Measure(name, Strong) + spare/float64(len(names)))
		c.describe("tab", name, strconv.FormatBool(i == before), tab, false)
		h := c.pressable(tab, name, false)
		if h.Activated {
			*chosen = i
		}
		ink := h.lit(Muted)
		if i == before {
			c.box(tab.Inset(2), Raised, Border)
			ink = Accent
		} else if h.Hover {
			c.Round(tab.Inset(2), Radius, Surface)
		}
		c.line(tab, name, Strong.In(ink).Centre())
		c.FocusRing(tab, h)
	}
	return *chosen != before
}
