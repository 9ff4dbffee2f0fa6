package bots

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// Hunter is a Soldier that also chases the nearest robot of another colour, when it can afford the kill.
func Hunter(me *infsabot.View) infsabot.Action {
	if prey, seen := me.Stranger(); seen {
		if shot, ok := shoot(me); ok {
			return shot
		}
		if amount, _ := charge(me); amount == nav.Lethal(me.Rules()) && !me.MaterialAt(0, 0) {
			return chase(me, nav.OffsetOf(prey))
		}
	}
	return expandArmed(me)
}

// chase closes in on a robot. Within range it often waits, since two that both step into line only change places.
func chase(me *infsabot.View, prey nav.Offset) infsabot.Action {
	if prey.Within(me.Rules().FireRange) && me.Random(3) == 0 {
		return infsabot.Action{}
	}
	return nav.Move(approach(me, prey))
}

// approach returns the way to get within range of a robot, and then into line with it.
func approach(me *infsabot.View, prey nav.Offset) engine.Dir {
	long, short := prey.Bearings()
	if prey.Within(me.Rules().FireRange) {
		return nav.OpenFrom(me, short)
	}
	return nav.OpenFrom(me, long)
}
