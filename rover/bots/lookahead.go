package bots

import "math/bits"

// Costs are in thousandths of a wasted move, and chances in 256ths. They are
// whole numbers so that a seed gives the same run on every processor.
const (
	oneMove = 1000
	certain = 256
	// depth is how many tiles ahead the champion looks.
	maxDepth = 8
)

// lookahead finds the cost to expect from the best way on, over the next few
// tiles, where each unsensed tile may turn out smooth, rough or impassable.
type lookahead struct {
	*chart
	depth int
	// shape rates taking a tile by the ring around it.
	shape [256]int32
	// inlandCost is charged for each step that a tile lies from the edge, and roughCost for rough ground.
	inlandCost, roughCost int32
	// The chances that an unsensed tile is passable, that it is smooth, and that it is rough if it isn't smooth.
	passableChance, smoothChance, elseRoughChance int32
	// cashing[n] is the worth of ending the streak n tiles from now, and going that of still having it at the horizon.
	cashing [maxDepth + 1]int32
	going   int32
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
		otherwise += min(o.cost-otherwise, 0) * o.chance >> 8
	}
	return otherwise
}

// rate returns the cost of going on by a tile that is ahead steps away, both
// with the streak left out and, if streaking is set, with the streak unbroken so far.
func (l *lookahead) rate(at, ahead int, streaking bool) (plain, withStreak int32) {
	around := l.ring(at)
	own := l.shape[around] + l.inlandCost*int32(l.inland[at])
	if ahead == l.depth {
		if around&ringSides == 0 {
			own += int32(W[wStuck])
		}
		return own, own - l.going
	}
	var plainRoom [3]outcome
	var streakRoom [6]outcome
	plains, streaks := plainRoom[:0], streakRoom[:0]
	cash := l.cashing[ahead]
	l.tiles[at] &^= open
	for sides := uint8(around & ringSides); sides != 0; sides &= sides - 1 {
		next := at + l.steps[bits.TrailingZeros8(sides)>>1&3]
		ground := l.tiles[next]
		plain, withStreak := l.rate(next, ahead+1, streaking && ground&rough == 0)
		switch {
		case ground&smooth != 0:
			plains = append(plains, outcome{plain, certain})
			streaks = append(streaks, outcome{withStreak, certain})
		case ground&rough != 0:
			plains = append(plains, outcome{plain + l.roughCost, certain})
			streaks = append(streaks, outcome{plain + l.roughCost - cash, certain})
		default:
			plains = append(plains, outcome{plain + l.roughCost*int32(W[wUnkRough])/100, l.passableChance})
			streaks = append(streaks, outcome{withStreak, l.smoothChance}, outcome{plain + l.roughCost - cash, l.elseRoughChance})
		}
	}
	l.tiles[at] |= open
	stuck := int32(W[wStuck]+W[wStuckStep]*(l.depth-ahead)) + own*int32(l.depth-ahead)
	plain = own + expect(plains, stuck)
	if !streaking {
		return plain, plain
	}
	return plain, own + expect(streaks, stuck-cash)
}
