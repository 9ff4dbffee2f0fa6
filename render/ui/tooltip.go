package ui

import "time"

const tipDelay = 450 * time.Millisecond

type tip struct {
	text, key string
	near      Rect
}

// tipPause keeps the pointer's tooltips away after a click or a change of screen, until it moves.
// They would cover the very thing that the user has just asked for.
type tipPause struct {
	on bool
	at Point
}

func (h *tipPause) update(in Input) {
	if in.Release != 0 {
		*h = tipPause{on: true, at: in.Mouse}
	} else if in.Press != 0 || in.Wheel != 0 || distance(in.Mouse, h.at) > dragDistance {
		h.on = false
	}
}

// Tip gives r a tooltip, shown when the pointer rests there. The key may be empty.
func (c *Context) Tip(r Rect, text, key string) {
	if c.live() && r.Intersect(c.clip).Contains(c.in.Mouse) && !c.tipPause.on && c.rested() {
		c.this.tip = tip{text: text, key: key, near: r}
	}
}

// Callout shows a tooltip at once, beside r: a reading that follows the pointer.
func (c *Context) Callout(r Rect, text string) {
	if !c.tipPause.on {
		c.this.tip = tip{text: text, near: r}
	}
}

// tipFor is Tip for a control, which also shows it when the keyboard rests there.
func (c *Context) tipFor(h Handle, r Rect, text, key string) {
	if (h.Hover && !c.tipPause.on || h.Focused && c.focus.shown) && c.rested() {
		c.this.tip = tip{text: text, key: key, near: r}
	}
}

func (c *Context) rested() bool {
	return c.pointer.button == 0 && c.now-c.pointer.overSince >= tipDelay
}

func (c *Context) showTip() {
	const widest, mostLines = 44 * Unit, 16
	t, style := c.this.tip, Small.In(Ink)
	if t.text == "" {
		return
	}
	lines := c.Wrap(t.text, style, min(widest, c.bounds.W-10*Unit))
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], "…")
		if t.key == ReadKey {
			lines[mostLines-1] = "… Right-click to read it all."
		}
	}
	var width, keyRoom float64
	for _, line := range lines {
		width = max(width, c.Measure(line, style))
	}
	if t.key != "" {
		keyRoom = c.KeyCapWidth(t.key) + Unit
	}
	r := c.Beside(t.near, width+keyRoom+2*Unit, float64(len(lines))*style.LineHeight()+1.5*Unit, 0.5)
	c.describe("tooltip", t.text, t.key, r, false)
	c.Floating(r, Raised)
	r = r.Pad(Unit, 0.75*Unit)
	if t.key != "" {
		c.KeyCap(r.TakeRight(keyRoom-Unit), t.key)
	}
	for _, line := range lines {
		c.shortened(r.CutTop(style.LineHeight()), line, style)
	}
}

// KeyCapWidth returns the width of a KeyCap.
func (c *Context) KeyCapWidth(key string) float64 {
	return max(c.Measure(c.KeyName(key), Small)+1.25*Unit, 18)
}

// KeyCap paints the name of a key as a key, at the left of r.
func (c *Context) KeyCap(r Rect, key string) {
	r = r.CutLeft(c.KeyCapWidth(key))
	r = r.Centred(r.W, 18)
	c.Round(r, 4, Backdrop)
	c.Stroke(r, 4, 1, Border)
	c.line(r, c.KeyName(key), Small.In(Accent).Centre())
}
