package bots

import (
	"math"

	"regolith/engine"
)

// maxPumpSearch bounds the tiles that one search for a pump visits.
const maxPumpSearch = 2000

// hunt takes the rover to a pump, sampling nothing on the way, and returns the direction of its other tile.
func (t *tour) hunt() (engine.Dir, bool) {
	for {
		if d, ok := t.partner(t.here); ok {
			return d, true
		}
		if t.gain() > t.tileCost {
			t.charge()
		}
		goal, _ := t.findPump(t.spare() - t.priming())
		if goal == t.here {
			return 0, false
		}
		for t.route = t.trace(t.route, goal); len(t.route) > 0; {
			if !t.step(t.nextOfRoute()) {
				t.route = t.route[:0]
				return 0, false
			}
		}
	}
}

// chances counts the unsensed tiles beside the rover's smooth neighbours.
func (c *chart) chances() (count int) {
	for _, step := range c.steps {
		if c.tiles[c.here+step]&smooth != 0 {
			count += c.unknownBeside(c.here + step)
		}
	}
	return count
}

// partner returns the direction of a smooth tile next to a smooth one.
func (c *chart) partner(at int) (engine.Dir, bool) {
	if c.tiles[at]&smooth != 0 {
		for d, step := range c.steps {
			if c.tiles[at+step]&smooth != 0 {
				return engine.Dir(d), true
			}
		}
	}
	return 0, false
}

// findPump returns the known pump that is cheapest to reach with some power.
// If there is none it is not sure, and returns the best tile from which to
// look for one, or failing that the rover's own.
func (t *tour) findPump(power int) (goal int, sure bool) {
	s := &t.search
	goal, least := t.here, math.MaxInt
	s.begin(t.here)
	for s.pending() && s.visited < maxPumpSearch {
		at := s.visit()
		cost := s.nodes[at].cost
		if sure && cost >= least {
			continue
		}
		if _, ok := t.partner(at); ok {
			goal = at
			least = cost
			sure = true
			continue
		}
		if outlook, ok := t.prospect(at); ok && !sure && cost+outlook < least {
			goal = at
			least = cost + outlook
		}
		for d, step := range t.steps {
			next := at + step
			total := cost + t.rules.StepCost(t.tiles[next].terrain())
			if t.tiles[next]&passable != 0 && total <= power && (!s.met(next) || total < s.nodes[next].cost) {
				s.reach(next, engine.Dir(d), total)
			}
		}
	}
	return goal, sure
}

// prospect guesses the power that a hunt would still take from a tile, if that has unsensed neighbours.
func (t *tour) prospect(at int) (int, bool) {
	unknown := t.unknownBeside(at)
	drawbacks := 4 - unknown
	if t.tiles[at]&smooth == 0 {
		drawbacks++
	}
	return drawbacks * t.pump.margin * 9 / 20, unknown > 0 && t.rules.ImpassablePercent+t.rules.RoughPercent < 100
}
