package scene

import (
	"image"
	"image/color"
	"strconv"

	"regolith/sprites"
)

// capitalHeight is the height of a capital or a figure of the pixel font, in its own pixels.
const capitalHeight = 7

// Write adds a line of text in the pixel font, enlarged by a whole zoom, with
// its top left corner at a pixel. It returns the pixel that follows the text.
// What is not printable ASCII shows as a question mark.
func (l *List) Write(at image.Point, zoom int, colour sprites.Colour, text string) image.Point {
	atlas := sprites.Load()
	for _, r := range text {
		size := atlas.Sheet(sprites.Square)[sprites.Letter][letter(r)].Rect().Size().Mul(zoom)
		source := atlas.Sheet(float32(sprites.Square * zoom))[sprites.Letter][letter(r)]
		l.Stretch(image.Rectangle{Min: at, Max: at.Add(size)}, source, colour.Opaque())
		at.X += size.X + zoom
	}
	return at
}

// TextWidth returns how many pixels Write moves on for a text.
func TextWidth(zoom int, text string) int {
	width := 0
	for _, r := range text {
		width += sprites.Load().Sheet(sprites.Square)[sprites.Letter][letter(r)].Rect().Dx() + 1
	}
	return width * zoom
}

func letter(r rune) int {
	if r < ' ' || r > '~' {
		r = '?'
	}
	return int(r - ' ')
}

// The size of a figure of [sprites.Digit], in its own pixels.
const (
	digitWidth, digitHeight = 5, 7
	digitStep               = digitWidth - 1
)

// number writes a count in at most four figures, centred on the pixel column
// x with its top at y.
func (c *canvas) number(value int, x, y, zoom float32, tint color.RGBA) {
	var room [24]byte
	figures := abbreviate(room[:0], value)
	digits := sprites.Load().Sheet(sprites.Square * zoom)[sprites.Digit]
	x = round(x - float32(len(figures)*digitStep+1)*zoom/2)
	for _, figure := range figures {
		c.add(x, y, x+digitWidth*zoom, y+digitHeight*zoom, digits[figure-'0'], tint)
		x += digitStep * zoom
	}
}

// abbreviate appends the figures of a count. Thousands, millions and billions
// end in the three characters after '9', as k, M and G do in the font.
func abbreviate(figures []byte, value int) []byte {
	if value < 10_000 {
		return strconv.AppendInt(figures, int64(max(value, 0)), 10)
	}
	unit := byte('9')
	for ; value >= 1000 && unit < '9'+3; value /= 1000 {
		unit++
	}
	return append(strconv.AppendInt(figures, int64(value), 10), unit)
}
