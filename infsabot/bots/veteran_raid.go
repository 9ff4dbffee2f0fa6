package bots

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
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
	return nav.Move(s.way(s.goal(s.badge.born())))
}

// goal returns where the raiders born in a turn are bound. That is a square on
// the far edges, so that they fan out, or late in a match any square, so that they find the last foes.
func (s *survey) goal(born int) nav.Offset {
	const lateCrossings = 6
	size := s.rules.Size
	random := engine.Rand{}.Fork(uint64(born & turnMask))
	goal := nav.Offset{East: random.IntN(size), North: random.IntN(size)}
	var here nav.Offset
	here.East, here.North = s.me.Place()
	if s.turn < lateCrossings*size || here.Steps() < size {
		if random.IntN(2) == 0 {
			goal.East = size - 1
		} else {
			goal.North = size - 1
		}
	}
	return goal.Minus(here)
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
	case s.spare(keep) >= s.missile() && nav.Open(s.me, dir):
		return s.spawn(raider, dir, s.missile())
	case s.me.Random(hesitation) == 0:
		return infsabot.Action{}
	}
	return nav.Move(dir)
}

// missile is what a child needs for one kill and a short chase.
func (s *survey) missile() int {
	const chase = 8
	return s.kill + chase*s.rules.MoveCost
}

// firingStep returns a step to a square that has a foe in line and in range.
func (s *survey) firingStep() (engine.Dir, bool) {
	for i := range s.foes.count {
		first := nav.AnyDir(s.me)
		for quarters := range engine.Dirs {
			dir := first.Turned(quarters)
			gap := s.foes.at(i).Minus(nav.Step(dir))
			if gap.East*gap.North == 0 && gap.Within(s.rules.FireRange) && nav.Open(s.me, dir) {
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
	first := nav.AnyDir(s.me)
	for quarters := range engine.Dirs {
		dir := first.Turned(quarters)
		if other, found := nav.FirstInLine(s.me, nav.Offset{}, dir, s.rules.FireRange); found {
			if _, friend := s.identify(other); !friend && !s.covered(nav.OffsetOf(other)) {
				return dir, true
			}
		}
	}
	return 0, false
}

// covered reports whether a younger raider, likely sent for the purpose, has a foe in its line of fire.
func (s *survey) covered(foe nav.Offset) bool {
	for _, dir := range engine.Dirs {
		if other, found := nav.FirstInLine(s.me, foe, dir, s.rules.FireRange); found {
			if worn, friend := s.identify(other); friend && worn.role() == raider && worn.age(s.turn) < s.me.Age() {
				return true
			}
		}
	}
	return false
}
