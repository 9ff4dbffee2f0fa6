package champion

import (
	"slices"

	"regolith/infsabot/bots/internal/nav"
)

// survey is what a robot has made of its view. Each list has the nearest first.
type survey struct {
	friends int
	// travellers are the friends that are on their way, and settled those that have arrived.
	travellers, settled squares
	// claims are where errands lead, finished ones included.
	claims squares
	foes   squares
	// deposits are those in reach of an errand that nobody is on or has claimed.
	deposits squares
}

func (r *robot) surveyRobots() {
	for other := range r.me.Robots() {
		at := nav.OffsetOf(other)
		worn, good := r.seal.read(other.Appearance, r.here.Plus(at), r.turn)
		if !good {
			// In turn 1, a robot with no ticket is a founder that has just handed over.
			if r.turn > 1 {
				r.foes.add(at)
			}
			continue
		}
		r.friends++
		claim := worn.place.Minus(r.here)
		if !worn.marching {
			r.claims.add(claim)
		}
		if !worn.marching && claim == at {
			r.settled.add(at)
		} else {
			r.travellers.add(at)
		}
	}
}

func (r *robot) surveyDeposits() {
	for deposit := range r.me.Deposits() {
		if at := nav.OffsetOf(deposit); !deposit.Robot && at.Within(errandReach) && !r.claims.has(at) {
			r.deposits.add(at)
		}
	}
}

// nearestTo reports whether no settled friend is nearer to a square. The whole team breaks ties alike.
func (s *survey) nearestTo(square nav.Offset) bool {
	rank := func(o nav.Offset) int { return o.Steps()<<16 + o.North<<8 + o.East }
	for i := range s.settled.count {
		if rank(square.Minus(s.settled.at(i))) < rank(square) {
			return false
		}
	}
	return true
}

// farmersWithin counts the errands that end at most some steps away.
func (s *survey) farmersWithin(steps int) int {
	count := 0
	for i := range s.claims.count {
		if s.claims.at(i).Steps() <= steps {
			count++
		}
	}
	return count
}

// squares holds the first of a scan's offsets, without allocating.
type squares struct {
	count int
	list  [24][2]int8
}

func packed(at nav.Offset) [2]int8 { return [2]int8{int8(at.East), int8(at.North)} }

func (s *squares) add(at nav.Offset) {
	if s.count < len(s.list) {
		s.list[s.count] = packed(at)
		s.count++
	}
}

func (s *squares) at(i int) nav.Offset {
	return nav.Offset{East: int(s.list[i][0]), North: int(s.list[i][1])}
}

func (s *squares) has(at nav.Offset) bool { return slices.Contains(s.list[:s.count], packed(at)) }
