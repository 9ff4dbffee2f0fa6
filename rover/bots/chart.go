package bots

import (
	"image"
	"math"
	"math/bits"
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

// rim is the width of the walls around a chart: enough to take the ring of a tile just off the map.
const rim = 2

// chart is a bot's own map of what it has sensed. Tiles are numbered row by
// row, inside a rim of walls that spares every search a test for the edge.
type chart struct {
	tiles []tile
	// inland is how far each tile lies from the nearest edge.
	inland        []uint8
	radius, depth []int32
	blank         []tile // tiles, before anything is sensed
	size          image.Point
	steps         [4]int // by direction
	here          int

	search search
}

// reset forgets all but where the rover is.
func (c *chart) reset(size, at image.Point) {
	if size != c.size {
		c.resize(size)
	}
	copy(c.tiles, c.blank)
	c.here = (at.Y+rim)*c.steps[engine.S] + at.X + rim
	c.tiles[c.here] = tileOf[rover.Smooth]
}

func (c *chart) resize(size image.Point) {
	stride := size.X + 2*rim
	count := stride*(size.Y+2*rim) + 8
	*c = chart{size: size, steps: [4]int{-stride, 1, stride, -1}, depth: make([]int32, count), radius: make([]int32, count), inland: make([]uint8, count), blank: make([]tile, count)}
	for y := range size.Y {
		for x := range size.X {
			i, inland := (y+rim)*stride+x+rim, min(inland(image.Pt(x, y), size), 255)
			c.radius[i] = int32(8 * math.Hypot(float64(2*x-size.X+1), float64(2*y-size.Y+1)))
			c.inland[i], c.blank[i] = uint8(inland), unsensed
			c.depth[i] = int32(64*inland) - 4*c.radius[i]*int32(W[sRadius])/100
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

// point returns the column and row of a tile, counted from the rim.
func (c *chart) point(at int) image.Point {
	stride := uint32(c.steps[engine.S])
	return image.Pt(int(uint32(at)%stride), int(uint32(at)/stride))
}

// beside returns the number of the tile next to the rover in direction d.
func (c *chart) beside(d engine.Dir) int { return c.here + c.steps[d&3] }

// ring tells which of the eight tiles around one are open: bit 0 is N, and the rest go clockwise.
type ring uint8

// ringSides picks N, E, S and W from a ring.
const ringSides ring = 0b01010101

// ring returns the ring around a tile.
func (c *chart) ring(at int) ring {
	stride := c.steps[engine.S]
	return ringOf(c.row(at-1-stride), c.row(at-1), c.row(at-1+stride))
}

// row returns eight tiles from left to right, as the bytes of one number from low to high.
func (c *chart) row(from int) uint64 {
	t := c.tiles[from : from+8 : from+8]
	return uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
		uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
}

// ringOf takes the first three tiles of three rows. One product for each row moves its open flags to their bits.
func ringOf(above, level, below uint64) ring {
	const (
		flags               = uint64(open) * 0x010101
		left, middle, right = 1 << 24, 1 << 16, 1 << 8
	)
	return ring((above&flags*(left<<7|middle|right<<1) | level&flags*(left<<6|right<<2) | below&flags*(left<<5|middle<<4|right<<3)) >> 24)
}

// sides counts the open sides.
func (r ring) sides() int { return bits.OnesCount8(uint8(r & ringSides)) }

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

// inland returns how far a tile lies from the nearest edge of a map.
func inland(p, size image.Point) int { return min(p.X, p.Y, size.X-1-p.X, size.Y-1-p.Y) }
