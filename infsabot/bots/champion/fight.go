package champion

import (
	"math"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// fight spends a robot's material on the foes in sight. A body costs a fifth of
// a shot and the dead lose all they hold, so it sends children, each with little.
func (r *robot) fight() (infsabot.Action, bool) {
	if r.exhausted() {
		return r.grab()
	}
	gun, armed := r.sendGun()
	if armed && r.danger(nav.Offset{}) > 0 {
		return gun, true
	}
	if action, ok := r.grab(); ok {
		return action, true
	}
	if armed {
		return gun, true
	}
	return r.sendTrooper()
}

// grab seeds a free deposit, before the enemy does.
func (r *robot) grab() (infsabot.Action, bool) {
	const patience = 8
	for i := range r.deposits.count {
		deposit := r.deposits.at(i)
		if r.spare(0) < fare(r.rules, deposit) || !r.takes(deposit, patience) {
			continue
		}
		if action, ok := r.seed(deposit, upkeep(r.rules)); ok {
			return action, true
		}
		return r.errand(deposit, r.material), true
	}
	return wait(), false
}

// sendGun sends a child to destroy a foe and take its square. A foe that is on
// material is worth that: it is about to be rich, and its square is a deposit.
// Any other may be an empty body, and gets a gun only from the very rich.
func (r *robot) sendGun() (infsabot.Action, bool) {
	const onMaterial, veryRich = 12, 4
	rules := r.rules
	if r.War == Flooding || r.spare(upkeep(rules)) < kill(rules) {
		return wait(), false
	}
	var prey nav.Offset
	least := math.MaxInt
	for i := range r.foes.count {
		foe := r.foes.at(i)
		cost := 4*stepsToLine(foe, rules.FireRange) + foe.Steps()
		if r.me.MaterialAt(foe.East, foe.North) {
			cost -= onMaterial
		} else if r.War != Aiming && r.material < veryRich*rules.DigYield {
			continue
		}
		if cost < least && foe.Within(errandReach) && !r.claims.has(foe) {
			prey = foe
			least = cost
		}
	}
	amount := kill(rules) + fare(rules, prey) + 2*upkeep(rules)
	if r.War == Aiming {
		amount -= upkeep(rules)
	}
	if least == math.MaxInt || r.spare(upkeep(rules)) < amount {
		return wait(), false
	}
	return r.errandBy(r.lineUp(prey), prey, amount), true
}

// sendTrooper sends a child on through the enemy's lines. It has a shot for a
// foe that is in line at once. Failing that it draws their fire, or finds a deposit.
func (r *robot) sendTrooper() (infsabot.Action, bool) {
	const crowd = 17
	amount := r.War.trooper(r.rules)
	spare := r.spare(upkeep(r.rules))
	switch {
	case r.ebbing() && !r.ticket.marching:
		return wait(), false
	case spare >= amount && r.friends < crowd && r.War != Aiming && r.War != Ramming:
		return r.launch(beyond(r.foes.at(r.me.Random(r.foes.count))), amount), true
	case spare >= 2*amount && !r.ticket.marching:
		// Where more bodies would only jam, the savings push forward whole.
		return r.launch(beyond(r.foes.at(0)), spare), true
	}
	return wait(), false
}

// ebbing reports whether a Tidal swarm is saving up for its next wave.
func (r *robot) ebbing() bool {
	const period, flow = 100, 25
	return r.Tidal && r.turn%period >= flow
}

// trooper returns what one sets out with.
func (w War) trooper(rules *infsabot.Rules) int {
	const steps, volley = 12, 5
	switch w {
	case Flooding:
		return purse(rules, steps)
	case Charging:
		return volley*kill(rules) + purse(rules, steps)
	default:
		return kill(rules) + rules.MoveCost + 2*rules.NoopCost
	}
}

// beyond returns a goal that lies well past a foe.
func beyond(foe nav.Offset) nav.Offset {
	const times = 6
	return foe.Times(times)
}

// shoot fires at the foe in line that is most worth it. A settled robot with
// little to lose saves its shot for one that is on material.
func (r *robot) shoot() (infsabot.Action, bool) {
	const anyFoe, digger, prey = 1, 2, 3
	if r.foes.count == 0 || r.material < kill(r.rules) || r.War == Flooding {
		return wait(), false
	}
	errand := r.ticket.place.Minus(r.here)
	thrifty := !r.ticket.marching && errand == (nav.Offset{}) && r.material < 2*kill(r.rules)
	var aim engine.Dir
	first, most := nav.AnyDir(r.me), 0
	for quarters := range engine.Dirs {
		dir := first.Turned(quarters)
		other, found := r.me.FirstRobot(dir, r.rules.FireRange)
		at, worth := nav.OffsetOf(other), 0
		switch {
		case !found || !r.foes.has(at):
		case !r.ticket.marching && at == errand:
			worth = prey
		case r.covered(at):
		case other.Material:
			worth = digger
		case !thrifty:
			worth = anyFoe
		}
		if worth > most {
			aim = dir
			most = worth
		}
	}
	return nav.Fire(aim, nav.Lethal(r.rules)), most > 0
}

// covered reports whether the gun that was sent for a foe has it in line.
func (r *robot) covered(foe nav.Offset) bool {
	if !r.claims.has(foe) {
		return false
	}
	for _, dir := range engine.Dirs {
		other, found := nav.FirstInLine(r.me, foe, dir, r.rules.FireRange)
		worn, good := r.seal.read(other.Appearance, r.here.Plus(nav.OffsetOf(other)), r.turn)
		if found && good && !worn.marching && worn.place == r.here.Plus(foe) {
			return true
		}
	}
	return false
}

// lineUp returns the step that soonest gives a clear shot at a foe.
func (r *robot) lineUp(foe nav.Offset) engine.Dir {
	const screened = 3 // as bad as this many steps
	return r.bestStep(func(square nav.Offset) int {
		gap := foe.Minus(square)
		steps := stepsToLine(gap, r.rules.FireRange)
		if steps == 0 {
			dir, _ := gap.Bearings()
			if other, found := nav.FirstInLine(r.me, square, dir, r.rules.FireRange); found && !r.foes.has(nav.OffsetOf(other)) {
				steps = screened
			}
		}
		return 4*steps + gap.Steps()
	})
}
