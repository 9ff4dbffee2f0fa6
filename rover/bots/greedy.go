package bots

import (
	"regolith/engine"
	"regolith/rover"
)

// greedy steps onto a fresh tile beside it, smooth before rough, and wanders
// when there is none. It charges whatever streak it happens to have.
func greedy(r *rover.Rover) {
	var b budget
	b.reset(r)
	for !r.SenseHere().Fresh() || b.collect() {
		// Looking first in a random direction settles ties.
		way, best := engine.N, rover.Impassable
		for turn, first := 0, engine.Dirs[r.Random(len(engine.Dirs))]; turn < len(engine.Dirs); turn++ {
			if ground := r.Sense(first.Turned(turn)); appeal(ground) > appeal(best) {
				way = first.Turned(turn)
				best = ground
			}
		}
		if best != rover.Smooth && b.gain() > b.tileCost && b.shortfall() > 0 {
			b.charge()
		}
		if !b.move(way, best) {
			break
		}
	}
	b.finish()
}

func appeal(ground rover.Terrain) int {
	switch ground {
	case rover.Smooth:
		return 3
	case rover.Rough:
		return 2
	case rover.Impassable:
		return 0
	default:
		return 1
	}
}
