package bots

import "regolith/engine"

// search is the scratch memory of a chart's searches. A stamp marks the tiles
// that the current one has met, so that none has to clear the whole map.
type search struct {
	stamp uint32
	nodes []node
	queue []int32
	// visited counts the tiles that have been taken from the queue.
	visited int
}

type node struct {
	stamp uint32
	from  engine.Dir // the step that led here
	cost  int
}

func (s *search) resize(tiles int) { *s = search{nodes: make([]node, tiles)} }

// begin starts a search from a tile.
func (s *search) begin(start int) {
	s.stamp++
	if s.stamp == 0 {
		clear(s.nodes)
		s.stamp++
	}
	s.queue = s.queue[:0]
	s.visited = 0
	s.reach(start, engine.N, 0)
}

func (s *search) pending() bool { return s.visited < len(s.queue) }

func (s *search) visit() int {
	s.visited++
	return int(s.queue[s.visited-1])
}

func (s *search) met(at int) bool { return s.nodes[at].stamp == s.stamp }

func (s *search) reach(at int, from engine.Dir, cost int) {
	s.nodes[at] = node{stamp: s.stamp, from: from, cost: cost}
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
	for s.pending() {
		at := s.visit()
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
				best = at
				least = total
				found = true
			}
		}
	}
	return best, found
}
