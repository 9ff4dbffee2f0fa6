package champion

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// serve plays a robot that is on an errand, or has finished one.
func (r *robot) serve() infsabot.Action {
	to := r.ticket.place.Minus(r.here)
	if to == (nav.Offset{}) {
		leeway := r.ticket.due + postTurns - r.turn
		action := r.hold()
		if r.outstays(action, leeway) {
			return r.renew(r.errand(to, r.material), leeway)
		}
		return action
	}
	leeway := r.ticket.leeway(r.here, r.turn)
	action := r.travel(to, leeway)
	if !r.outstays(action, leeway) {
		return action
	}
	if r.foes.count > 0 && r.spare(0) >= kill(r.rules) {
		return r.renew(r.launch(beyond(r.foes.at(0)), r.material), leeway)
	}
	return r.renew(r.halt(), leeway)
}

// travel takes a step of an errand. An armed robot shoots its way there.
func (r *robot) travel(to nav.Offset, leeway int) infsabot.Action {
	const hesitation = 4
	if r.material >= kill(r.rules) {
		r.surveyRobots()
		if shot, ok := r.shoot(); ok {
			return shot
		}
		if r.foes.has(to) {
			return nav.Move(r.lineUp(to))
		}
	}
	if to.Steps() > 1 {
		return nav.Move(r.way(to))
	}
	// Two that want the same square cancel each other until one of them waits.
	if leeway < errandDelay && r.me.Random(hesitation) == 0 {
		return wait()
	}
	dir, _ := to.Bearings()
	return nav.Move(dir)
}

// hold plays a robot that is where its errand took it.
func (r *robot) hold() infsabot.Action {
	solvent := r.spare(0) >= r.rules.DigCost
	if solvent || r.material >= kill(r.rules) {
		r.surveyRobots()
	}
	if shot, ok := r.shoot(); ok {
		return shot
	}
	if r.me.MaterialAt(0, 0) {
		return r.harvest()
	}
	if !solvent || r.me.FreeDirections() == 0 {
		return wait()
	}
	r.surveyDeposits()
	if r.foes.count > 0 {
		if action, ok := r.fight(); ok {
			return action
		}
		action, _ := r.tend(r.schedule())
		return action
	}
	if action, ok := r.pioneer(); ok {
		return action
	}
	return r.farm()
}
