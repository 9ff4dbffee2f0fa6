package infsabot

import (
	"math/bits"
	"slices"
)

// census sums up the colours in each block of the board. Most robots are far
// from any other colour, and it tells them so without a look at every square.
// It is taken at most once a turn, and only if a bot asks.
type census struct {
	taken bool
	// A block is 1<<shift squares wide, no less than sight, and across of them span the board.
	shift, across int
	// blocks holds the union of the signatures of each block's robots.
	blocks []uint64
}

// signature has a bit for each 0 and each 1 of a colour, so no colour's lies within another's.
func signature(colour Appearance) uint64 { return uint64(colour)<<32 | uint64(^colour) }

func (c *census) take(position *Position, sight int) {
	c.taken = true
	c.shift = bits.Len(uint(max(sight, 8) - 1))
	c.across = position.Size>>c.shift + 1
	c.blocks = slices.Grow(c.blocks[:0], c.across*c.across)[:c.across*c.across]
	clear(c.blocks)
	for i := range position.Robots {
		r := &position.Robots[i]
		c.blocks[int(r.Y)>>c.shift*c.across+int(r.X)>>c.shift] |= signature(r.Appearance)
	}
}

// mixedAround reports whether the blocks that a robot sees into hold a colour other than its own.
func (g *Game) mixedAround(r *Robot) bool {
	c := &g.census
	sight := g.rules.Sight
	last := g.now.Size - 1
	if !c.taken {
		c.take(&g.now, sight)
	}
	span := func(at int) [3]int {
		return [3]int{max(at-sight, 0) >> c.shift, at >> c.shift, min(at+sight, last) >> c.shift}
	}
	columns, seen := span(int(r.X)), uint64(0)
	for _, y := range span(int(r.Y)) {
		row := c.blocks[y*c.across:]
		seen |= row[columns[0]] | row[columns[1]] | row[columns[2]]
	}
	return seen != signature(r.Appearance)
}
