package scene

import (
	"image/color"
	"strings"

	"regolith/engine/words"
	"regolith/sprites"
)

// The size of a figure of [sprites.Digit], in its own pixels.
const (
	digitWidth, digitHeight = 5, 7
	digitStep               = digitWidth - 1
)

// digitFont lists the variants of [sprites.Digit], and largestFigure is the most that they can spell.
const (
	digitFont     = "0123456789kMG"
	largestFigure = 999_000_000_000
)

// number writes a count in at most four figures, centred on the pixel column
// x with its top at y.
func (c *canvas) number(value int, x, y, zoom float32, tint color.RGBA) {
	var room [24]byte
	figures := words.AppendBrief(room[:0], float64(min(max(value, 0), largestFigure)), 0)
	digits := sprites.Load().Sheet(sprites.Square * zoom)[sprites.Digit]
	x = round(x - float32(len(figures)*digitStep+1)*zoom/2)
	for _, figure := range figures {
		c.Add(x, y, x+digitWidth*zoom, y+digitHeight*zoom, digits[strings.IndexByte(digitFont, figure)], tint)
		x += digitStep * zoom
	}
}
