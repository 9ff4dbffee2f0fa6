package bots

import "regolith/infsabot"

// Renegade is a Hunter in a private colour, which a Spy does not expect.
func Renegade(me *infsabot.View) infsabot.Action {
	switch me.Appearance() {
	case infsabot.A.Appearance():
		return handOver(me, 0xE8D44D)
	case infsabot.B.Appearance():
		return handOver(me, 0xE85CC8)
	}
	return huntAfterHandOver(me)
}

// handOver plays a founder that gives all it has to one child of another colour, and then starves.
func handOver(me *infsabot.View, colour infsabot.Appearance) infsabot.Action {
	action := Expander(me)
	action.Amount = me.Material()
	action.Appearance = colour
	return action
}

// huntAfterHandOver is a Hunter that holds its fire in its first turn, when it may still see its founder.
func huntAfterHandOver(me *infsabot.View) infsabot.Action {
	if me.Age() == 0 {
		return Expander(me)
	}
	return Hunter(me)
}
