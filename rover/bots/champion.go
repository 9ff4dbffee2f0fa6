package bots

import (
	"math"
	"math/bits"

	"regolith/engine"
	"regolith/rover"
)

type champion struct {
	tour
	ahead lookahead
	flood flood
}

func newChampion() rover.Bot {
	c := new(champion)
	c.ahead.chart = &c.chart
	for i := range c.ahead.shape {
		around := ring(i)
		sides := bits.OnesCount8(uint8(around & ringSides))
		cost := W[wSide]*sides + W[wCorner]*bits.OnesCount8(uint8(around&^ringSides))
		if sides == 1 {
			cost += W[wOne]
		}
		if sides == 3 {
			cost += W[wThree]
		}
		cost += W[wSplit] * max(bits.OnesCount8(uint8(around.arcs()))-1, 0)
		c.ahead.shape[i] = int32(cost)
	}
	return c
}

func (c *champion) Drive(r *rover.Rover) {
	c.begin(r)
	l := &c.ahead
	l.depth = Depth
	impassable := c.rules.ImpassablePercent * W[wFear] / 100
	l.passableChance = int32(certain * (100 - impassable) / 100)
	l.smoothChance = int32(certain * (100 - impassable - c.rules.RoughPercent) / 100)
	l.elseRoughChance = int32(certain * c.rules.RoughPercent / max(impassable+c.rules.RoughPercent, 1))
	l.inlandCost = int32(W[wInland]) / 4
	c.drive(c)
}

func (c *champion) next() (engine.Dir, bool) {
	count, best := 0, engine.N
	for _, d := range engine.Dirs {
		if c.tiles[c.beside(d)]&fresh != 0 {
			count, best = count+1, d
		}
	}
	if count < 2 {
		return best, count == 1
	}
	l := &c.ahead
	streaking := c.weighStreak()
	left := c.tilesLeft()
	l.depth = max(min(Depth, left), 1)
	limit := min(left+left/2+2, 600)
	areas, _ := c.flood.pieces(&c.chart, c.here, limit)
	least := math.MaxInt
	for _, d := range engine.Dirs {
		at := c.beside(d)
		if c.tiles[at]&fresh == 0 {
			continue
		}
		plain, cost := l.rate(at, 1, streaking && c.tiles[at]&smooth != 0)
		if c.tiles[at]&rough != 0 {
			cost = plain + l.roughCost - l.cashing[0]
		}
		total := int(cost)
		if areas[d] < limit {
			total += W[wPocket] + W[wPocketSize]*(limit-areas[d])/limit
		}
		c.tiles[at] &^= open
		_, lost := c.flood.pieces(&c.chart, at, limit)
		c.tiles[at] |= open
		total += min(lost*W[wLost], W[wLostCap]) + min(lost, 1)*W[wLostAny]
		if total < least {
			best, least = d, total
		}
	}
	return best, true
}

func (c *champion) need() int {
	return c.shortfall() - c.tilesLeft()*c.tileCost*W[wThrift]/1000
}

func (c *champion) weighStreak() bool {
	l := &c.ahead
	need := c.need()
	if need <= 0 {
		l.cashing, l.going, l.roughCost = [maxDepth + 1]int32{}, 0, int32(W[wRoughAfter])
		return false
	}
	price, streak := c.rate(), c.r.Streak()
	scale := W[wWorth]
	worth := func(ahead int) int32 {
		gain := c.rules.ChargeGain(streak + ahead)
		if gain >= need {
			gain = need + price*W[wFinish]/100
		}
		return int32(min(max(gain-price, 0), 30*price) * scale / (price + c.tileCost*W[wSoft]/10))
	}
	for i := range l.depth + 1 {
		l.cashing[i] = worth(i)
	}
	l.going = (worth(l.depth) + worth(l.depth+W[wLeafA]/10) + worth(l.depth+W[wLeafB]/10)) / 3
	l.roughCost = int32(W[wRough] + W[wRoughUrgent]*c.tileCost*10/(max(c.spare(), 0)+c.tileCost*5))
	return true
}

func (c *champion) rate() int {
	return max(min(c.tileCost*W[wPrice0]/10+max(c.spare(), 0)*W[wPriceSlope]/100, c.tileCost*W[wPriceCap]/10), c.tileCost)
}

func (c *champion) toll(at int) int {
	limit := min(c.tilesLeft()+1, max(W[wTollArea], 2))
	return (limit - c.flood.area(&c.chart, at, limit)) * W[wToll] / 10 / limit
}

func (c *champion) price() int {
	need := c.need()
	if need <= 0 {
		return math.MaxInt
	}
	return min(c.rate(), max(need+c.spare()*W[wMargin]/100, c.tileCost))
}

func (c *champion) bank() int { return c.tileCost * W[wBank] / 10 }
