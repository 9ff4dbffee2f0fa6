package campaign

import (
	"image"
	"math"

	"regolith/engine"
	"regolith/sprites"
)

// canvas is a small picture, with the strokes that the sceneries are painted in.
type canvas struct {
	*image.RGBA
	width, height, skyline int
	random                 engine.Rand
}

func newCanvas(size image.Point) *canvas {
	return &canvas{
		RGBA: image.NewRGBA(image.Rectangle{Max: size}), width: size.X, height: size.Y, skyline: int(float64(size.Y) * horizon),
		random: engine.NewRand(1, "scenery"),
	}
}

func (p *canvas) dot(x, y int, colour sprites.Colour) { p.SetRGBA(x, y, colour.Opaque()) }

// tint mixes a colour into a pixel.
func (p *canvas) tint(x, y int, colour sprites.Colour, share float64) {
	under := p.RGBAAt(x, y)
	p.dot(x, y, (sprites.Colour(under.R)<<16|sprites.Colour(under.G)<<8|sprites.Colour(under.B)).Mix(colour, float32(share)))
}

// stepped rounds a share to one of so many steps, and speckles the edges between them.
func stepped(share float64, steps, x, y int) float64 {
	speckle := [2][2]float64{{0.35, 0.55}, {0.65, 0.45}}[y&1][x&1]
	return min(max(math.Floor(share*float64(steps)+speckle), 0), float64(steps)) / float64(steps)
}

// wash fills some rows, from one colour at the top to another at the bottom.
func (p *canvas) wash(top, bottom int, from, to sprites.Colour) {
	for y := top; y < bottom; y++ {
		for x := range p.width {
			p.dot(x, y, from.Mix(to, float32(stepped(float64(y-top)/float64(bottom-top), 6, x, y))))
		}
	}
}

// wobble returns a smooth, uneven wave from 0 to 1. Each key gives another.
func wobble(x float64, key uint64) float64 {
	at := func(knot float64) float64 { return float64(engine.Mix(uint64(knot)+key<<32)%1000) / 1000 }
	knot, part := math.Modf(x)
	return at(knot) + (at(knot+1)-at(knot))*part*part*(3-2*part)
}

// ridge fills from a line across the picture down to a row, with a lit edge.
func (p *canvas) ridge(topAt func(x float64) float64, bottom int, body, edge sprites.Colour) {
	for x := range p.width {
		top := int(topAt(float64(x)))
		for y := top; y < bottom; y++ {
			p.dot(x, y, body)
		}
		p.dot(x, top, edge)
	}
}

// oval calls paint for each pixel of an ellipse, with its place in it from -1 to 1.
func (p *canvas) oval(x, y int, wide, high float64, paint func(x, y int, across, down float64)) {
	for dy := -int(high); dy <= int(high); dy++ {
		for dx := -int(wide); dx <= int(wide); dx++ {
			if across, down := float64(dx)/wide, float64(dy)/high; across*across+down*down < 1 {
				paint(x+dx, y+dy, across, down)
			}
		}
	}
}

// globe paints a world that is lit from the upper left.
func (p *canvas) globe(x, y int, radius float64, lit, dark sprites.Colour) {
	p.oval(x, y, radius, radius, func(x, y int, across, down float64) {
		shade := math.Hypot(across+0.5, down+0.45)/1.6 + 0.25*(wobble(float64(y)/2+40, 9)-0.5)
		p.dot(x, y, lit.Mix(dark, float32(stepped(shade, 4, x, y))))
	})
}

// scatter calls paint at one pixel in so many of some rows.
func (p *canvas) scatter(top, bottom, oneIn int, paint func(x, y int)) {
	for range p.width * (bottom - top) / oneIn {
		paint(p.random.IntN(p.width), top+p.random.IntN(bottom-top))
	}
}

func (p *canvas) starfield(bottom int) {
	p.scatter(0, bottom, 110, func(x, y int) {
		p.tint(x, y, sprites.Text, float64(1+p.random.IntN(4))/5*(1-0.8*float64(y)/float64(bottom)))
	})
}

// nearness is 0 at the skyline and 1 at the foot of the picture.
func (p *canvas) nearness(y int) float64 { return float64(y-p.skyline) / float64(p.height-p.skyline) }
