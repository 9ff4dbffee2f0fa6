package bots

import (
	"math"
	"math/bits"

	"regolith/engine"
	"regolith/rover"
)

// sweeper banks the power for its whole run with one streak, then sweeps the
// map from the outside in, always onto the fresh tile that is most hemmed in.
type sweeper struct {
	tour
	// costs rates a tile by the ring around it.
	costs  [256]int32
	banked bool
}

func newSweeper() rover.Bot {
	s := new(sweeper)
	for i := range s.costs {
		around := ring(i)
		sides := bits.OnesCount8(uint8(around & ringSides))
		cost := W[sSide]*sides + W[sCorner]*bits.OnesCount8(uint8(around&^ringSides))
		switch {
		case sides == 0:
			cost += W[sDead]
		case sides == 1:
			cost += W[sOne]
		case bits.OnesCount8(uint8(around.arcs())) > 1:
			cost += W[sSplit]
		}
		s.costs[i] = int32(cost)
	}
	return s
}

func (s *sweeper) Drive(r *rover.Rover) {
	s.begin(r)
	s.banked = false
	for !s.banked && r.Streak() < s.rules.StreakStart+W[sStreak]/10 && s.advance(s) {
	}
	if !s.banked && s.shortfall() > 0 {
		s.recharge(s.bank())
	}
	s.drive(s)
}

func (s *sweeper) next() (engine.Dir, bool) {
	best := int32(math.MaxInt32)
	for d, step := range s.steps {
		at := s.here + step
		if s.tiles[at]&fresh == 0 {
			continue
		}
		cost := s.costs[s.ring(at)] + int32(W[sInland])*int32(s.inland[at])
		if !s.banked && s.tiles[at]&rough != 0 {
			cost += int32(W[sRough])
		}
		best = min(best, cost<<2|int32(d))
	}
	return engine.Dir(best & 3), best != math.MaxInt32
}

func (s *sweeper) toll(at int) int {
	if s.ring(at)&ringSides == 0 {
		return W[sToll] / 10
	}
	return 0
}

func (s *sweeper) price() int { return math.MaxInt }

func (s *sweeper) bank() int {
	s.banked = true
	return s.shortfall() * W[sBank] / 100
}
