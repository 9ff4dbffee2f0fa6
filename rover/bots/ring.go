package bots

import (
	"math/bits"

	"regolith/engine"
)

// ring tells which of the eight tiles around one are open: bit 0 is N, and the rest go clockwise.
type ring uint8

// ringSides picks N, E, S and W from a ring.
const ringSides ring = 0b01010101

// sides counts the open sides.
func (r ring) sides() int { return bits.OnesCount8(uint8(r & ringSides)) }

// corners counts the open corners.
func (r ring) corners() int { return bits.OnesCount8(uint8(r &^ ringSides)) }

// arcs returns the first side of each group of open sides that are joined round the corners.
func (r ring) arcs() ring {
	if r == 0xFF {
		return 1
	}
	joinedToLast := (r<<1 | r>>7) & (r<<2 | r>>6)
	return r & ringSides &^ joinedToLast
}

// cuts returns how many pieces taking the middle tile would cut off. The ring
// alone can tell, since every rock that the rover knows of touches its own trail.
func (r ring) cuts() int { return max(r.arcs().sides()-1, 0) }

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
	above = above & flags * (left<<7 | middle | right<<1)
	level = level & flags * (left<<6 | right<<2)
	below = below & flags * (left<<5 | middle<<4 | right<<3)
	return ring((above | level | below) >> 24)
}
