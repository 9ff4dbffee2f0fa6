package bots

import (
	"math"

	"regolith/engine"
	"regolith/rover"
)

// champion counts every move that doesn't lead to a sample as a loss, and takes
// the step whose expected loss is least: from dead ends, from ground that it
// cuts off, and from streaks that it fails to grow while it samples.
type champion struct {
	tour
	survey survey
	ahead  lookahead
	flood  flood
}

func newChampion() rover.Bot {
	c := new(champion)
	c.ahead.init(&c.chart)
	return c
}

func (c *champion) Drive(r *rover.Rover) {
	c.begin(r)
	c.survey.reset(&c.rules)
	c.ahead.reset(&c.rules)
	c.drive(c)
}

func (c *champion) next() (engine.Dir, bool) {
	c.survey.update(&c.tour, &c.flood)
	choices, best := 0, engine.N
	for _, d := range engine.Dirs {
		if c.tiles[c.beside(d)]&fresh != 0 {
			choices++
			best = d
		}
	}
	if choices > 1 {
		best = c.choose()
	}
	// It is cheaper to turn back at the mouth of a pocket than at its end.
	pocket := min(c.tilesLeft(), c.survey.pocket)
	return best, choices > 0 && c.flood.area(&c.chart, c.beside(best), pocket) == pocket
}

func (c *champion) choose() engine.Dir {
	c.ahead.prepare(&c.budget, &c.survey)
	enough := min(c.tilesLeft()*5/4+2, mostFlood)
	areas, _ := c.flood.pieces(&c.chart, c.here, enough)
	best, least := engine.N, math.MaxInt
	for _, d := range engine.Dirs {
		at, cost := c.beside(d), 0
		switch {
		case c.tiles[at]&fresh == 0:
			continue
		case c.survey.scarce:
			// Every tile will be wanted, so clear the smaller piece while it is near.
			cost = min(areas[d], mostFlood/4)*stuckCost + int(sweepCost(c.ring(at))+c.depth(at))
		case areas[d] < enough:
			cost = smallPieceCost + smallnessCost*(enough-areas[d])/enough
			fallthrough
		default:
			cost += c.ahead.cost(d) + c.scar(d, enough)
		}
		if cost < least {
			best = d
			least = cost
		}
	}
	return best
}

// scar returns the cost of what a step would do to the shape of the open ground.
func (c *champion) scar(d engine.Dir, enough int) (cost int) {
	at := c.beside(d)
	c.tiles[at] &^= open
	if _, lost := c.flood.pieces(&c.chart, at, min(enough, mostFlood*2/5)); lost > 0 {
		cost = (cutOffCost + min(lost*lostTileCost, mostLostCost)) * int(c.survey.tightness) / certain
	}
	c.tiles[at] |= open
	if c.ring(at).sides() == 2 {
		cost += twoSidesCost
	}
	if c.tiles[c.beside(d.Opposite())] == passable {
		cost += straightCost
	}
	for _, other := range engine.Dirs {
		if left := c.beside(other); other != d && c.tiles[left]&fresh != 0 && c.ring(left).sides() == 2 {
			cost += narrowingCost
		}
	}
	return cost
}

// toll steers a crossing past small pieces, which would soon need another.
func (c *champion) toll(at int) int {
	if c.survey.scarce {
		return 0
	}
	enough := min(c.tilesLeft()+1, tollFreeSize)
	return mostToll * (enough - c.flood.area(&c.chart, at, enough)) / enough
}

// price rises with the power in hand: the longer that lasts, the better the streak to be waited for.
func (c *champion) price() int {
	need, spare := c.shortfall(), c.spare()
	if need <= 0 {
		return math.MaxInt
	}
	return min(need+spare/25, spare*pricePercent/100-freeTiles*c.tileCost, mostPriceTiles*c.tileCost)
}

// bank asks for just enough to go on, since the streak then grows for nothing.
// Each time that this proves too little, it asks for four times as much.
func (c *champion) bank() int {
	return (max(c.pump.reserve-c.spare(), 0) + c.tileCost) << (2 * min(c.pump.times, 4))
}
