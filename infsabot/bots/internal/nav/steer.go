package nav

import (
	"math/bits"

	"regolith/engine"
	"regolith/infsabot"
)

// AnyDir returns a direction at random.
func AnyDir(me *infsabot.View) engine.Dir { return engine.Dir(me.Random(len(engine.Dirs))) }

// Open reports whether the robot sees nothing in the way of a step.
func Open(me *infsabot.View, dir engine.Dir) bool { return me.Obstacles()>>dir&1 == 0 }

// OpenFrom returns the first open direction clockwise from dir, or dir if there is none.
func OpenFrom(me *infsabot.View, dir engine.Dir) engine.Dir {
	// The four bits twice over, so that the search can pass W.
	return dir.Turned(bits.TrailingZeros8(^(me.Obstacles() * 0x11) >> dir))
}

// Either returns the first direction if it is open, and otherwise the first open one clockwise from the second.
func Either(me *infsabot.View, first, second engine.Dir) engine.Dir {
	if Open(me, first) {
		return first
	}
	return OpenFrom(me, second)
}

// FirstInLine returns the visible robot that a shot or message from a square would reach.
func FirstInLine(me *infsabot.View, from Offset, dir engine.Dir, reach int) (infsabot.Square, bool) {
	for range min(reach, me.Rules().Sight) {
		from = from.Plus(Step(dir))
		if me.RobotAt(from.East, from.North) {
			return me.Look(from.East, from.North)
		}
	}
	return infsabot.Square{}, false
}
