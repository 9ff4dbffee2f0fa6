package bots

import (
	"math/bits"

	"regolith/engine"
	"regolith/infsabot"
)

// step returns the offset of one step in a direction.
func step(dir engine.Dir) (east, north int) {
	delta := dir.Delta()
	return delta.X, -delta.Y
}

func abs(n int) int { return max(n, -n) }

func anyDir(me *infsabot.View) engine.Dir { return engine.Dir(me.Random(len(engine.Dirs))) }

// open reports whether the robot sees nothing in the way of a step.
func open(me *infsabot.View, dir engine.Dir) bool { return me.Obstacles()>>dir&1 == 0 }

// openFrom returns the first open direction clockwise from dir, or dir if there is none.
func openFrom(me *infsabot.View, dir engine.Dir) engine.Dir {
	// The four bits twice over, so that the search can pass W.
	return dir.Turned(bits.TrailingZeros8(^(me.Obstacles() * 0x11) >> dir))
}

// bearings returns the directions that shorten an offset: along its longer
// side, and along its shorter. They are the same if it is a straight line.
func bearings(east, north int) (long, short engine.Dir) {
	across, up := engine.E, engine.N
	if east < 0 {
		across = engine.W
	}
	if north < 0 {
		up = engine.S
	}
	switch {
	case east == 0:
		return up, up
	case north == 0:
		return across, across
	case abs(east) > abs(north):
		return across, up
	}
	return up, across
}

// towards returns an open direction that leads to a square, or around what is in the way.
func towards(me *infsabot.View, goal infsabot.Square) engine.Dir {
	long, short := bearings(goal.East, goal.North)
	return either(me, long, short)
}

// either returns the first direction if it is open, and otherwise the first open one clockwise from the second.
func either(me *infsabot.View, first, second engine.Dir) engine.Dir {
	if open(me, first) {
		return first
	}
	return openFrom(me, second)
}
