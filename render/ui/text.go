package ui

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"
)

// slack forgives the rounding in a rectangle that was measured for its text.
const slack = 0.01

// Measure returns the width of one line of text.
func (c *Context) Measure(text string, s Style) float64 {
	width := 0.0
	for _, r := range text {
		width += c.advance(r, s)
	}
	return width
}

// Text paints one line in the middle of r's height. If it is too wide it ends in an ellipsis,
// and its tooltip and the reader have the whole.
func (c *Context) Text(r Rect, text string, s Style) {
	c.describe("text", text, "", r, false)
	c.line(r, text, s)
}

// line is Text without the outline. It reports whether all of the text fitted.
func (c *Context) line(r Rect, text string, s Style) bool {
	whole := c.shortened(r, text, s)
	if !whole {
		c.noteCutOff(r, text)
	}
	return whole
}

// shortened paints as much of a line as fits, and reports whether that is all of it.
func (c *Context) shortened(r Rect, text string, s Style) bool {
	if r.Intersect(c.clip).Empty() {
		return true
	}
	if s.Colour == Bad {
		c.KeepClear(r)
	}
	whole := c.fitting(text, s, r.W) == len(text)
	if !whole {
		text = strings.TrimRight(text[:c.fitting(text, s, r.W-c.advance('…', s))], " ") + "…"
	}
	if s.Align != 0 {
		r.X += (r.W - c.Measure(text, s)) * s.Align
	}
	c.Letters(r, text, s)
	return whole
}

// Letters paints text from the left of r, however wide it is, and leaves it out of the outline.
func (c *Context) Letters(r Rect, text string, s Style) {
	const capHeight = 0.72
	c.batch(c.atlas.picture, Hard)
	x := float64(c.px(r.X))
	baseline := c.px(r.Middle().Y + s.Size*capHeight/2)
	for _, letter := range text {
		if letter != ' ' {
			pixel := math.Floor(x)
			c.place(c.glyph(letter, s, int((x-pixel)*phases)), image.Pt(int(pixel), baseline), s.Colour)
		}
		x += c.advance(letter, s) * c.scale
	}
}

// fitting returns how many bytes of text fit in width.
func (c *Context) fitting(text string, s Style, width float64) int {
	for i, r := range text {
		width -= c.advance(r, s)
		if width < -slack {
			return i
		}
	}
	return len(text)
}

// Wrap breaks text into lines no wider than width: at newlines, between words,
// after a folder of a path, or failing that within a word.
func (c *Context) Wrap(text string, s Style, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			end := c.fitting(rest, s, width)
			if end < len(rest) {
				if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
					end = space
				} else if slash := strings.LastIndexAny(rest[:end], `/\`); slash > 0 {
					end = slash + 1
				} else if end == 0 {
					_, end = utf8.DecodeRuneInString(rest)
				}
			}
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
			if rest == "" {
				break
			}
		}
	}
	return lines
}

// TextHeight returns the height that Paragraph needs for text at a width.
func (c *Context) TextHeight(text string, s Style, width float64) float64 {
	return float64(len(c.Wrap(text, s, width))) * s.LineHeight()
}

// Paragraph paints wrapped text at the top of r and cuts off the room that it took.
// If r is too short, its last line ends in an ellipsis.
func (c *Context) Paragraph(r *Rect, text string, s Style) {
	c.paragraph(r, text, s, func(row Rect, line string) { c.shortened(row, line, s) })
}

// Advice is Paragraph for a text with code between backquotes. It colours the code, and leaves the quotes out.
func (c *Context) Advice(r *Rect, text string, s Style) {
	inCode := false
	c.paragraph(r, text, s, func(row Rect, line string) {
		for i, part := range strings.Split(line, "`") {
			if i > 0 {
				inCode = !inCode
			}
			style := s
			if inCode {
				style = s.In(Accent)
			}
			c.shortened(row, part, style)
			row.CutLeft(c.Measure(part, s))
		}
	})
}

func (c *Context) paragraph(r *Rect, text string, s Style, paint func(row Rect, line string)) {
	lines := c.Wrap(text, s, r.W)
	if room := int(r.H/s.LineHeight() + slack); room < len(lines) {
		c.noteCutOff(*r, text)
		lines = lines[:room]
		if room > 0 {
			lines[room-1] += " …"
		}
	}
	block := r.CutTop(float64(len(lines)) * s.LineHeight())
	c.describe("text", text, "", block, false)
	for _, line := range lines {
		paint(block.CutTop(s.LineHeight()), line)
	}
}

// Section paints the name of a group of widgets, with a rule after it, and cuts its room off the top of r.
func (c *Context) Section(r *Rect, name string) {
	row := r.CutTop(3 * Unit)
	name = strings.ToUpper(name)
	c.Text(row.TakeLeft(c.Measure(name, Caption)), name, Caption)
	c.Fill(row.Centred(row.W, 1), Border)
	r.CutTop(Unit / 2)
}
