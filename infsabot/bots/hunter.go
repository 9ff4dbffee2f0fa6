package bots

import (
	"regolith/engine"
	"regolith/infsabot"
)

// Hunter is a Soldier that also chases the nearest robot of another colour, when it can afford the kill.
func Hunter(me *infsabot.View) infsabot.Action {
	if prey, seen := me.Stranger(); seen {
		if shot, ok := shoot(me); ok {
			return shot
		}
		if amount, _ := charge(me); amount == lethal(me.Rules()) && !me.MaterialAt(0, 0) {
			return chase(me, offsetOf(prey))
		}
	}
	return expandArmed(me)
}

// chase closes in on a robot. Within range it often waits, since two that both step into line only change places.
func chase(me *infsabot.View, prey offset) infsabot.Action {
	if prey.within(me.Rules().FireRange) && me.Random(3) == 0 {
		return infsabot.Action{}
	}
	return move(approach(me, prey))
}

// approach returns the way to get within range of a robot, and then into line with it.
func approach(me *infsabot.View, prey offset) engine.Dir {
	long, short := prey.bearings()
	if prey.within(me.Rules().FireRange) {
		return openFrom(me, short)
	}
	return openFrom(me, long)
}
