package prose

import "regolith/render/ui"

const iconCopy ui.Icon = "L 9 9 20 9 20 20 9 20 9 9; L 5 15 4 15 4 4 15 4 15 5"

// painter paints what is in view of a layout, for one frame.
type painter struct {
	c      *ui.Context
	layout *layout
	origin ui.Point
	marks  Marks
}

// placed returns where a part of the layout is on screen, and whether any of it shows.
func (p painter) placed(r ui.Rect) (ui.Rect, bool) {
	r.X += p.origin.X
	r.Y += p.origin.Y
	return r, p.c.InView(r)
}

// paint returns the link that the user has followed, or "".
func (p painter) paint() string {
	c := p.c
	for _, b := range p.layout.boxes {
		if r, shows := p.placed(b.rect); shows {
			c.Round(r, b.radius, b.colour)
		}
	}
	if p.marks.Passage != nil {
		passage := p.layout.passageAt(*p.marks.Passage)
		r, _ := p.placed(passage.rect.Pad(-ui.Unit/2, 0))
		c.Round(r, ui.Radius/2, ui.Fade(ui.Accent, 0.07))
		c.Stroke(r, ui.Radius/2, 1, ui.Fade(ui.Accent, 0.5))
		c.Describe("note", "marked passage", passage.text, r)
	}
	for _, run := range p.layout.runs {
		if r, shows := p.placed(run.rect); shows {
			Marked(c, r, run.text, run.style, p.marks.Words)
		}
	}
	for _, picture := range p.layout.pictures {
		if r, shows := p.placed(picture.rect); shows {
			picture.paint(c, r)
		}
	}
	for _, passage := range p.layout.passages {
		r, _ := p.placed(passage.rect)
		c.Describe("text", passage.text, "", r)
	}
	followed := ""
	for _, t := range p.layout.targets {
		if r, shows := p.placed(t.rect); shows && p.showTarget(r, t) {
			followed = t.link
		}
	}
	return followed
}

// showTarget reports whether a link was followed.
func (p painter) showTarget(r ui.Rect, t target) bool {
	c := p.c
	if t.link == "" {
		if c.Button(r, ui.Button{Label: t.label, Icon: iconCopy, Kind: ui.Quiet}) {
			c.Status("Copied. " + c.KeyName("Ctrl+V") + " pastes it")
			c.Copy(t.code)
		}
		return false
	}
	h := c.Widget(r, t.label)
	underline := ui.Fade(linkColour, 0.4)
	if h.Hover {
		underline = ui.White
	}
	c.Fill(ui.Rect{X: r.X, Y: r.Middle().Y + r.H*0.36, W: r.W, H: 1}, underline)
	c.FocusRing(r.Pad(-3, 0), h)
	return h.Activated
}

// Marked paints a line from the left of r, with a mark behind each word that words finds in it. words may be nil.
func Marked(c *ui.Context, r ui.Rect, line string, style ui.Style, words func(string) [][]int) {
	if words != nil {
		for _, span := range words(line) {
			word := ui.Rect{X: r.X + c.Measure(line[:span[0]], style), Y: r.Y, W: c.Measure(line[span[0]:span[1]], style), H: r.H}
			c.Round(word.Pad(-1.5, (r.H-style.Size*1.25)/2), 3, ui.Fade(ui.Accent, 0.28))
		}
	}
	c.Letters(r, line, style)
}
