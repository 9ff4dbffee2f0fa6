package bots

import (
	"math/bits"

	"regolith/engine"
	"regolith/rover"
)

// barred is the cost of a tile that the sweeper won't step onto.
const barred = 1 << 24

// sweeper pumps its first good streak up to half the power of its whole run,
// and rides it as far as it goes. Then it sweeps the map from the outside in,
// judging each tile by the ring around it alone, and tops up from lucky streaks.
type sweeper struct {
	tour
	// shape rates a tile by the ring around it, and ground by what it is.
	shape, ground [256]int32
}

func newSweeper() rover.Bot {
	s := new(sweeper)
	for i := range s.shape {
		// Tiles that are hemmed in go first, while there is still a way on from them.
		around := ring(i)
		bySides := [...]int{barred, W[sOne], W[sSide], W[sThree], 0}
		s.shape[i] = int32(bySides[around.sides()] + W[sCorner]*bits.OnesCount8(uint8(around&^ringSides)) + W[sSplit]*max(around.arcs().sides()-1, 0))
		if tile(i)&fresh == 0 {
			s.ground[i] = barred
		}
	}
	return s
}

func (s *sweeper) Drive(r *rover.Rover) {
	s.begin(r)
	for s.pump.times == 0 && r.Streak() < s.rules.StreakStart+W[sStreak]/10 && s.advance(s) {
	}
	if s.pump.times == 0 && s.worthPumping() {
		s.recharge(s.bank())
	}
	s.drive(s)
}

func (s *sweeper) next() (engine.Dir, bool) {
	roughCost := 0
	if s.short() {
		roughCost = W[sRough0] + W[sRough]/10*min(s.r.Streak(), 20)
	}
	s.ground[open|passable|rough] = int32(roughCost)
	// Five rows hold the four neighbours and their rings. The direction rides in the cost's low bits.
	stride, left := s.steps[engine.S], s.here-2
	top, above, level, below, bottom := s.row(left-2*stride), s.row(left-stride), s.row(left), s.row(left+stride), s.row(left+2*stride)
	best := min(
		s.rate(engine.N, tile(above>>16), ringOf(top>>8, above>>8, level>>8)),
		s.rate(engine.E, tile(level>>24), ringOf(above>>16, level>>16, below>>16)),
		s.rate(engine.S, tile(below>>16), ringOf(level>>8, below>>8, bottom>>8)),
		s.rate(engine.W, tile(level>>8), ringOf(above, level, below)),
	)
	return engine.Dir(best & 3), best>>2 < barred/2
}

func (s *sweeper) rate(d engine.Dir, ground tile, around ring) int32 {
	return (s.ground[ground]+s.shape[around]+s.depth[s.beside(d)]*int32(W[sInland])>>6)<<2 | int32(d)
}

// toll steers a crossing past lone tiles.
func (s *sweeper) toll(at int) int {
	if s.ring(at).sides() == 0 {
		return W[sToll] / 10
	}
	return 0
}

func (s *sweeper) price() int { return min(s.shortfall(), W[sPrice]*s.tileCost) }

func (s *sweeper) bank() int { return s.shortfall() * min(s.pump.times+1, 2) * W[sBank] / 100 }
