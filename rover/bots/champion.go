package bots

import (
	"math"
	"math/bits"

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

func newChampion() rover.Bot { return new(champion) }

func (c *champion) Drive(r *rover.Rover) {
	c.begin(r)
	c.survey.reset(&c.rules)
	c.ahead.reset(&c.chart, &c.rules)
	c.drive(c)
}

func (c *champion) next() (engine.Dir, bool) {
	c.survey.update(&c.tour, &c.flood)
	choices, best := 0, engine.N
	for _, d := range engine.Dirs {
		if c.tiles[c.beside(d)]&fresh != 0 {
			choices, best = choices+1, d
		}
	}
	if choices > 1 {
		best = c.choose()
	}
	// It is cheaper to turn back at the mouth of a pocket than at its end.
	pocket := min(c.tilesLeft(), W[wPocketMax])
	return best, choices > 0 && (c.survey.scarce || c.flood.area(&c.chart, c.beside(best), pocket) == pocket)
}

func (c *champion) choose() engine.Dir {
	c.ahead.prepare(&c.budget, &c.survey)
	left := c.tilesLeft()
	enough := min(left+left/4+2, 400)
	areas, _ := c.flood.pieces(&c.chart, c.here, enough)
	best, least := engine.N, math.MaxInt
	for _, d := range engine.Dirs {
		if c.tiles[c.beside(d)]&fresh == 0 {
			continue
		}
		cost := c.ahead.cost(d)
		if c.survey.scarce {
			// Every tile will be wanted, so clear the small piece while it is near.
			cost = cost*W[xPlain]/100 + min(areas[d], W[xCap])*W[xSmall]
		} else {
			cost += c.cutting(d, enough)
			if areas[d] < enough {
				cost += W[wPocket] + W[wPocketSize]*(enough-areas[d])/enough
			}
		}
		if cost < least {
			best, least = d, cost
		}
	}
	return best
}

// cutting returns the cost of what a step would do to the shape of the open ground.
func (c *champion) cutting(d engine.Dir, enough int) int {
	at := c.beside(d)
	c.tiles[at] &^= open
	_, lost := c.flood.pieces(&c.chart, at, min(enough, 160))
	c.tiles[at] |= open
	cost := (min(lost*W[wLost], W[wLostCap]) + min(lost, 1)*W[wLostAny]) * int(c.survey.tightness) / certain
	if bits.OnesCount8(uint8(c.ring(at)&ringSides)) == 2 {
		cost += W[wTwo]
	}
	return cost
}

// toll steers a crossing past small pieces, which would soon need another.
func (c *champion) toll(at int) int {
	if c.survey.scarce {
		return 0
	}
	enough := min(c.tilesLeft()+1, max(W[wTollArea], 2))
	return (enough - c.flood.area(&c.chart, at, enough)) * W[wToll] / 10 / enough
}

func (c *champion) price() int {
	need := c.shortfall()
	if need <= 0 {
		return math.MaxInt
	}
	return min(need+c.spare()*W[wMargin]/100, c.tileCost*W[wP0]/10+c.spare()*W[wPSlope]/100, c.tileCost*W[wPCap])
}

// bank asks for just enough to go on, since the streak then grows for nothing.
// Each time that this proves too little, it asks for much more.
func (c *champion) bank() int {
	amount := max(c.pump.reserve-c.spare(), 0) + c.tileCost*W[wBank]/10
	for range min(c.pump.times, 4) {
		amount = amount * W[wEscalate] / 10
	}
	return amount
}
