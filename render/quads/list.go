// Package quads is a picture as a list of rectangles from the sprite atlas. The window and the exports both paint it.
package quads

import (
	"image"
	"image/color"

	"regolith/sprites"
)

// A Quad is an upright quad of the screen, filled from the atlas.
type Quad struct {
	// X0, Y0, X1 and Y1 are its edges, in the pixels of the screen.
	X0, Y0, X1, Y1 float32
	// Source is the part of [sprites.Atlas.Image] that is stretched over it.
	Source sprites.Region
	// Tint multiplies the source. It is premultiplied, and its colour may
	// exceed its alpha, which adds light.
	Tint color.RGBA
}

// A List is a picture: quads to paint in order, with a linear filter and the
// source-over blend, and never outside Clip. Whatever fills a list empties it
// first and reuses its memory. The zero value is ready for use.
type List struct {
	Clip  image.Rectangle
	Quads []Quad
	// Detail multiplies the number of quads that the ground of a large board
	// may take. Leave it 0 for a picture that changes every frame.
	Detail int
}

// Reset empties the list for a new picture.
func (l *List) Reset(clip image.Rectangle) {
	l.Clip = clip
	l.Quads = l.Quads[:0]
}

// Fill adds a rectangle of one colour.
func (l *List) Fill(r image.Rectangle, tint color.RGBA) {
	l.Stretch(r, sprites.Load().Solid(), tint)
}

// Stretch adds a part of the atlas, stretched over a rectangle.
func (l *List) Stretch(r image.Rectangle, source sprites.Region, tint color.RGBA) {
	l.Add(float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y), source, tint)
}

// Add is Stretch for edges that need not lie on whole pixels.
func (l *List) Add(x0, y0, x1, y1 float32, source sprites.Region, tint color.RGBA) {
	n := len(l.Quads)
	l.Quads = append(l.Quads, Quad{})
	// Field by field is twice as fast as copying a whole Quad from the stack.
	s := &l.Quads[n]
	s.X0 = x0
	s.Y0 = y0
	s.X1 = x1
	s.Y1 = y1
	s.Source = source
	s.Tint = tint
}
