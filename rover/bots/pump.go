package bots

import (
	"math"
	"sort"

	"regolith/engine"
	"regolith/rover"
)

// Pumping is driving to and fro between two unsampled smooth tiles: each step
// wastes a move but adds to the streak. It is how a tour never runs dry.

const (
	// maxPumpSearch bounds the tiles that one search for a pump visits.
	maxPumpSearch = 2000
	// Chance streaks give about 2,500 power a charge. They are enough only
	// on ground this smooth, for tiles this cheap and for runs that need no more than this.
	leastSmoothPercent = 52
	mostTileCost       = 70
	mostShortfall      = 60_000
)

// pump holds what the settings imply for pumping.
type pump struct {
	// primeSteps is the shortest pumping that gives back more than it costs, and prime the power to have for it.
	primeSteps, prime int
	// reserve is the power that is all but sure to find a pump in unknown ground.
	reserve int
	// margin is the most that the next tile can take from the means to reach a pump.
	margin int
	// times counts the pumpings so far.
	times int
	// hopeless is set once a hunt for a pump has failed, so that what is left goes on samples.
	hopeless bool
}

func (p *pump) reset(rules *rover.Rules, tileCost int) {
	steps := 1
	for rules.ChargeGain(rules.StreakStart+steps) <= (steps+1)*rules.MoveCost {
		steps++
	}
	dearest := max(rules.MoveCost, rules.RoughMoveCost)
	*p = pump{primeSteps: steps, prime: steps * rules.MoveCost}
	p.margin = dearest + rules.MoveCost + rules.SampleCost + rules.ProcessCost
	p.reserve = p.prime + p.margin + W[wReserve]*dearest/10
}

// low reports that the power won't see the run out, and is within a tile of the reserve.
func (t *tour) low() bool {
	return t.spare() < t.pump.reserve+t.pump.margin && t.shortfall() > 0
}

// pumpOnce reports that the whole run's power is best raised at the start: chance
// streaks won't do, or the map is so small that moves are no object.
func (t *tour) pumpOnce() bool {
	rules := &t.rules
	return 100-rules.ImpassablePercent-rules.RoughPercent < leastSmoothPercent || t.tileCost > mostTileCost ||
		t.shortfall() > mostShortfall || t.tilesLeft() > 2*rules.Width*rules.Height
}

// worthPumping is false near the end, where pumping would use more moves than the lack of power does.
func (t *tour) worthPumping() bool { return t.shortfall() > (t.pump.primeSteps+2)*t.moveDraw }

// inDanger reports that taking another tile might leave the rover unable ever to charge again.
func (t *tour) inDanger() bool {
	p, means := &t.pump, t.spare()
	if t.gain() > t.tileCost {
		means += t.gain()
	}
	if means >= p.reserve || !t.worthPumping() {
		return false
	}
	if p.hopeless {
		_, onPump := t.partner(t.here)
		return onPump && t.spare() >= p.prime
	}
	under := t.tiles[t.here]
	t.tiles[t.here] = passable
	_, sure := t.findPump(means - p.margin - p.prime)
	t.tiles[t.here] = under
	return !sure
}

// recharge goes to a pump, hunting for one if none is known, and raises about amount there.
func (t *tour) recharge(amount int) {
	t.route = t.route[:0]
	t.pump.times++
	if t.spare()+max(t.gain(), 0) < t.pump.prime-t.rules.MoveCost {
		t.pump.hopeless = true
		return
	}
	for {
		if d, ok := t.partner(t.here); ok {
			t.pump.hopeless = !t.pumpUp(d, amount)
			return
		}
		if t.gain() > t.tileCost {
			t.charge()
		}
		goal, _ := t.findPump(t.spare() - t.pump.prime + t.rules.MoveCost)
		if goal == t.here {
			t.pump.hopeless = true
			return
		}
		for t.route = t.trace(t.route, goal); len(t.route) > 0; t.route = t.route[:len(t.route)-1] {
			if !t.step(t.route[len(t.route)-1]) {
				t.route, t.pump.hopeless = t.route[:0], true
				return
			}
		}
	}
}

// pumpUp pumps, starting in direction d, until a charge would give amount.
// Short of the power for so many steps, it first raises that.
func (t *tour) pumpUp(d engine.Dir, amount int) bool {
	for {
		// A little over, since a run with more rough ground than usual must not need a second pumping.
		streak := streakFor(&t.rules, min(amount, t.shortfall()*21/20))
		last := (streak-t.r.Streak())*t.rules.MoveCost < t.r.Power()
		if !last {
			streak = streakFor(&t.rules, 2*streak*t.rules.MoveCost)
		}
		before := t.r.Power()
		for t.r.Streak() < streak && t.step(d) {
			d = d.Opposite()
		}
		if last && t.r.Streak() >= streak {
			return true
		}
		if !t.charge() || t.r.Power() <= before {
			return false
		}
	}
}

// streakFor returns the shortest streak whose charge gives amount.
func streakFor(rules *rover.Rules, amount int) int {
	const longest = 1 << 20
	return sort.Search(longest, func(streak int) bool { return rules.ChargeGain(streak) >= amount })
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
	for i := 0; i < min(len(s.queue), maxPumpSearch); i++ {
		at := int(s.queue[i])
		cost := s.nodes[at].cost
		if sure && cost >= least {
			continue
		}
		if _, ok := t.partner(at); ok {
			goal, least, sure = at, cost, true
			continue
		}
		if outlook, ok := t.prospect(at); ok && !sure && cost+outlook < least {
			goal, least = at, cost+outlook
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
	unknown := 0
	for _, step := range t.steps {
		if t.tiles[at+step] == open|unsensed {
			unknown++
		}
	}
	outlook := (4 - unknown) * t.pump.margin / 4
	if t.tiles[at]&smooth == 0 {
		outlook += t.pump.margin / 4
	}
	return outlook, unknown > 0 && t.rules.ImpassablePercent+t.rules.RoughPercent < 100
}
