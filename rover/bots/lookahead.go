package bots

import (
	"math/bits"

	"regolith/engine"
	"regolith/rover"
)

// Costs are in thousandths of a wasted move, and chances in 256ths. They are
// whole numbers so that a seed gives the same run on every processor.
const (
	oneMove  = 1000
	certain  = 256
	maxDepth = 8
)

// lookahead finds the cost to expect from the best way on, over the next few
// tiles, where each unsensed tile may turn out smooth, rough or impassable.
type lookahead struct {
	*chart
	// shape rates taking a tile by the ring around it.
	shape [256]int32
	// The chances that an unsensed tile is passable, that it is smooth, and that it is rough if it isn't smooth.
	passableChance, smoothChance, elseRoughChance int32

	depth     int
	tightness int32
	// slope is what a step in each direction adds to the cost of every tile after it.
	slope     [4]int32
	roughCost int32
	streaking bool
	// cashing[n] is the worth of ending the streak n tiles from now, and going that of still having it at the horizon.
	cashing      [maxDepth + 1]int32
	going        int32
	weight, rest [maxDepth + 1]int32
}

func (l *lookahead) reset(c *chart, rules *rover.Rules) {
	if l.chart == nil {
		for i := range l.shape {
			around := ring(i)
			sides := [5]int{0, W[wOne], 0, W[wThree]}
			l.shape[i] = int32(W[wSide]*around.sides() + sides[around.sides()] + W[wCorner]*bits.OnesCount8(uint8(around&^ringSides)) + W[wSplit]*max(around.arcs().sides()-1, 0))
		}
	}
	l.chart = c
	impassable := min(rules.ImpassablePercent, 99)
	l.passableChance = int32(certain * (100 - impassable) / 100)
	l.smoothChance = int32(certain * max(100-impassable-rules.RoughPercent, 0) / 100)
	l.smoothChance += (l.passableChance - l.smoothChance) * int32(W[wHope]) / 100
	l.elseRoughChance = certain * (l.passableChance - l.smoothChance) / max(certain-l.smoothChance, 1)
}

// prepare sets the prices for one decision.
func (l *lookahead) prepare(b *budget, s *survey) {
	l.streaking = b.shortfall() > 0
	l.depth = Depth
	if l.streaking && b.r.Streak() >= W[xDeepAt] {
		l.depth += W[xDeep]
	}
	l.depth, l.tightness = max(min(l.depth, b.tilesLeft()), 1), s.tightness
	l.weight[1] = 256
	for i := 2; i <= l.depth; i++ {
		l.weight[i] = l.weight[i-1] * int32(W[wGamma]) / 100
	}
	l.rest[l.depth] = 0
	for i := l.depth - 1; i > 0; i-- {
		l.rest[i] = l.rest[i+1] + l.weight[i+1]
	}
	inward := s.centre.Sub(l.point(l.here).Mul(16))
	x, y := max(inward.X, -inward.X), max(inward.Y, -inward.Y)
	inward = inward.Mul(W[wCentre]).Div(max(x, y) + min(x, y)/2 + 16)
	l.slope = [4]int32{int32(-inward.Y), int32(inward.X), int32(inward.Y), int32(-inward.X)}

	l.cashing, l.going, l.roughCost = [maxDepth + 1]int32{}, 0, 0
	if l.streaking {
		streak := b.r.Streak()
		for n := range l.depth + 1 {
			l.cashing[n] = b.worth(streak + n)
		}
		a, far := int32(W[wLeafA]), int32(W[wLeafB])
		l.going = (l.cashing[l.depth]*(100-a-far) + b.worth(streak+l.depth+3)*a + b.worth(streak+l.depth+9)*far) / 100
		l.roughCost = int32(W[wRough] + W[wRoughUrgent]*b.tileCost*10/(max(b.spare(), 0)+b.tileCost*5))
	}
}

// cost returns what to expect of a step onto the fresh tile in direction d.
func (l *lookahead) cost(d engine.Dir) int {
	at := l.beside(d)
	plain, withStreak := l.rate(at, 1, 1, l.slope[d], l.streaking && l.tiles[at]&smooth != 0)
	if l.tiles[at]&rough != 0 {
		return int(plain + l.roughCost - l.cashing[0])
	}
	return int(withStreak)
}

// rate returns the cost of going on by a tile that is ahead steps away, both
// with the streak left out and, if streaking is set, with the streak unbroken
// so far. retreat is how far back from it the last other way lies.
func (l *lookahead) rate(at, ahead int, retreat, height int32, streaking bool) (plain, withStreak int32) {
	around := l.ring(at)
	raw := (l.shape[around] + int32(W[wInland])*int32(l.inland[at]) - int32(W[wRadius])*l.radius[at]>>4 + height) * l.tightness >> 8
	own := raw * l.weight[ahead] >> 8
	stuck := int32(W[wStuck]) + int32(W[wStuckStep])*retreat + raw*l.rest[ahead]>>8
	if ahead == l.depth {
		if around&ringSides == 0 {
			own += stuck
		}
		return own, own - l.going
	}
	if retreat++; around.sides() > 1 {
		retreat = 1
	}
	var plainRoom [3]outcome
	var streakRoom [6]outcome
	plains, streaks, cash := plainRoom[:0], streakRoom[:0], l.cashing[ahead]
	l.tiles[at] &^= open
	for sides := uint8(around & ringSides); sides != 0; sides &= sides - 1 {
		d := bits.TrailingZeros8(sides) >> 1 & 3
		ground := l.tiles[at+l.steps[d]]
		plain, withStreak := l.rate(at+l.steps[d], ahead+1, retreat, height+l.slope[d], streaking && ground&rough == 0)
		switch {
		case ground&smooth != 0:
			plains = append(plains, outcome{plain, certain})
			streaks = append(streaks, outcome{withStreak, certain})
		case ground&rough != 0:
			plains = append(plains, outcome{plain + l.roughCost, certain})
			streaks = append(streaks, outcome{plain + l.roughCost - cash, certain})
		default:
			plains = append(plains, outcome{plain + l.roughCost/3, l.passableChance})
			streaks = append(streaks, outcome{withStreak, l.smoothChance}, outcome{plain + l.roughCost - cash, l.elseRoughChance})
		}
	}
	l.tiles[at] |= open
	plain = own + expect(plains, stuck)
	if !streaking {
		return plain, plain
	}
	return plain, own + expect(streaks, stuck-cash)
}

// outcome is a cost that the rover can choose with some chance.
type outcome struct{ cost, chance int32 }

// expect returns the cost of taking the best of the outcomes that turn up, or otherwise if none does.
func expect(outcomes []outcome, otherwise int32) int32 {
	for i := 1; i < len(outcomes); i++ {
		for j := i; j > 0 && outcomes[j].cost > outcomes[j-1].cost; j-- {
			outcomes[j], outcomes[j-1] = outcomes[j-1], outcomes[j]
		}
	}
	for _, o := range outcomes {
		otherwise += min(o.cost-otherwise, 0) * o.chance / certain
	}
	return otherwise
}
