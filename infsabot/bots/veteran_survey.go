package bots

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// survey is what a Veteran makes of one turn's view.
type survey struct {
	me    *infsabot.View
	rules *infsabot.Rules
	// team is the starting colour of its side.
	team           infsabot.Appearance
	badge          badge
	turn, lifespan int
	// kill is the price of a lethal shot.
	kill          int
	friends       int
	farmers, foes nearest
	// claims holds the deposits that no farmer or foe is nearer to, so each has one taker without a word said.
	claims nearest
}

func (s *survey) take(me *infsabot.View) {
	s.me = me
	s.rules = me.Rules()
	s.kill = s.rules.FireCost + nav.Lethal(s.rules)
	s.lifespan = lifespan(s.rules)
	for _, team := range infsabot.Teams {
		if own, ok := readBadge(me.Appearance(), team.Appearance()); ok {
			s.team = team.Appearance()
			s.badge = own
			s.turn = own.born() + me.Age()
		}
	}
	for other := range me.Robots() {
		worn, friend := s.identify(other)
		if !friend {
			s.foes.add(nav.OffsetOf(other))
			continue
		}
		s.friends++
		if worn.role() == farmer {
			s.farmers.add(nav.OffsetOf(other))
		}
	}
	for deposit := range me.Deposits() {
		if at := nav.OffsetOf(deposit); !deposit.Robot && !s.farmers.beatsMeTo(at) && !s.foes.beatsMeTo(at) {
			s.claims.add(at)
		}
	}
}

// identify returns a robot's badge, and whether that is good. One that has run out was copied.
func (s *survey) identify(other infsabot.Square) (worn badge, friend bool) {
	worn, ok := readBadge(other.Appearance, s.team)
	return worn, ok && worn.age(s.turn) <= s.lifespan
}

// nearest holds the first few squares of a scan, without allocating.
type nearest struct {
	count   int
	squares [12][2]int8
}

func (n *nearest) add(at nav.Offset) {
	if n.count < len(n.squares) {
		n.squares[n.count] = [2]int8{int8(at.East), int8(at.North)}
		n.count++
	}
}

func (n *nearest) at(i int) nav.Offset {
	return nav.Offset{East: int(n.squares[i][0]), North: int(n.squares[i][1])}
}

// beatsMeTo reports whether one of them is nearer to a square. A whole team breaks ties alike.
func (n *nearest) beatsMeTo(square nav.Offset) bool {
	rank := func(o nav.Offset) int { return o.Steps()<<16 + o.North<<8 + o.East }
	for i := range n.count {
		if rank(square.Minus(n.at(i))) < rank(square) {
			return true
		}
	}
	return false
}
