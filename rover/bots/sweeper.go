package bots

import (
	"regolith/engine"
	"regolith/rover"
)

const (
	// barred is the cost of a tile that the sweeper won't step onto.
	barred = 1 << 24
	// pumpFrom is the streak at which the sweeper stops trusting to luck.
	pumpFrom = 7
)

// sweeper pumps its first good streak up to much of the power of its whole run,
// and rides it as far as it goes. Then it sweeps the map from the outside in,
// judging each tile by the ring around it alone, and tops up from chance streaks.
type sweeper struct {
	tour
	// shape rates a tile by the ring around it, and ground by what it is.
	shape, ground [256]int32
}

func newSweeper() rover.Bot {
	s := new(sweeper)
	for i := range s.shape {
		s.shape[i] = sweepCost(ring(i))
		if ring(i).sides() == 0 {
			s.shape[i] = barred
		}
		if tile(i)&fresh == 0 {
			s.ground[i] = barred
		}
	}
	return s
}

// sweepCost favours a tile that is hemmed in, unless it has only one way on or would cut the ground apart.
func sweepCost(around ring) int32 {
	bySides := [5]int{1: 110, 2: 20, 3: 40}
	return int32(bySides[around.sides()] + 45*around.corners() + 100*around.cuts())
}

// depth favours the outside of the map, and most of all its corners.
func (c *chart) depth(at int) int32 {
	p := c.places[at]
	return 100*int32(p.inland) - 4*int32(p.radius)
}

func (s *sweeper) Drive(r *rover.Rover) {
	s.begin(r)
	for going := true; going && s.pump.times == 0 && r.Streak() < s.rules.StreakStart+pumpFrom; {
		going = s.advance(s)
	}
	if s.pump.times == 0 && s.worthPumping() {
		s.recharge(s.bank())
	}
	s.drive(s)
}

func (s *sweeper) next() (engine.Dir, bool) {
	// While power is short, the longer the streak, the more it is worth keeping.
	roughCost := 0
	if s.short() {
		roughCost = 100 + 80*min(s.r.Streak(), 20)
	}
	s.ground[open|passable|rough] = int32(roughCost)
	// Five rows hold the four neighbours and their rings.
	stride, left := s.steps[engine.S], s.here-2
	top := s.row(left - 2*stride)
	above := s.row(left - stride)
	level := s.row(left)
	below := s.row(left + stride)
	bottom := s.row(left + 2*stride)
	best := min(
		s.rate(engine.N, tile(above>>16), ringOf(top>>8, above>>8, level>>8)),
		s.rate(engine.E, tile(level>>24), ringOf(above>>16, level>>16, below>>16)),
		s.rate(engine.S, tile(below>>16), ringOf(level>>8, below>>8, bottom>>8)),
		s.rate(engine.W, tile(level>>8), ringOf(above, level, below)),
	)
	return engine.Dir(best & 3), best>>2 < barred/2
}

// rate returns a step's cost with its direction in the low bits, so that choosing needs no branch.
func (s *sweeper) rate(d engine.Dir, ground tile, around ring) int32 {
	return (s.ground[ground]+s.shape[around]+s.depth(s.beside(d)))<<2 | int32(d)
}

// toll steers a crossing past lone tiles.
func (s *sweeper) toll(at int) int {
	if s.ring(at).sides() == 0 {
		return 6
	}
	return 0
}

func (s *sweeper) price() int { return min(s.shortfall(), 20*s.tileCost) }

// bank counts on the streak to go on by itself the first time, and on nothing after that.
func (s *sweeper) bank() int {
	if s.pump.times == 0 {
		return s.shortfall() * 2 / 5
	}
	return s.shortfall()
}
