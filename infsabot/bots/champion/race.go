package champion

import (
	"math"

	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// racing reports whether there may still be land that nobody has reached, with the robot not far behind.
func (r *robot) racing() bool {
	const slowestPace = 4 // turns to a step
	return !r.Unhurried && 3*r.turn < 5*r.rules.Size && r.here.Steps()+errandReach >= r.turn/slowestPace
}

// pioneer sends a marcher north, east or between the two, where no friend is ahead.
func (r *robot) pioneer() (infsabot.Action, bool) {
	const ahead, between, search, stay, spread = 7, 4, 18, 14, 24
	stake, keep := purse(r.rules, search), purse(r.rules, stay)
	if !r.racing() || r.spare(keep) < stake {
		return wait(), false
	}
	var gaps squares
	for _, way := range [...]nav.Offset{{East: ahead}, {North: ahead}, {East: between, North: between}} {
		way = r.onBoard(way)
		if way.Steps() >= ahead-1 && min(r.claims.aheadNear(way), r.travellers.aheadNear(way)) > ahead {
			gaps.add(way)
		}
	}
	if gaps.count == 0 {
		return wait(), false
	}
	if gaps.count > 1 && r.spare(0) > 2*stake {
		keep = r.spare(0) / 2
	}
	heading := gaps.at(r.me.Random(gaps.count)).Times(spread / 2)
	return r.launch(heading.Plus(nav.Offset{East: r.me.Random(spread), North: r.me.Random(spread)}), r.spare(keep)), true
}

// aheadNear returns the fewest steps from a square to one of those that are further from home than the robot.
func (s *squares) aheadNear(square nav.Offset) int {
	least := math.MaxInt
	for i := range s.count {
		if at := s.at(i); at.East+at.North > 0 {
			least = min(least, at.Minus(square).Steps())
		}
	}
	return least
}

// settle leaves a farmer where a marcher finds deposits and hardly anyone to dig them.
func (r *robot) settle(goal nav.Offset) (infsabot.Action, bool) {
	const fewFarmers, onward, stranded = 2, 32, 12
	if r.deposits.count == 0 {
		return wait(), false
	}
	rules, deposit := r.rules, r.deposits.at(0)
	needed, keep := r.farmersWithin(errandReach) < fewFarmers, purse(rules, onward)
	if !r.racing() {
		if !needed {
			return wait(), false
		}
		return r.seed(deposit, keep)
	}
	// A seed would cost a pioneer a turn. So it marches on in a child, and what it leaves behind goes to the deposit.
	left := rules.SpawnCost + fare(rules, deposit) + margin(rules)
	switch {
	case r.me.Age() <= 1:
	case needed && r.spare(left) > keep:
		return r.launch(goal, r.spare(left)), true
	case r.material < purse(rules, stranded) && r.spare(0) >= fare(rules, deposit):
		return r.errand(deposit, r.material), true
	}
	return wait(), false
}
