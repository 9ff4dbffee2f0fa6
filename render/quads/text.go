package quads

import (
	"image"

	"regolith/sprites"
)

// CapitalHeight is the height of a capital or a figure of the pixel font, in its own pixels.
const CapitalHeight = 7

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
