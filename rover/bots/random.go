package bots

import "regolith/rover"

// random takes any action at all, and shows how little luck alone is worth.
func random(r *rover.Rover) {
	for r.Running() {
		r.Do(rover.Action(r.Random(int(rover.NumActions))))
	}
}
