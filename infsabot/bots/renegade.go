package bots

import "regolith/infsabot"

// Renegade is a Hunter in a private colour, which a Spy does not expect.
func Renegade(me *infsabot.View) infsabot.Action {
	switch me.Appearance() {
	case infsabot.A.Appearance():
		return handOver(me, expand(me, 0xE8D44D))
	case infsabot.B.Appearance():
		return handOver(me, expand(me, 0x4DE8A0))
	}
	// A newborn may still see its founder, which is about to starve.
	if me.Age() == 0 {
		return Expander(me)
	}
	return Hunter(me)
}

// handOver makes a spawn give the child everything, so that a founder's colour leaves the board with it.
func handOver(me *infsabot.View, action infsabot.Action) infsabot.Action {
	action.Amount = me.Material()
	return action
}
