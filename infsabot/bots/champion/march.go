package champion

import (
	"math"

	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// march plays a pioneer, a hauler of savings or a trooper. They differ only in what they hold and what they meet.
func (r *robot) march() infsabot.Action {
	const worthSteps = 20
	leeway := r.ticket.leeway(r.here, r.turn)
	if !r.ticket.place.Minus(r.here).Within(marchReach) {
		leeway = min(leeway, 0)
	}
	goal := r.goal()
	action := r.advance(goal, leeway)
	switch {
	case !r.outstays(action, leeway):
		return action
	case r.foes.count > 0 && r.War != Ramming || r.material < purse(r.rules, worthSteps):
		return r.renew(r.halt(), leeway)
	}
	return r.renew(r.launch(goal, r.material), leeway)
}

func (r *robot) advance(goal nav.Offset, leeway int) infsabot.Action {
	const arrived, wellStocked = 3, 42
	r.surveyRobots()
	if shot, ok := r.shoot(); ok {
		return shot
	}
	// A dig costs a pioneer a turn, so it digs only when it must.
	hurrying := r.foes.count == 0 && r.racing() && farmable(r.rules) && r.material >= purse(r.rules, wellStocked)
	if r.me.MaterialAt(0, 0) && !hurrying && (r.foes.count > 0 || !r.claims.has(nav.Offset{})) {
		return nav.Dig()
	}
	r.surveyDeposits()
	var action infsabot.Action
	var busy bool
	switch {
	case r.foes.count == 0:
		action, busy = r.settle(goal)
	case r.War != Ramming && r.material >= kill(r.rules):
		action, busy = r.fight()
	}
	switch {
	case busy:
		return action
	case r.exhausted() && r.deposits.count == 0:
		return r.renew(r.halt(), leeway)
	case goal.Steps() < arrived:
		return r.renew(r.launch(r.nextGoal(), r.material), leeway)
	case hurrying:
		return nav.Move(r.way(goal))
	}
	return nav.Move(r.way(r.waypoint(goal, leeway)))
}

// nextGoal returns the enemy's corner, or now and then any square, so that the last foes are found.
func (r *robot) nextGoal() nav.Offset {
	const near, roaming = 8, 8
	if corner := r.farCorner(); corner.Steps() > near && r.me.Random(roaming) > 0 {
		return corner
	}
	return nav.Offset{East: r.me.Random(r.rules.Size), North: r.me.Random(r.rules.Size)}.Minus(r.here)
}

// waypoint returns a deposit that is on the way to a goal, or nearly so, and else the goal.
func (r *robot) waypoint(goal nav.Offset, leeway int) nav.Offset {
	const lastSteps = 8
	allowed := 0
	switch {
	case !farmable(r.rules):
		allowed = 2 * errandReach
	case r.foes.count > 0 || r.material < purse(r.rules, lastSteps):
		allowed = 2
	}
	best, least := goal, math.MaxInt
	for i := range r.deposits.count {
		at := r.deposits.at(i)
		detour := at.Steps() + goal.Minus(at).Steps() - goal.Steps()
		cost := 2*detour + at.Steps()
		if cost < least && detour <= allowed && detour < leeway && r.material >= walk(r.rules, at.Steps()) &&
			(r.foes.count > 0 || r.nearestTo(at)) {
			best = at
			least = cost
		}
	}
	if best.Steps() == 1 && r.rivals(best) > 0 && r.me.Random(3) > 0 {
		return goal
	}
	return best
}
