package ui

import (
	"image"
	"math"
)

// Fill paints r.
func (c *Context) Fill(r Rect, colour Colour) {
	c.batch(c.atlas.picture, Hard)
	c.quad(c.Device(r), c.atlas.solid(), colour)
}

// Round paints r with rounded corners.
func (c *Context) Round(r Rect, radius float64, colour Colour) {
	c.rounded(c.Device(r), c.px(radius), 0, colour)
}

// Stroke paints a line of the given width just inside the edge of r, with rounded corners.
func (c *Context) Stroke(r Rect, radius, width float64, colour Colour) {
	c.rounded(c.Device(r), c.px(max(radius, width)), max(1, c.px(width)), colour)
}

// Dot paints a disc.
func (c *Context) Dot(at Point, radius float64, colour Colour) {
	n := c.px(radius)
	c.rounded(image.Rect(-n, -n, n, n).Add(image.Pt(c.px(at.X), c.px(at.Y))), n, 0, colour)
}

// Panel paints a surface that keeps the pointer from what is under it, and returns the room inside.
func (c *Context) Panel(r Rect) Rect {
	c.Block(r)
	c.box(r, Surface, Border)
	return r.Inset(1.5 * Unit)
}

func (c *Context) box(r Rect, fill, edge Colour) {
	c.Round(r, Radius, fill)
	c.Stroke(r, Radius, 1, edge)
}

// rounded paints four quarters of a ring and the strips between them. A width of 0 fills the shape.
func (c *Context) rounded(r image.Rectangle, radius, width int, colour Colour) {
	if r.Empty() {
		return
	}
	n := min(radius, r.Dx()/2, r.Dy()/2, atlasSize/8)
	ring := c.atlas.stamp(
		stampKey{kind: ringStamp, variant: 0, size: uint16(n), code: int32(width)},
		image.Rect(-n, -n, n, n),
		func(x, y int) float64 {
			depth := float64(n) - math.Hypot(float64(x)+0.5, float64(y)+0.5)
			if width == 0 {
				return depth + 0.5
			}
			return min(depth, float64(width)-depth) + 0.5
		},
	).src
	c.batch(c.atlas.picture, Hard)
	quarter := image.Rect(0, 0, n, n)
	for i := range 4 {
		x, y := i%2, i/2
		c.quad(quarter.Add(r.Min).Add(image.Pt(x*(r.Dx()-n), y*(r.Dy()-n))), quarter.Add(ring.Min).Add(image.Pt(x*n, y*n)), colour)
	}
	solid := c.atlas.solid()
	if width == 0 {
		width = n
		c.quad(image.Rect(r.Min.X, r.Min.Y+n, r.Max.X, r.Max.Y-n), solid, colour)
	} else {
		c.quad(image.Rect(r.Min.X, r.Min.Y+n, r.Min.X+width, r.Max.Y-n), solid, colour)
		c.quad(image.Rect(r.Max.X-width, r.Min.Y+n, r.Max.X, r.Max.Y-n), solid, colour)
	}
	c.quad(image.Rect(r.Min.X+n, r.Min.Y, r.Max.X-n, r.Min.Y+width), solid, colour)
	c.quad(image.Rect(r.Min.X+n, r.Max.Y-width, r.Max.X-n, r.Max.Y), solid, colour)
}

// Line paints a smooth line.
func (c *Context) Line(from, to Point, width float64, colour Colour) {
	// The stamp is the line's cross-section, finely sampled, so that its edges are soft at any angle.
	const fine = StrokeDetail
	across := min(int(width*c.scale*fine), atlasSize/4) + fine
	src := c.atlas.stamp(stampKey{kind: lineStamp, size: uint16(across)}, image.Rect(0, 0, 3, across+2), func(_, y int) float64 {
		return (float64(min(y, across+1-y)) - 0.5) / fine
	}).src.Inset(1)
	c.batch(c.atlas.picture, Stroked)
	c.list.Quads = append(c.list.Quads, Quad{
		X0: float32(from.X * c.scale), Y0: float32(from.Y * c.scale), X1: float32(to.X * c.scale), Y1: float32(to.Y * c.scale),
		Source: source(src), Tint: colour,
	})
}

// Shade paints r in a colour that fades away from its left edge to its right.
func (c *Context) Shade(r Rect, colour Colour) {
	const steps = 256
	src := c.atlas.stamp(stampKey{kind: rampStamp}, image.Rect(0, 0, steps, 3), func(x, _ int) float64 {
		return (1 + math.Cos(math.Pi*float64(x)/(steps-1))) / 2
	}).src.Inset(1)
	c.batch(c.atlas.picture, Hard)
	c.quad(c.Device(r), src, colour)
}

// Progress paints a bar filled to a share from 0 to 1.
func (c *Context) Progress(r Rect, share float64, colour Colour) {
	c.Round(r, r.H/2, Raised)
	if share > 0 {
		c.Round(r.CutLeft(max(r.H, r.W*share)), r.H/2, colour)
	}
}
