package champion

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// harvest digs, and notes when to be back.
func (r *robot) harvest() infsabot.Action {
	if farmable(r.rules) {
		stops := r.round().with(r.here, r.turn+1+r.rules.RegrowTurns)
		r.me.SetDrive(r.me.Drive().With(roundKey, string(stops)))
	}
	return nav.Dig()
}

// farm plays a settled robot with no foe in sight. It waits, which is cheapest,
// walks only to deposits that are its own, and sends its savings to the front.
func (r *robot) farm() infsabot.Action {
	const manyDeposits, fewFarmers, patience = 5, 2, 28
	var own squares
	for i := range r.deposits.count {
		if r.takes(r.deposits.at(i), patience) {
			own.add(r.deposits.at(i))
		}
	}
	farmers := r.farmersWithin(errandReach)
	if own.count > 0 && (r.Garrisoned || r.contested()) {
		if action, ok := r.seed(own.at(0), upkeep(r.rules)); ok {
			return action
		}
	}
	if own.count >= manyDeposits && farmers < fewFarmers {
		if action, ok := r.seed(own.at(own.count-1), upkeep(r.rules)); ok {
			return action
		}
	}

	plan := r.schedule()
	if farmable(r.rules) && r.material >= r.load(farmers) && !plan.leaving() && !r.ebbing() {
		return r.haul(plan)
	}
	if action, ok := r.tend(plan); ok {
		return action
	}
	switch {
	case own.count > 0 && r.spare(0) >= fare(r.rules, own.at(0)) && !r.Garrisoned:
		return r.errand(own.at(0), r.material)
	case !farmable(r.rules) && !r.exhausted():
		return r.launch(r.farEdge(), r.material)
	}
	return wait()
}

// takes reports whether the robot should go for a deposit. A nearer friend may
// be too poor to, so about once in patience turns one of the others does.
func (r *robot) takes(deposit nav.Offset, patience int) bool {
	const volunteers = 2
	return r.nearestTo(deposit) || r.me.Random(patience*r.friends) < volunteers
}

// contested reports whether the robot is where the swarms are about to meet, so that deposits can't wait their turn.
func (r *robot) contested() bool {
	const depth = 10
	return r.turn < 2*r.rules.Size && r.here.Steps() > r.rules.Size-depth
}

// exhausted reports whether the board is likely bare for good. Then the team that starves last wins.
func (r *robot) exhausted() bool { return !farmable(r.rules) && r.turn > 2*r.rules.Size }

// load returns the savings that are worth a march. A step costs the same
// whatever a robot carries, so a long way needs more. A crowd thins itself by needing less.
func (r *robot) load(farmers int) int {
	const shortestMarch = 28
	rules := r.rules
	toFront := max(rules.Size-r.here.Steps(), 0)
	load := 2*rules.DigYield + toFront*rules.MoveCost - farmers*rules.DigYield/4
	return max(load, rules.SpawnCost+r.reserve()+rules.DigCost, purse(rules, shortestMarch))
}

// reserve returns what a farmer needs to wait for a deposit, and then walk to it.
func (r *robot) reserve() int {
	const steps = 3
	return r.rules.RegrowTurns*r.rules.NoopCost + r.rules.SpawnCost + walk(r.rules, steps)
}

// haul sends the savings to the front. The farmer goes with them, unless it would be missed.
func (r *robot) haul(plan schedule) infsabot.Action {
	const neighbourhood = 4
	amount := r.material
	if r.Garrisoned || plan.due || plan.stops >= fullRound || r.farmersWithin(neighbourhood) == 0 {
		amount = r.spare(r.reserve())
	}
	if r.Flanking {
		return r.launch(r.flank(), amount)
	}
	return r.launch(r.farEdge(), amount)
}

// fullRound is the number of stops for which a farmer stays behind.
const fullRound = 3

// schedule is what is left of a farmer's round.
type schedule struct {
	stops int
	// due tells that it is time to go to the stop at next, or to stay on it.
	due  bool
	next nav.Offset
}

func (s schedule) leaving() bool { return s.due && s.next != (nav.Offset{}) }

// schedule finds the stops that have yet to grow back, and that nobody else has taken.
func (r *robot) schedule() schedule {
	const stayTurns = 4 // it leaves no deposit that is back as soon as this
	var plan schedule
	stops := r.round()
	for i := range stops.len() {
		way, turns := stops.stop(i, r.here, r.turn)
		underfoot := way == nav.Offset{}
		if turns == 0 || turns > r.rules.RegrowTurns+1 || !way.Within(errandReach) ||
			!underfoot && (r.Garrisoned || r.me.RobotAt(way.East, way.North) || r.claims.has(way)) {
			continue
		}
		plan.stops++
		if !plan.due && (turns <= way.Steps()+1 || underfoot && turns <= stayTurns) {
			plan.due = true
			plan.next = way
		}
	}
	return plan
}

// tend keeps to the round, so that the farmer is on each deposit as it grows back, and no thief has a chance.
func (r *robot) tend(plan schedule) (infsabot.Action, bool) {
	if plan.leaving() && r.spare(r.rules.NoopCost) >= fare(r.rules, plan.next) {
		return r.errand(plan.next, r.material), true
	}
	return wait(), plan.due && !plan.leaving()
}
