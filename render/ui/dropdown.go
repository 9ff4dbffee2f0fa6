package ui

import (
	"strings"
)

// Option is one entry of a menu.
type Option struct {
	Label  string
	Detail string // Shown after it in the open menu.
}

// menuState is the open menu, of which there is at most one.
type menuState struct {
	owner  id
	beside Rect
	list   List
	picked bool // The owner has yet to report the selection.
}

// Dropdown shows the chosen option, or its label when chosen is out of range, and opens a menu of
// them all. It reports whether one was picked.
func (c *Context) Dropdown(r Rect, label string, options []Option, chosen *int) bool {
	shown := label
	if *chosen >= 0 && *chosen < len(options) {
		shown = options[*chosen].Label
	}
	c.describe("dropdown", label, shown, r, false)
	h := c.pressable(r, label, len(options) == 0)
	c.box(r, h.lit(Raised), Border)
	inner := r.Pad(Unit, 0)
	c.Icon(inner.CutRight(14), IconDown, Muted)
	if !c.line(inner, shown, Body) {
		c.tipFor(h, r, shown, "")
	}
	c.FocusRing(r, h)

	if h.Activated {
		c.OpenMenu(h, r, max(*chosen, 0))
	}
	picked, ok := c.Menu(h, options)
	if ok {
		*chosen = picked
	}
	return ok
}

// OpenMenu opens the menu of a widget beside a place, with an option selected, or none if that is below 0.
func (c *Context) OpenMenu(owner Handle, beside Rect, selected int) {
	c.menu = menuState{owner: owner.id, beside: beside, list: List{Selected: selected, shown: -1}}
}

// MenuOpen reports whether a widget's menu is open.
func (c *Context) MenuOpen(owner Handle) bool { return c.menu.owner == owner.id }

// Menu shows a widget's menu while that is open, and returns the option that was picked, if one was.
func (c *Context) Menu(owner Handle, options []Option) (int, bool) {
	m := &c.menu
	if !c.MenuOpen(owner) {
		return 0, false
	}
	if !m.picked {
		c.Overlay(func() { c.showMenu(m.beside, options) })
		return 0, false
	}
	picked := m.list.Selected
	*m = menuState{}
	c.this.unsettled = true
	return picked, c.noteWorked(picked >= 0 && picked < len(options))
}

func (c *Context) showMenu(from Rect, options []Option) {
	const height, layer = 3.5 * Unit, "menu"
	m := &c.menu
	var labels, details float64
	for _, option := range options {
		labels = max(labels, c.Measure(option.Label, Body))
		details = max(details, c.Measure(option.Detail, Small))
	}
	labels = min(labels, 40*Unit)
	room := max(c.bounds.H-from.Bottom(), from.Y) - 2*Unit
	// A menu at the pointer has no button that it could cover.
	if from.W < Control {
		room = c.bounds.H - Unit
	}
	r := c.Beside(from, clamp(labels+details+7*Unit, from.W, 76*Unit), min(float64(len(options))*height+Unit, room), 0)

	c.layer = layer
	c.this.topLayer = layer
	defer func() { c.layer = "" }()
	_, outside := c.add(region{rect: c.bounds}, "outside")
	c.Block(r)
	c.Floating(r, Surface)
	if c.live() && c.in.Rune != 0 && c.in.Rune != ' ' && m.seek(options, c.in.Key) {
		c.take(c.in.Key)
	}
	// The list borrows the focus, which stays with the dropdown.
	kept := c.focus
	c.focus = focusState{on: id{layer: layer, label: "Options", nth: 1}}
	choice := c.List(r.Inset(Unit/2), "Options", &m.list, len(options), height, func(i int, row Rect) {
		c.describe("option", options[i].Label, "", row, false)
		row = row.Pad(Unit, 0)
		c.line(row.TakeLeft(labels+Unit), options[i].Label, Body)
		c.line(row, options[i].Detail, Small)
	})
	c.focus = kept
	m.picked = choice.Clicked || choice.Opened || c.Key("Space")
	if outside.Pressed || c.Key("Esc", "Tab", "Shift+Tab") {
		*m = menuState{}
	}
}

// seek selects the next option that starts with a letter, and reports whether there is one.
func (m *menuState) seek(options []Option, letter string) bool {
	for step := range options {
		i := (m.list.Selected + 1 + step) % len(options)
		if strings.HasPrefix(strings.ToUpper(options[i].Label), letter) {
			m.list.Selected = i
			return true
		}
	}
	return false
}
