package scene

import (
	"image"
	"image/color"
	"math"

	"regolith/render/quads"
	"regolith/render/viewport"
	"regolith/sprites"
)

// plain is the tint that leaves art as it was drawn.
var plain = sprites.White.Opaque()

// A spot is the top left corner of a square, in squares. A thing between two
// squares has a fractional one.
type spot struct{ x, y float32 }

func spotOf(square image.Point) spot { return spot{x: float32(square.X), y: float32(square.Y)} }

// moved returns the spot so many steps away.
func (s spot) moved(step image.Point, steps float32) spot {
	return spot{x: s.x + float32(step.X)*steps, y: s.y + float32(step.Y)*steps}
}

func (s spot) raised(squares float32) spot { return spot{x: s.x, y: s.y - squares} }

func (s spot) middle() viewport.Vec {
	return viewport.Vec{X: float64(s.x) + 0.5, Y: float64(s.y) + 0.5}
}

// A canvas adds sprites to a list by where they are on a board.
//
// Ground is stretched exactly over its squares, so that it has no seams.
// Things that stand on it are put on whole pixels, all at one size, so that
// they are equally sharp wherever they are.
type canvas struct {
	*quads.List
	board     image.Point     // its size, in squares
	visible   image.Rectangle // in squares
	left, top float32         // the board's corner on the screen
	scale     float32         // pixels a square
	side      float32         // pixels across a thing that fills a square
	inset     float32         // from the edge of a square to such a thing
	dot       float32         // pixels across a thin line
	crowded   bool            // there are too many things for glows and trimmings
	things    *sprites.Sheet
	ground    *sprites.Sheet
	solid     sprites.Region
}

// begin empties a list and returns a canvas on it.
func begin(list *quads.List, camera viewport.Camera) canvas {
	list.Reset(camera.View)
	origin, scale := camera.Origin(), float32(camera.Scale)
	side := max(round(scale), 1)
	if scale >= 4 && scale < 14 {
		// Small art blurs when it is resized, so it keeps a size that it was drawn at.
		side = 2 * floor(scale/2+0.125)
	}
	atlas := sprites.Load()
	return canvas{
		List: list, board: camera.Board, visible: camera.Visible(), left: float32(origin.X), top: float32(origin.Y),
		scale: scale, side: side, inset: (scale - side) / 2, dot: max(floor(scale/sprites.Square+0.25), 1),
		things: atlas.Sheet(side), ground: atlas.Sheet(scale), solid: atlas.Solid(),
	}
}

// corner returns the pixel at the top left of a thing that stands on a spot.
func (c *canvas) corner(at spot) (x, y float32) {
	return floor(c.left + at.x*c.scale + c.inset + 0.49), floor(c.top + at.y*c.scale + c.inset + 0.49)
}

// put draws a thing that fills a square.
func (c *canvas) put(id sprites.ID, variant int, at spot, tint color.RGBA) {
	x, y := c.corner(at)
	c.Add(x, y, x+c.side, y+c.side, c.things[id][variant], tint)
}

// putSized draws a sprite around the middle of a square, so many times its usual size.
func (c *canvas) putSized(id sprites.ID, variant int, at spot, times float32, tint color.RGBA) {
	atlas := sprites.Load()
	size := atlas.Sheet(sprites.Square)[id][variant].Rect().Size()
	unit := c.side * times / sprites.Square
	w, h := round(float32(size.X)*unit), round(float32(size.Y)*unit)
	x, y := c.corner(at)
	x += floor((c.side - w) / 2)
	y += floor((c.side - h) / 2)
	c.Add(x, y, x+w, y+h, atlas.Sheet(c.side * times)[id][variant], tint)
}

// atLeast returns a size in squares, made larger if it would be under so many pixels.
func (c *canvas) atLeast(squares, pixels float32) float32 { return max(squares, pixels/c.side) }

// glow lights up a circle so many squares across.
func (c *canvas) glow(at spot, across float32, colour sprites.Colour, strength float32) {
	if !c.crowded {
		c.putSized(sprites.Glow, 0, at, across, colour.Light(strength))
	}
}

// cover stretches a part of the atlas over the board from one corner to another.
func (c *canvas) cover(from, to spot, source sprites.Region, tint color.RGBA) {
	c.Add(c.left+from.x*c.scale, c.top+from.y*c.scale, c.left+to.x*c.scale, c.top+to.y*c.scale, source, tint)
}

// tile covers one square with ground. Any number picks a variant.
func (c *canvas) tile(id sprites.ID, pick int, square image.Point, tint color.RGBA) {
	at, variants := spotOf(square), c.ground[id]
	c.cover(at, spot{x: at.x + 1, y: at.y + 1}, variants[uint32(pick)%uint32(len(variants))], tint)
}

// shade covers some squares with one colour.
func (c *canvas) shade(squares image.Rectangle, tint color.RGBA) {
	if !squares.Empty() {
		c.cover(spotOf(squares.Min), spotOf(squares.Max), c.solid, tint)
	}
}

// line joins two places on the board that are level with or above each other.
// It is so many pixels thick, and its ends are square.
func (c *canvas) line(from, to spot, thickness float32, tint color.RGBA) {
	edge := func(origin, at float32) float32 { return round(origin + at*c.scale - thickness/2) }
	c.Add(edge(c.left, min(from.x, to.x)), edge(c.top, min(from.y, to.y)),
		edge(c.left, max(from.x, to.x))+thickness, edge(c.top, max(from.y, to.y))+thickness, c.solid, tint)
}

// link is a line between the middles of two squares.
func (c *canvas) link(from, to spot, thickness float32, tint color.RGBA) {
	c.line(spot{x: from.x + 0.5, y: from.y + 0.5}, spot{x: to.x + 0.5, y: to.y + 0.5}, thickness, tint)
}

// outline draws a line around a part of the board.
func (c *canvas) outline(from, to spot, thickness float32, tint color.RGBA) {
	c.line(from, spot{x: to.x, y: from.y}, thickness, tint)
	c.line(spot{x: from.x, y: to.y}, to, thickness, tint)
	c.line(from, spot{x: from.x, y: to.y}, thickness, tint)
	c.line(spot{x: to.x, y: from.y}, to, thickness, tint)
}

// scatterRange is more than any result of scatter.
const scatterRange = 1 << 15

// scatter returns a number that is fixed for a square and looks random, to vary its art.
func scatter(square image.Point) int {
	h := uint32(square.X)*0x9E3779B1 + uint32(square.Y)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	return int(h >> 17)
}

func oneSquare(square image.Point) image.Rectangle {
	return image.Rectangle{Min: square, Max: square.Add(image.Pt(1, 1))}
}

// eachSquare visits some squares in reading order.
func eachSquare(squares image.Rectangle, visit func(image.Point)) {
	for y := squares.Min.Y; y < squares.Max.Y; y++ {
		for x := squares.Min.X; x < squares.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

func round(v float32) float32 { return floor(v + 0.5) }

// during returns how far t has come from start to end, from 0 to 1.
func during(t, start, end float32) float32 { return min(max((t-start)/(end-start), 0), 1) }

// ease starts and stops a motion gently.
func ease(t float32) float32 { return t * t * (3 - 2*t) }

// stride is how far a move has come. It eases only by half, so that one move runs on into the next.
func stride(t float32) float32 { return (t + ease(t)) / 2 }

// swell rises from 0 to 1 and falls back as t goes from 0 to 1.
func swell(t float32) float32 { return 4 * t * (1 - t) }
