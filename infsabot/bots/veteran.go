package bots

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// Veteran has two roles. Farmers wait cheaply by their deposits and send what
// they earn forward as raiders, which settle empty ground and fight. A robot's
// colour is a badge with its date of birth. Each moves into a new body before
// that runs out, so a disguise works only briefly.
func Veteran(me *infsabot.View) infsabot.Action {
	var s survey
	s.take(me)
	return s.renew(s.decide())
}

func (s *survey) decide() infsabot.Action {
	// A raider charges on with too little for a shot, since it still draws one.
	const lastSteps = 5
	if dir, ok := s.target(); ok {
		return nav.Fire(dir, nav.Lethal(s.rules))
	}
	switch {
	case s.me.MaterialAt(0, 0):
		return nav.Dig()
	case s.badge.role() == raider && s.me.Material() >= s.trip(lastSteps):
		return s.raid()
	}
	return s.farm()
}

// renew turns an old robot's action into a spawn that hands over everything.
// That costs no time in place of a move, so it starts to look for one early.
func (s *survey) renew(action infsabot.Action) infsabot.Action {
	const early, late = 16, 3
	me, left := s.me, s.lifespan-s.me.Age()
	switch {
	case left <= 0 && s.friends > 0:
		// They would spend a shot on it.
		return infsabot.Action{Kind: infsabot.Die}
	case left > early || me.Material() < s.rules.SpawnCost+s.rules.DigCost:
		return action
	case action.Kind == infsabot.Move:
	case left <= late:
		action.Dir = nav.OpenFrom(me, nav.AnyDir(me))
	default:
		return action
	}
	if me.Material() < s.rules.SpawnCost+s.kill {
		return s.spawn(farmer, action.Dir, me.Material())
	}
	return s.spawn(s.badge.role(), action.Dir, me.Material())
}

func (s *survey) spawn(job role, dir engine.Dir, amount int) infsabot.Action {
	return nav.Spawn(dir, amount, newBadge(job, s.turn+1).colour(s.team))
}

// spare returns what the robot could give a child and still hold keep.
func (s *survey) spare(keep int) int { return s.me.Material() - s.rules.SpawnCost - keep }

// trip returns the cost of a walk and a dig.
func (s *survey) trip(steps int) int { return steps*s.rules.MoveCost + s.rules.DigCost }

// way returns a step towards a square. It keeps near the straight line at
// random, which also parts two robots that keep cancelling each other.
func (s *survey) way(to nav.Offset) engine.Dir {
	long, short := to.Bearings()
	if s.me.Random(to.Steps()+1) < min(nav.Abs(to.East), nav.Abs(to.North)) {
		long, short = short, long
	}
	return nav.Either(s.me, long, short)
}
