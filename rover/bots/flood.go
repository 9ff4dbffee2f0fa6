package bots

import (
	"math/bits"
	"slices"

	"regolith/engine"
)

// flood measures pieces of open ground. It has memory of its own, so that it can serve during a search.
type flood struct{ found []int32 }

// area counts the open tiles that are joined to start, itself included, and stops once it has limit.
func (f *flood) area(c *chart, start, limit int) int {
	tiles := c.tiles
	if tiles[start]&open == 0 {
		return 0
	}
	f.found = slices.Grow(f.found[:0], limit+len(c.steps))
	found, count := f.found[:cap(f.found)], 0
	// Every neighbour is written down, but only an open one is counted and so kept: that needs no branch.
	take := func(at int) {
		found[count] = int32(at)
		count += int(tiles[at] & open)
		tiles[at] &^= open
	}
	take(start)
	for i, stride := 0, c.steps[engine.S]; i < count && count < limit; i++ {
		at := int(found[i])
		take(at - stride)
		take(at + 1)
		take(at + stride)
		take(at - 1)
	}
	for _, at := range found[:count] {
		tiles[at] |= open
	}
	return min(count, limit)
}

// pieces returns the area of the ground on each side of a tile that is no longer
// open, and the sum of all but the largest. A piece counts as limit if it has that
// many tiles or is plainly the largest, so the work follows the smaller ones.
func (f *flood) pieces(c *chart, at, limit int) (areas [4]int, lost int) {
	around := c.ring(at)
	arcs := around.arcs()
	for trial := 6; ; trial *= 4 {
		trial = min(trial, limit)
		large, largest := 0, 0
		lost = 0
		for left := arcs; left != 0; left &= left - 1 {
			d := bits.TrailingZeros8(uint8(left)) / 2
			areas[d] = trial
			if arcs&(arcs-1) != 0 {
				areas[d] = f.area(c, at+c.steps[d], trial)
			}
			lost += areas[d]
			largest = max(largest, areas[d])
			if areas[d] == trial {
				areas[d] = limit
				large++
			}
		}
		if large < 2 || trial == limit {
			lost -= largest
			break
		}
	}
	// The other sides of an arc follow its first, clockwise.
	for i := 1; i < 8; i++ {
		if d := i & 3; around&^arcs&(1<<(2*d)) != 0 {
			areas[d] = areas[(d+3)&3]
		}
	}
	return areas, lost
}
