package infsabot

import "regolith/engine"

// traveller is a robot that moves or spawns, and the cell that it aims at.
type traveller struct{ index, target int32 }

// travel decides which moves and spawns go through, and makes the children.
//
// A square has at most one uncontested claimant, so those who wait on each
// other form chains and rings. Cancelling walks back along a chain and passes
// each robot once; what is never cancelled, a ring included, goes through.
func (g *Game) travel() {
	w := &g.work
	orders := g.orders
	cells := g.board.cells
	occupants := g.board.occupants
	for _, t := range w.travellers {
		if orders[t.index].outcome == Done {
			cells[t.target] |= claimed | (cells[t.target]&claimed)<<1 // a second claim sets contested
		}
	}
	for _, t := range w.travellers {
		switch target := cells[t.target]; {
		case target&(offBoard|contested|occupied) == 0:
		case target&offBoard != 0:
			g.cancel(t.index, OffBoard)
		case target&contested != 0:
			g.cancel(t.index, Contested)
		case !orders[occupants[t.target]].leaves:
			g.cancel(t.index, Blocked)
		case orders[t.index].outcome == Done:
			orders[occupants[t.target]].follower = t.index + 1
		}
	}
	for _, t := range w.travellers {
		cells[t.target] &^= claimed | contested
	}
	for _, index := range w.spawners {
		if o := &orders[index]; o.outcome == Done {
			g.bear(&g.now.Robots[index], o)
		}
	}
}

func (g *Game) target(r *Robot, dir engine.Dir) int32 { return r.cell + g.board.steps[r.Team&1][dir&3] }

// cancel stops a traveller and all that follow it. settle gives them their refunds.
func (g *Game) cancel(index int32, why Outcome) {
	for ; index >= 0 && g.orders[index].outcome == Done; why = Blocked {
		o := &g.orders[index]
		o.outcome = why
		o.leaves = false
		index = o.follower - 1
	}
}

func (g *Game) bear(parent *Robot, o *order) {
	p := &g.parcels[o.parcel]
	g.now.lastID++
	p.other = g.now.lastID
	child := Robot{
		ID: p.other, Parent: parent.ID, Team: parent.Team, X: parent.X, Y: parent.Y, cell: parent.cell,
		Material: p.amount, HP: int32(g.rules.HP), Appearance: p.appearance, Drive: p.child,
	}
	g.step(&child, o.dir)
	g.ledgerOf(parent)[Births]++
	g.work.births = append(g.work.births, child)
}

// step changes a robot's own note of its square.
func (g *Game) step(r *Robot, dir engine.Dir) {
	delta := r.Team.Screen(dir).Delta()
	r.cell = g.target(r, dir)
	r.X += int16(delta.X)
	r.Y += int16(delta.Y)
}
