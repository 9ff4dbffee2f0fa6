package explain

import (
	"image"
	"strings"

	"regolith/engine"
	"regolith/engine/words"
)

// What is kept of one decision. The rest is dropped.
const (
	// MaxMarks is the most squares and lines.
	MaxMarks = 1000
	// MaxLabel is the most bytes of a label.
	MaxLabel = 40
	// MaxPrinted is the most printed lines.
	MaxPrinted = 1000
)

// Colour is that of a mark, as 0xRRGGBB.
type Colour uint32

// DefaultColour is that of a mark whose bot chose none.
const DefaultColour Colour = 0xFFE14D

// Shape is a kind of mark.
type Shape string

// The shapes.
const (
	Square Shape = "square"
	Line   Shape = "line"
	Label  Shape = "label"
)

// Mark is something that a bot has drawn. It lasts for the turn that was being decided.
type Mark struct {
	Shape Shape `json:"shape"`
	// Robot is the id of the Infsabot robot that drew it.
	Robot int `json:"robot,omitempty"`
	// At is the marked square, the start of a line, or where a label's bot stood. To is the end of a line.
	// Both are a column and a row of the board, and may lie off it.
	At     image.Point `json:"at"`
	To     image.Point `json:"to,omitzero"`
	Colour Colour      `json:"colour"`
	// Text is that of a label, on one line.
	Text string `json:"text,omitempty"`
}

// Output is what a bot prints and draws in one decision, in bounded memory.
type Output struct {
	Printed []string `json:"printed"`
	// Marks has at most one label.
	Marks []Mark `json:"marks,omitempty"`
	// Dropped counts the lines and marks that there was no room for.
	Dropped int `json:"dropped,omitempty"`
}

// Print keeps a printed line.
func (o *Output) Print(line string) {
	if len(o.Printed) == MaxPrinted {
		o.Dropped++
		return
	}
	o.Printed = append(o.Printed, strings.ToValidUTF8(words.Shorten(line, engine.MaxLogLine), "?"))
}

// Draw keeps a mark. A label takes the place of an earlier one.
func (o *Output) Draw(mark Mark) {
	const far = 1 << 12 // beyond any board
	for _, n := range [...]*int{&mark.At.X, &mark.At.Y, &mark.To.X, &mark.To.Y} {
		*n = min(max(*n, -far), far)
	}
	mark.Colour &= 0xFFFFFF
	switch {
	case mark.Shape == Label:
		o.label(mark)
	case len(o.Marks) < MaxMarks:
		o.Marks = append(o.Marks, mark)
	default:
		o.Dropped++
	}
}

// label keeps a label as the first of the marks, where it is found again at once.
func (o *Output) label(mark Mark) {
	mark.Text = strings.Clone(words.Shorten(words.Printable(words.Shorten(mark.Text, MaxLabel)), MaxLabel))
	if len(o.Marks) == 0 || o.Marks[0].Shape != Label {
		o.Marks = append([]Mark{mark}, o.Marks...)
	}
	o.Marks[0] = mark
}

// ColourNamed returns the colour of an everyday name, such as "red".
func ColourNamed(name string) (Colour, bool) {
	switch name {
	case "red":
		return 0xFF4D4D, true
	case "orange":
		return 0xFF9F33, true
	case "yellow":
		return DefaultColour, true
	case "green":
		return 0x52E05E, true
	case "cyan":
		return 0x40E5E5, true
	case "blue":
		return 0x4D8DFF, true
	case "purple":
		return 0xB070FF, true
	case "pink":
		return 0xFF85C8, true
	case "white":
		return 0xFFFFFF, true
	case "grey", "gray":
		return 0x9A9A9A, true
	case "black":
		return 0x000000, true
	}
	return 0, false
}
