package ui

import (
	"image/color"

	"regolith/sprites"
)

// Colour is a colour with premultiplied alpha.
type Colour = color.RGBA

// Sizes, in logical pixels.
const (
	Unit    = 8.0  // The spacing unit: every gap and margin is a multiple or a half of it.
	Control = 32.0 // The height of a button or a field.
	Radius  = 6.0  // The rounding of corners.
)

// The colours of the palette that the widgets use, by their jobs. For any other, use Opaque or
// Alpha on a colour of package sprites.
var (
	Backdrop = sprites.Void.Opaque()   // Behind everything, and inside fields.
	Surface  = sprites.Panel.Opaque()  // Panels.
	Raised   = sprites.Raised.Opaque() // Controls on a panel.
	Border   = sprites.Hover.Opaque()  // Outlines and rules.
	Ink      = sprites.Text.Opaque()   // Text.
	Muted    = sprites.Muted.Opaque()  // Secondary text.
	Accent   = sprites.Accent.Opaque() // The main action and the selection.
	Good     = sprites.Good.Opaque()
	Bad      = sprites.Danger.Opaque()
	White    = sprites.White.Opaque()
)

// Fade returns c with its opacity multiplied by alpha.
func Fade(c Colour, alpha float64) Colour { return Mix(Colour{}, c, clamp(alpha, 0, 1)) }

// Mix returns the colour a share t of the way from a to b.
func Mix(a, b Colour, t float64) Colour {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Face is a typeface.
type Face uint8

// The typefaces.
const (
	Regular Face = iota
	Medium
	Bold
	Monospace
)

// Style says how text looks.
type Style struct {
	Face     Face
	Size     float64
	Colour   Colour
	Align    float64 // From 0 for left to 1 for right.
	Tracking float64 // Extra space after each letter.
}

// The text styles.
var (
	Body    = Style{Size: 14, Colour: Ink}
	Strong  = Style{Face: Medium, Size: 14, Colour: Ink}
	Small   = Style{Size: 12, Colour: Muted}
	Caption = Style{Face: Bold, Size: 11, Colour: Muted, Tracking: 1} // For section names, in capitals.
	Heading = Style{Face: Bold, Size: 18, Colour: Ink}
	Display = Style{Face: Bold, Size: 28, Colour: Ink}
	Mono    = Style{Face: Monospace, Size: 13, Colour: Ink}
)

// In returns s in another colour.
func (s Style) In(c Colour) Style {
	s.Colour = c
	return s
}

// Sized returns s at another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// Centre returns s centred.
func (s Style) Centre() Style {
	s.Align = 0.5
	return s
}

// Right returns s aligned to the right.
func (s Style) Right() Style {
	s.Align = 1
	return s
}

// LineHeight returns the distance between lines of text in s.
func (s Style) LineHeight() float64 { return float64(int(s.Size*1.4 + 0.5)) }
