package bots

import "regolith/infsabot"

// Hunter is a Soldier that also chases the nearest robot of another colour, when it can afford the kill.
func Hunter(me *infsabot.View) infsabot.Action {
	if prey, seen := me.Stranger(); seen {
		if shot, ok := shoot(me); ok {
			return shot
		}
		if amount, _ := charge(me); amount == lethal(me.Rules()) && !me.MaterialAt(0, 0) {
			return chase(me, prey)
		}
	}
	return expandArmed(me)
}

// chase closes in on a robot. One step from its line of fire it often waits,
// since two that both step into line only change places.
func chase(me *infsabot.View, prey infsabot.Square) infsabot.Action {
	long, short := bearings(prey.East, prey.North)
	switch {
	case max(abs(prey.East), abs(prey.North)) > me.Rules().FireRange:
		return move(openFrom(me, long))
	case me.Random(3) == 0:
		return infsabot.Action{}
	}
	return move(openFrom(me, short))
}
