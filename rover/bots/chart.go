package bots

import (
	"image"
	"math"
	"slices"

	"regolith/engine"
	"regolith/rover"
)

// tile is what a bot knows of one tile, as a set of flags. A known wall has none.
type tile uint8

const (
	open     tile = 1 << iota // may still give a sample
	passable                  // sensed, and not a wall
	smooth                    // sensed, smooth and unsampled
	rough                     // sensed, rough and unsampled
	unsensed

	fresh = smooth | rough
)

// tileOf translates each terrain. Its length spares the test of a masked index.
var tileOf = [8]tile{
	rover.Smooth: open | passable | smooth, rover.Rough: open | passable | rough,
	rover.SmoothSampled: passable, rover.RoughSampled: passable,
}

// terrain returns the terrain of a passable tile, as far as moving onto it goes.
func (t tile) terrain() rover.Terrain {
	switch {
	case t&smooth != 0:
		return rover.Smooth
	case t&rough != 0:
		return rover.Rough
	}
	return rover.SmoothSampled
}

// place is where a tile lies: how many tiles from the nearest edge, and how many sixteenths of one from the middle.
type place struct{ inland, radius int16 }

// inland returns how far a tile lies from the nearest edge of a map.
func inland(p, size image.Point) int { return min(p.X, p.Y, size.X-1-p.X, size.Y-1-p.Y) }

// rim is the width of the walls around a chart: enough to take the ring of a tile just off the map.
const rim = 2

// chart is a bot's own map of what it has sensed. Tiles are numbered row by
// row, inside a rim of walls that spares every search a test for the edge.
type chart struct {
	tiles  []tile
	blank  []tile // tiles, before anything is sensed
	places []place
	size   image.Point
	steps  [4]int // by direction
	here   int

	search search
}

// reset forgets all but where the rover is.
func (c *chart) reset(size, at image.Point) {
	if size != c.size {
		c.resize(size)
	}
	copy(c.tiles, c.blank)
	c.here = c.number(at)
	c.tiles[c.here] = tileOf[rover.Smooth]
}

func (c *chart) resize(size image.Point) {
	stride := size.X + 2*rim
	count := stride*(size.Y+2*rim) + 8 // a row may be read from the last tile
	*c = chart{size: size, steps: [4]int{-stride, 1, stride, -1}, blank: make([]tile, count), places: make([]place, count)}
	for y := range size.Y {
		for x := range size.X {
			at := c.number(image.Pt(x, y))
			dx := 2*x - size.X + 1
			dy := 2*y - size.Y + 1
			// A square root is exact to the last bit on every processor.
			c.places[at] = place{inland: int16(inland(image.Pt(x, y), size)), radius: int16(math.Sqrt(float64(64 * (dx*dx + dy*dy))))}
			// Maps have a border until one is sensed not to.
			c.blank[at] = unsensed
			if c.places[at].inland > 0 {
				c.blank[at] |= open
			}
		}
	}
	c.tiles = slices.Clone(c.blank)
	c.search.resize(count)
}

// look senses the four tiles around the rover.
func (c *chart) look(r *rover.Rover) {
	north, east, south, west := r.SenseAround()
	tiles := c.tiles
	here := c.here
	stride := c.steps[engine.S]
	tiles[here-stride] = tileOf[north&7]
	tiles[here+1] = tileOf[east&7]
	tiles[here+stride] = tileOf[south&7]
	tiles[here-1] = tileOf[west&7]
}

// number returns the number of the tile at a column and row.
func (c *chart) number(p image.Point) int { return (p.Y+rim)*c.steps[engine.S] + p.X + rim }

// point is the inverse of number.
func (c *chart) point(at int) image.Point {
	stride := uint32(c.steps[engine.S])
	return image.Pt(int(uint32(at)%stride)-rim, int(uint32(at)/stride)-rim)
}

// beside returns the number of the tile next to the rover in direction d.
func (c *chart) beside(d engine.Dir) int { return c.here + c.steps[d&3] }

// innerTiles counts the tiles inside the border.
func (c *chart) innerTiles() int { return max(c.size.X-2, 0) * max(c.size.Y-2, 0) }

// unknownBeside counts the unsensed tiles next to one, the border aside.
func (c *chart) unknownBeside(at int) (count int) {
	for _, step := range c.steps {
		if c.tiles[at+step] == open|unsensed {
			count++
		}
	}
	return count
}
