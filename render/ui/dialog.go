package ui

const (
	dialogMargin = 2.5 * Unit
	dialogChrome = 2*dialogMargin + Control + Unit
)

// Dialog shows a modal panel with room of the given size for body, or as much as the window
// allows. Call it after the rest of the screen, on every frame that it is open. It reports
// whether the user dismissed it, by Esc or its close button.
func (c *Context) Dialog(title string, width, height float64, body func(r Rect)) (dismissed bool) {
	layer, clip, pane := c.layer, c.clip, c.pane
	c.layer = title
	c.clip = c.bounds
	c.pane = nil
	c.this.topLayer = title
	defer func() {
		c.layer = layer
		c.clip = clip
		c.pane = pane
	}()

	c.Block(c.bounds)
	c.Fill(c.bounds, Fade(Backdrop, 0.75))
	r := c.bounds.Inset(2*Unit).Centred(width+2*dialogMargin, height+dialogChrome)
	c.describe("dialog", title, "", r, false)
	c.Floating(r, Surface)
	c.KeepClear(r)
	r = r.Inset(dialogMargin)
	head := r.TakeTop(Control)
	corner := head.TakeRight(Control)
	c.Text(head, title, Heading)
	body(r)
	return c.IconButton(corner, Button{Label: "Close", Icon: IconClose, Key: "Esc", Kind: Quiet})
}

// Answer is the state of a question.
type Answer uint8

// The states of a question.
const (
	Undecided Answer = iota
	Yes
	No
)

// Confirm is a Dialog that asks before something is done. Enter presses yes.
func (c *Context) Confirm(title, question string, yes Button) Answer {
	const width = 54 * Unit
	answer := Undecided
	if c.Dialog(title, width, c.TextHeight(question, Body, width)+2*Unit+Control, func(r Rect) {
		answer = c.Buttons(&r, yes)
		c.Paragraph(&r, question, Body)
	}) {
		return No
	}
	return answer
}

// Buttons cuts a dialog's last row off r and shows Cancel and yes in it. Enter presses yes.
func (c *Context) Buttons(r *Rect, yes Button) Answer {
	row := r.TakeBottom(Control)
	yes.Key = "Enter"
	answer := Undecided
	if c.ButtonRight(&row, yes) {
		answer = Yes
	}
	if c.ButtonRight(&row, Button{Label: "Cancel"}) {
		answer = No
	}
	return answer
}

// Floating paints a panel that casts a shadow.
func (c *Context) Floating(r Rect, fill Colour) {
	for spread := 2.0; spread <= 6; spread += 2 {
		c.Stroke(Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H}.Inset(-spread), Radius+spread, spread+2, Colour{A: 28})
	}
	c.box(r, fill, Mix(Border, Muted, 0.2))
}

// Beside places a box under another, or over it if there is no room, and inside the window.
// An align of 0 lines up their left edges and 0.5 their centres.
func (c *Context) Beside(near Rect, w, h, align float64) Rect {
	const gap = Unit / 2
	y := near.Bottom() + gap
	if y+h > c.bounds.H-gap {
		y = near.Y - gap - h
	}
	return Rect{X: clamp(near.X+(near.W-w)*align, gap, c.bounds.W-gap-w), Y: max(y, gap), W: w, H: h}
}
