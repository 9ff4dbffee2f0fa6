package bots

import (
	"math/bits"

	"regolith/engine"
	"regolith/rover"
)

const (
	// certain is 1 among chances and weights, which are in 256ths.
	certain = 256
	// The champion looks usualDepth tiles ahead, and streakDepth once it has a streak of longStreak to lose.
	usualDepth, streakDepth, longStreak = 3, 5, 6
)

// lookahead finds the cost to expect from the best way on, over the next few
// tiles, where each unsensed tile may turn out smooth, rough or impassable.
type lookahead struct {
	*chart
	// shape rates taking a tile by the ring around it.
	shape [256]int32
	// fade[n] is the weight of the tile n steps ahead, and rest[n] the sum of those after it.
	fade, rest [streakDepth + 1]int32
	// The chances that an unsensed tile is passable, that it is smooth, and that it is rough if it isn't smooth.
	passableChance, smoothChance, elseRoughChance int32

	// The rest is set for each decision.
	horizon            int
	tightness, caution int32
	// slope is what a step in each direction adds to the cost of that tile and all after it.
	slope     [4]int32
	roughCost int32
	// streaking is set while more power is needed. cashing[n] is then the worth of
	// ending the streak n tiles from now, and going that of still having it at the horizon.
	streaking bool
	cashing   [streakDepth + 1]int32
	going     int32
}

func (l *lookahead) init(c *chart) {
	l.chart = c
	for i := range l.shape {
		around := ring(i)
		bySides := [5]int{1: oneSideCost, 3: threeSidesCost}
		l.shape[i] = int32(bySides[around.sides()] + cornerCost*around.corners() + cutCost*around.cuts())
	}
	l.fade[1] = certain
	for n := 2; n <= streakDepth; n++ {
		l.fade[n] = l.fade[n-1] * fadePercent / 100
	}
}

func (l *lookahead) reset(rules *rover.Rules) {
	l.passableChance = int32(certain * (100 - rules.ImpassablePercent) / 100)
	l.smoothChance = int32(certain * max(100-rules.ImpassablePercent-rules.RoughPercent, 0) / 100)
	l.smoothChance += (l.passableChance - l.smoothChance) * hopePercent / 100
	l.elseRoughChance = certain * (l.passableChance - l.smoothChance) / max(certain-l.smoothChance, 1)
}

// prepare sets the prices for one decision.
func (l *lookahead) prepare(b *budget, s *survey) {
	streak := b.r.Streak()
	l.streaking = b.shortfall() > 0
	l.horizon = usualDepth
	if l.streaking && streak >= longStreak {
		l.horizon = streakDepth
	}
	l.horizon = max(min(l.horizon, b.tilesLeft()), 1)
	l.tightness = s.tightness
	l.caution = s.caution
	l.rest[l.horizon] = 0
	for n := l.horizon - 1; n > 0; n-- {
		l.rest[n] = l.rest[n+1] + l.fade[n+1]
	}
	inward := s.centre.Sub(l.point(l.here).Mul(16))
	x, y := max(inward.X, -inward.X), max(inward.Y, -inward.Y)
	inward = inward.Mul(centreCost).Div(max(x, y) + min(x, y)/2 + 16) // by about its length
	l.slope = [4]int32{engine.N: int32(-inward.Y), engine.E: int32(inward.X), engine.S: int32(inward.Y), engine.W: int32(-inward.X)}

	l.cashing = [streakDepth + 1]int32{}
	l.going = 0
	l.roughCost = 0
	if l.streaking {
		for n := range l.horizon + 1 {
			l.cashing[n] = chargeWorth(b, streak+n)
		}
		l.going = (l.cashing[l.horizon]*(100-growthPercent) + chargeWorth(b, streak+l.horizon+3)*growthPercent) / 100
		l.roughCost = int32(urgentRoughCost * 10 * b.tileCost / (max(b.spare(), 0) + 5*b.tileCost))
	}
}

// chargeWorth returns what a charge at some streak would save, after its own move.
func chargeWorth(b *budget, streak int) int32 {
	spare, need := max(b.spare(), 0), b.shortfall()
	gain := min(b.rules.ChargeGain(streak), need)
	if gain <= 0 {
		return 0
	}
	const mostTiles = 2000 // keeps the sums within 32 bits
	saved := min(gain/b.tileCost, mostTiles) * tileWorth
	if gain == need {
		saved += finishWorth
	}
	scale := dryTiles * b.tileCost
	dread := func(power int) int { return dryCost * scale / (power + scale) * scale / (power + scale) }
	return int32(max(saved+dread(spare)-dread(spare+gain)-chargeCost, 0))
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
// so far. retreat is how far back from it the last other way lies, and height
// the sum of the slopes to it.
func (l *lookahead) rate(at, ahead int, retreat, height int32, streaking bool) (plain, withStreak int32) {
	around := l.ring(at)
	full := (l.shape[around] + l.places[at].cost() + height) * l.tightness / certain
	own := full * l.fade[ahead] / certain
	// A dead end is charged for the tiles that it never gets to, or it would look cheap.
	stuck := ((stuckCost+retreatCost*retreat)*l.caution + full*l.rest[ahead]) / certain
	if ahead == l.horizon {
		if around.sides() == 0 {
			own += stuck
		}
		return own, own - l.going
	}
	retreat++
	if around.sides() > 1 {
		retreat = 1
	}
	var plainRoom [3]outcome
	var streakRoom [6]outcome
	plains := plainRoom[:0]
	streaks := streakRoom[:0]
	cash := l.cashing[ahead]
	l.tiles[at] &^= open
	for sides := uint8(around & ringSides); sides != 0; sides &= sides - 1 {
		d := bits.TrailingZeros8(sides) / 2 & 3
		ground := l.tiles[at+l.steps[d]]
		plain, withStreak := l.rate(at+l.steps[d], ahead+1, retreat, height+l.slope[d], streaking && ground&rough == 0)
		switch {
		case ground&smooth != 0:
			plains = append(plains, outcome{cost: plain, chance: certain})
			streaks = append(streaks, outcome{cost: withStreak, chance: certain})
		case ground&rough != 0:
			plains = append(plains, outcome{cost: plain + l.roughCost, chance: certain})
			streaks = append(streaks, outcome{cost: plain + l.roughCost - cash, chance: certain})
		default:
			plains = append(plains, outcome{cost: plain + l.roughCost/3, chance: l.passableChance})
			streaks = append(
				streaks,
				outcome{cost: withStreak, chance: l.smoothChance},
				outcome{cost: plain + l.roughCost - cash, chance: l.elseRoughChance},
			)
		}
	}
	l.tiles[at] |= open
	plain = own + expect(plains, stuck)
	if !streaking {
		return plain, plain
	}
	return plain, own + expect(streaks, stuck-cash)
}

// cost returns what the champion counts for taking a tile in this place.
func (p place) cost() int32 {
	cost := inlandCost*int32(p.inland) - middleCost*int32(p.radius)/16
	if p.inland == 1 {
		cost += besideBorderCost
	}
	return cost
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
