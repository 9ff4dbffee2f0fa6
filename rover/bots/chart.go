package bots

import (
	"image"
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

// tileOf translates each terrain.
var tileOf = [8]tile{
	rover.Smooth: open | passable | smooth, rover.Rough: open | passable | rough,
	rover.SmoothSampled: passable, rover.RoughSampled: passable,
}

// chart is a bot's own map of what it has sensed. Tiles are numbered row by
// row, inside a rim of walls that spares every search a test for the edge.
type chart struct {
	tiles []tile
	// inland is how far each tile lies from the nearest edge.
	inland []uint8
	blank  []tile // tiles, before anything is sensed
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
	c.here = (at.Y+1)*c.steps[engine.S] + at.X + 1
	c.tiles[c.here] = tileOf[rover.Smooth]
}

func (c *chart) resize(size image.Point) {
	stride := size.X + 2
	count := stride * (size.Y + 2)
	*c = chart{size: size, steps: [4]int{-stride, 1, stride, -1}, inland: make([]uint8, count), blank: make([]tile, count)}
	for y := range size.Y {
		for x := range size.X {
			i, inland := (y+1)*stride+x+1, min(x, y, size.X-1-x, size.Y-1-y, 255)
			c.inland[i], c.blank[i] = uint8(inland), unsensed
			// Maps have a border until one is sensed not to.
			if inland > 0 {
				c.blank[i] |= open
			}
		}
	}
	c.tiles = slices.Clone(c.blank)
	c.search.resize(count)
}

// look senses the four tiles around the rover.
func (c *chart) look(r *rover.Rover) {
	north, east, south, west := r.SenseAround()
	tiles, here, stride := c.tiles, c.here, c.steps[engine.S]
	tiles[here-stride], tiles[here+1] = tileOf[north&7], tileOf[east&7]
	tiles[here+stride], tiles[here-1] = tileOf[south&7], tileOf[west&7]
}

// beside returns the number of the tile next to the rover in direction d.
func (c *chart) beside(d engine.Dir) int { return c.here + c.steps[d&3] }

// ring tells which of the eight tiles around one are open: bit 0 is N, and the rest go clockwise.
type ring uint8

// ringSides picks N, E, S and W from a ring.
const ringSides ring = 0b01010101

func (c *chart) ring(at int) ring {
	stride := c.steps[engine.S]
	above, row, below := c.tiles[at-stride-1:][:3], c.tiles[at-1:][:3], c.tiles[at+stride-1:][:3]
	return ring(above[1]&open | above[2]&open<<1 | row[2]&open<<2 | below[2]&open<<3 |
		below[1]&open<<4 | below[0]&open<<5 | row[0]&open<<6 | above[0]&open<<7)
}

// arcs returns one side for each group of open sides that still touch round
// the corners. With two or more, taking the middle tile cuts the open ground
// apart, since every wall that the rover knows of touches its own trail.
func (r ring) arcs() ring {
	joinedToLast := (r<<1 | r>>7) & (r<<2 | r>>6)
	if r == 0xFF {
		return 1
	}
	return r & ringSides &^ joinedToLast
}
