package bots

import (
	"math/bits"

	"regolith/engine"
	"regolith/infsabot"
)

func anyDir(me *infsabot.View) engine.Dir { return engine.Dir(me.Random(len(engine.Dirs))) }

// open reports whether the robot sees nothing in the way of a step.
func open(me *infsabot.View, dir engine.Dir) bool { return me.Obstacles()>>dir&1 == 0 }

// openFrom returns the first open direction clockwise from dir, or dir if there is none.
func openFrom(me *infsabot.View, dir engine.Dir) engine.Dir {
	// The four bits twice over, so that the search can pass W.
	return dir.Turned(bits.TrailingZeros8(^(me.Obstacles() * 0x11) >> dir))
}

// either returns the first direction if it is open, and otherwise the first open one clockwise from the second.
func either(me *infsabot.View, first, second engine.Dir) engine.Dir {
	if open(me, first) {
		return first
	}
	return openFrom(me, second)
}

// firstInLine returns the visible robot that a shot or message from a square would reach.
func firstInLine(me *infsabot.View, from offset, dir engine.Dir, reach int) (infsabot.Square, bool) {
	for range min(reach, me.Rules().Sight) {
		from = from.plus(step(dir))
		if me.RobotAt(from.east, from.north) {
			return me.Look(from.east, from.north)
		}
	}
	return infsabot.Square{}, false
}
