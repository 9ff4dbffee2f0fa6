package bots

import (
	"math/bits"
	"slices"

	"regolith/engine"
)

// search is the scratch memory of a chart's searches. A stamp marks the tiles
// that the current one has met, so that none has to clear the whole map.
type search struct {
	stamp uint32
	nodes []node
	queue []int32
}

type node struct {
	stamp uint32
	from  engine.Dir // the step that led here
	cost  int
}

func (s *search) resize(tiles int) { *s = search{nodes: make([]node, tiles)} }

// begin starts a search from a tile.
func (s *search) begin(start int) {
	if s.stamp++; s.stamp == 0 {
		clear(s.nodes)
		s.stamp++
	}
	s.queue = s.queue[:0]
	s.reach(start, engine.N, 0)
}

func (s *search) met(at int) bool { return s.nodes[at].stamp == s.stamp }

func (s *search) reach(at int, from engine.Dir, cost int) {
	s.nodes[at] = node{s.stamp, from, cost}
	s.queue = append(s.queue, int32(at))
}

// trace returns the steps that the last search took to a tile, last first, in the memory of route.
func (c *chart) trace(route []engine.Dir, to int) []engine.Dir {
	route = route[:0]
	for to != c.here {
		d := c.search.nodes[to].from
		route = append(route, d)
		to -= c.steps[d]
	}
	return route
}

// nearest searches outward over known ground, and returns the tile with the
// least sum of distance and toll among those that are fresh or next to the
// unsensed. It keeps off tiles that have a flag in shun.
func (c *chart) nearest(shun tile, toll func(at int) int) (best int, found bool) {
	s, least := &c.search, 0
	s.begin(c.here)
	for i := 0; i < len(s.queue); i++ {
		at := int(s.queue[i])
		distance := s.nodes[at].cost
		if found && distance >= least {
			break
		}
		worthwhile := c.tiles[at]&fresh != 0
		for d, step := range c.steps {
			next := c.tiles[at+step]
			worthwhile = worthwhile || next&unsensed != 0
			if next&passable != 0 && next&shun == 0 && !s.met(at+step) {
				s.reach(at+step, engine.Dir(d), distance+1)
			}
		}
		if worthwhile && at != c.here {
			if total := distance + toll(at); !found || total < least {
				best, least, found = at, total, true
			}
		}
	}
	return best, found
}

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

// pieces returns the area of the ground on each side of a tile that is no longer open. A
// piece counts as limit if it has that many tiles or is plainly the largest.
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
			lost, largest = lost+areas[d], max(largest, areas[d])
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
