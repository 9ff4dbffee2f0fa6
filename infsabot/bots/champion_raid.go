package bots

import (
	"regolith/engine"
	"regolith/infsabot"
)

// raid marches on, leaves farmers on empty ground, and attacks what it meets.
func (s *survey) raid() infsabot.Action {
	const enoughFarmers = 2
	if s.claims.count > 0 && s.farmers.count < enoughFarmers {
		if action, ok := s.settle(s.claims.at(0), s.kill); ok {
			return action
		}
	}
	if s.foes.count > 0 {
		return s.attack()
	}
	return move(s.way(s.goal(s.badge.born())))
}

// goal returns where the raiders born in a turn are bound. That is a square on
// the far edges, so that they fan out, or late in a match any square, so that they find the last foes.
func (s *survey) goal(born int) offset {
	const lateCrossings = 6
	size := s.rules.Size
	random := engine.Rand{}.Fork(uint64(born & turnMask))
	goal := offset{east: random.IntN(size), north: random.IntN(size)}
	var here offset
	here.east, here.north = s.me.Place()
	if s.turn < lateCrossings*size || here.steps() < size {
		if random.IntN(2) == 0 {
			goal.east = size - 1
		} else {
			goal.north = size - 1
		}
	}
	return goal.minus(here)
}

// attack closes with the nearest foe. Two robots in line fire together and
// both die with all they hold, so it sends a cheap child there if it can.
func (s *survey) attack() infsabot.Action {
	const convoy = 3 // missiles that one robot still carries when there are foes about
	dir, inLine := s.firingStep()
	keep := 0
	if !inLine {
		dir = approach(s.me, s.foes.at(0))
		keep = convoy * s.missile()
	}
	switch {
	case s.spare(keep) >= s.missile() && open(s.me, dir):
		return s.spawn(raider, dir, s.missile())
	case s.me.Random(hesitation) == 0:
		return infsabot.Action{}
	}
	return move(dir)
}

// missile is what a child needs for one kill and a short chase.
func (s *survey) missile() int {
	const chase = 8
	return s.kill + chase*s.rules.MoveCost
}

// firingStep returns a step to a square that has a foe in line and in range.
func (s *survey) firingStep() (engine.Dir, bool) {
	for i := range s.foes.count {
		first := anyDir(s.me)
		for quarters := range engine.Dirs {
			dir := first.Turned(quarters)
			gap := s.foes.at(i).minus(step(dir))
			if gap.east*gap.north == 0 && gap.within(s.rules.FireRange) && open(s.me, dir) {
				return dir, true
			}
		}
	}
	return 0, false
}

// target returns the direction of a foe that the robot can destroy and no other will.
func (s *survey) target() (engine.Dir, bool) {
	if s.foes.count == 0 || s.me.Material() < s.kill {
		return 0, false
	}
	first := anyDir(s.me)
	for quarters := range engine.Dirs {
		dir := first.Turned(quarters)
		if other, found := firstInLine(s.me, offset{}, dir, s.rules.FireRange); found {
			if _, friend := s.identify(other); !friend && !s.covered(offsetOf(other)) {
				return dir, true
			}
		}
	}
	return 0, false
}

// covered reports whether a younger raider, likely sent for the purpose, has a foe in its line of fire.
func (s *survey) covered(foe offset) bool {
	for _, dir := range engine.Dirs {
		if other, found := firstInLine(s.me, foe, dir, s.rules.FireRange); found {
			if worn, friend := s.identify(other); friend && worn.role() == raider && worn.age(s.turn) < s.me.Age() {
				return true
			}
		}
	}
	return false
}
