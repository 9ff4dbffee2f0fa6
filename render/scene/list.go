// Package scene turns a position, a fraction of a turn and a camera into a list
// of sprites. It needs no display: the window paints such a list with one draw
// call, and the exports paint the same list in software.
package scene

import (
	"image"
	"image/color"

	"regolith/sprites"
)

// A Sprite is an upright quad of the screen, filled from the atlas.
type Sprite struct {
	// X0, Y0, X1 and Y1 are its edges, in the pixels of the screen.
	X0, Y0, X1, Y1 float32
	// Source is the part of [sprites.Atlas.Image] that is stretched over it.
	Source sprites.Region
	// Tint multiplies the source. It is premultiplied, and its colour may
	// exceed its alpha, which adds light.
	Tint color.RGBA
}

// A List is a picture: sprites to paint in order, with a linear filter and the
// source-over blend, and never outside Clip. Whatever fills a list empties it
// first and reuses its memory. The zero value is ready for use.
type List struct {
	Clip    image.Rectangle
	Sprites []Sprite
	// Detail multiplies the number of sprites that the ground of a large board
	// may take. Leave it 0 for a picture that changes every frame.
	Detail int
}

// Reset empties the list for a new picture.
func (l *List) Reset(clip image.Rectangle) {
	l.Clip, l.Sprites = clip, l.Sprites[:0]
}

// Fill adds a rectangle of one colour.
func (l *List) Fill(r image.Rectangle, tint color.RGBA) {
	l.Stretch(r, sprites.Load().Solid(), tint)
}

// Stretch adds a part of the atlas, stretched over a rectangle.
func (l *List) Stretch(r image.Rectangle, source sprites.Region, tint color.RGBA) {
	l.add(float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y), source, tint)
}

func (l *List) add(x0, y0, x1, y1 float32, source sprites.Region, tint color.RGBA) {
	n := len(l.Sprites)
	l.Sprites = append(l.Sprites, Sprite{})
	// Field by field is twice as fast as copying a whole Sprite from the stack.
	s := &l.Sprites[n]
	s.X0, s.Y0, s.X1, s.Y1, s.Source, s.Tint = x0, y0, x1, y1, source, tint
}
