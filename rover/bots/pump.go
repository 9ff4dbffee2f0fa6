package bots

import (
	"sort"

	"regolith/engine"
	"regolith/rover"
)

// A pump is two unsampled smooth tiles side by side. Each step to and fro
// between them wastes a move but adds to the streak, so a tour that can reach
// one never runs dry.

const (
	// reserveTenths is how many tenths of a rough step are all but sure to find a pump in unknown ground.
	// One step more halves the few runs that go dry, and takes about 0.15 from the champion's mean.
	reserveTenths = 55
	// Chance streaks can power a run only on ground this smooth, for tiles this
	// cheap, and if it needs no more than this: they give about 2,500 a charge.
	leastSmoothPercent = 55
	mostTileCost       = 70
	mostShortfall      = 60_000
)

// pump holds what the settings imply for pumping, and how it has gone.
type pump struct {
	// primeSteps is the shortest pumping that gives back more than it costs.
	primeSteps int
	// margin is the most that the next tile can take from the means to reach a pump.
	margin int
	// reserve is the power to keep while no pump is known.
	reserve int
	// times counts the pumpings so far.
	times int
	// hopeless is set once a hunt for a pump has failed, so that what is left goes on samples.
	hopeless bool
}

func (p *pump) reset(rules *rover.Rules) {
	steps := 1
	for rules.ChargeGain(rules.StreakStart+steps) <= (steps+1)*rules.MoveCost {
		steps++
	}
	dearest := max(rules.MoveCost, rules.RoughMoveCost)
	margin := dearest + rules.MoveCost + rules.SampleCost + rules.ProcessCost
	*p = pump{primeSteps: steps, margin: margin, reserve: steps*rules.MoveCost + margin + reserveTenths*dearest/10}
}

// low reports that the power won't see the run out, and is within a tile of the reserve.
func (t *tour) low() bool { return t.spare() < t.pump.reserve+t.pump.margin && t.shortfall() > 0 }

// pumpOnce reports that the whole run's power is best raised at the start:
// chance streaks won't do, or the map has too few tiles to spend any on chasing them.
func (t *tour) pumpOnce() bool {
	passable := 100 - t.rules.ImpassablePercent
	return passable-t.rules.RoughPercent < leastSmoothPercent || t.tileCost > mostTileCost ||
		t.shortfall() > mostShortfall || t.innerTiles()*passable < t.tilesLeft()*115
}

// worthPumping is false near the end, where pumping would use more moves than the lack of power does.
func (t *tour) worthPumping() bool { return t.shortfall() > (t.pump.primeSteps+2)*t.moveDraw }

// priming returns the spare power to arrive at a pump with. What is owed for the hopper can be borrowed there.
func (t *tour) priming() int { return max((t.pump.primeSteps-1)*t.rules.MoveCost-t.owed(), 0) }

// inDanger reports that taking another tile might leave the rover unable ever to charge again.
func (t *tour) inDanger() bool {
	p, means := &t.pump, t.spare()
	if t.gain() > t.tileCost {
		means += t.gain()
	}
	// Leaving a pump is safer for each unsensed tile that might make the next one a pump
	// too. Away from one, a hunt costs moves and gains little, so it can wait.
	const usualChances, huntChances, mostChances = 3, 4, 5
	_, onPump := t.partner(t.here)
	chances := huntChances
	if onPump {
		chances = min(t.chances(), mostChances)
	}
	switch {
	case means+(chances-usualChances)*p.margin*3/10 >= p.reserve || !t.worthPumping():
		return false
	case p.hopeless:
		return onPump && t.spare() >= t.priming()
	case onPump && means < p.reserve-p.margin:
		// Better now than after the drive back to another.
		return true
	}
	under := t.tiles[t.here]
	t.tiles[t.here] = passable
	_, sure := t.findPump(means - p.margin - t.priming())
	t.tiles[t.here] = under
	return !sure
}

// recharge goes to a pump, hunting for one if none is known, and raises about amount there.
func (t *tour) recharge(amount int) {
	t.route = t.route[:0]
	t.pump.times++
	d, found := t.hunt()
	t.pump.hopeless = !found || !t.pumpUp(d, amount)
}

// pumpUp pumps, starting in direction d, until a charge would give amount.
// Short of the power for so many steps, it first raises that.
func (t *tour) pumpUp(d engine.Dir, amount int) bool {
	r, cost := t.r, t.rules.MoveCost
	for {
		// A little over, since a run with more rough ground than usual must not need a second pumping.
		streak := streakFor(&t.rules, min(amount, t.shortfall()*21/20))
		last := (streak-r.Streak())*cost < r.Power()
		if !last {
			streak = streakFor(&t.rules, 2*streak*cost)
		}
		steps := max(min(streak-r.Streak(), r.Moves()-t.batchesHeld()-2), 0)
		if cost > 0 {
			steps = min(steps, (r.Power()-1)/cost)
		}
		// The steps may borrow what is owed for the hopper, if the charge after them repays it.
		if profit := t.rules.ChargeGain(r.Streak()+steps) - steps*cost; profit <= 0 || t.spare()+profit < 0 {
			return false
		}
		for range steps {
			t.enter(d)
			d = d.Opposite()
		}
		if last && r.Streak() >= streak {
			return true
		}
		if !t.charge() {
			return false
		}
	}
}

// streakFor returns the shortest streak whose charge gives amount.
func streakFor(rules *rover.Rules, amount int) int {
	const longest = 1 << 20
	return sort.Search(longest, func(streak int) bool { return rules.ChargeGain(streak) >= amount })
}
