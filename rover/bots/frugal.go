package bots

import (
	"image"
	"math"

	"regolith/engine"
	"regolith/rover"
)

// frugal keeps no map: all that it remembers is its heading. It banks its power
// first and peels the ground from the outside in, so that when its own trail
// shuts it in, the fresh ground lies towards the middle.
func frugal(r *rover.Rover) {
	var b budget
	b.reset(r)
	for heading := engine.N; ; {
		if b.spare() < 15*b.tileCost && b.shortfall() > 3*b.tileCost {
			bankBeside(&b)
		}
		if r.SenseHere().Fresh() && !b.collect() {
			break
		}
		heading = peel(&b, heading)
		if !b.move(heading, r.Sense(heading)) {
			break
		}
	}
	b.finish()
}

// bankBeside drives to and fro for a streak that pays for the whole run, if the rover is on a pair of smooth tiles.
func bankBeside(b *budget) {
	for _, d := range engine.Dirs {
		if b.r.SenseHere() == rover.Smooth && b.r.Sense(d) == rover.Smooth {
			for b.gain() < b.shortfall() && b.move(d, rover.Smooth) {
				d = d.Opposite()
			}
			b.charge()
			return
		}
	}
}

// peel picks the outermost fresh tile, leftmost first. With none it drifts inward, with enough chance to get round rocks.
func peel(b *budget, heading engine.Dir) engine.Dir {
	const sampled, drift, chance, turningBack = 1 << 20, 10, 14, 20
	best, least := heading, math.MaxInt
	for turn := range len(engine.Dirs) {
		d := heading.Turned(turn - 1)
		ground := b.r.Sense(d)
		depth := inland(b.r.At().Add(d.Delta()), image.Pt(b.rules.Width, b.rules.Height))
		cost := depth
		if !ground.Fresh() {
			cost = sampled - drift*depth + b.r.Random(chance)
			if d == heading.Opposite() {
				cost += turningBack
			}
		}
		if ground != rover.Impassable && cost < least {
			best = d
			least = cost
		}
	}
	return best
}
