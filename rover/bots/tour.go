package bots

import (
	"image"
	"math"
	"slices"

	"regolith/engine"
	"regolith/rover"
)

// A guide chooses the way for a tour.
type guide interface {
	// next picks a fresh tile beside the rover, if there is one. The chart already has the rover's own tile as taken.
	next() (engine.Dir, bool)
	// toll returns how many steps further the rover should go to avoid starting again from a tile.
	toll(at int) int
	// price returns the least power that a charge must give to be worth its move.
	price() int
	// bank returns how much power to raise when there is too little to go on.
	bank() int
}

// tour is what the bots with a map have in common: sample each tile, step
// where the guide says, cross sampled ground when it has no answer, and keep the power up.
type tour struct {
	chart
	budget
	pump pump
	// route holds the steps of a crossing that are still to come, last first.
	route []engine.Dir
	// shun is rough once rough ground has proved too dear.
	shun tile
}

func (t *tour) begin(r *rover.Rover) {
	t.budget.reset(r)
	t.chart.reset(image.Pt(t.rules.Width, t.rules.Height), r.At())
	t.pump.reset(&t.rules)
	t.route = t.route[:0]
	t.shun = 0
	t.look(r)
	if t.pumpOnce() && t.worthPumping() {
		t.recharge(math.MaxInt)
	}
}

func (t *tour) drive(g guide) {
	for going := true; going; going = t.advance(g) {
		t.cruise(g)
	}
	t.finish()
}

// cruise is advance without its precautions, for as long as none is needed.
func (t *tour) cruise(g guide) {
	for t.ample() && !t.short() && len(t.route) == 0 && t.shun == 0 && t.tiles[t.here]&fresh != 0 && t.collect() {
		t.tiles[t.here] = passable
		d, ok := g.next()
		if !ok || !t.ample() {
			return
		}
		t.enter(d)
	}
}

// advance takes the rover one tile on, and reports false when it can do no more.
func (t *tour) advance(g guide) bool {
	if t.r.Power() < t.amplePower+t.pump.reserve+t.pump.margin && t.inDanger() {
		t.recharge(g.bank())
	}
	if t.tiles[t.here]&fresh != 0 {
		if !t.collect() && (!t.charge() || !t.collect()) {
			return false
		}
		t.tiles[t.here] = passable
	}
	d, ok := t.way(g)
	if !ok {
		return false
	}
	if t.short() && t.tiles[t.beside(d)]&smooth == 0 && t.gain() > t.tileCost && (t.low() || t.gain() >= g.price()) {
		t.charge()
	}
	if t.step(d) || t.charge() && t.step(d) {
		return true
	}
	if t.tiles[t.beside(d)]&rough == 0 {
		return false
	}
	t.route = t.route[:0]
	t.shun = rough
	return true
}

// way returns the next step, of a crossing if the guide has none.
func (t *tour) way(g guide) (engine.Dir, bool) {
	if len(t.route) == 0 {
		if d, ok := g.next(); ok && t.tiles[t.beside(d)]&t.shun == 0 {
			return d, true
		}
		goal, ok := t.nearest(t.shun, g.toll)
		if !ok {
			return 0, false
		}
		// The guide may know a better last step.
		t.route = t.trace(t.route, goal)
		if len(t.route) > 1 {
			t.route = slices.Delete(t.route, 0, 1)
		}
	}
	return t.nextOfRoute(), true
}

func (t *tour) nextOfRoute() engine.Dir {
	d := t.route[len(t.route)-1]
	t.route = t.route[:len(t.route)-1]
	return d
}

// step moves onto a passable tile and looks around, unless that is unsafe.
func (t *tour) step(d engine.Dir) bool {
	if !t.ample() && !t.canStep(t.tiles[t.beside(d)].terrain()) {
		return false
	}
	t.enter(d)
	return true
}

func (t *tour) enter(d engine.Dir) {
	t.r.Move(d)
	t.here = t.beside(d)
	t.look(t.r)
}
