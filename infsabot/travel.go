package infsabot

import "regolith/engine"

// travel decides which moves and spawns go through, and makes the children.
//
// A square has at most one uncontested claimant, so those who wait on each
// other form chains and rings. Cancelling walks back along a chain and passes
// each robot once; what is never cancelled, a ring included, goes through.
func (g *Game) travel() {
	travellers, robots, orders, cells := g.work.travellers, g.now.Robots, g.orders, g.board.cells
	for _, index := range travellers {
		if o := &orders[index]; o.outcome == Done {
			target := &cells[g.target(&robots[index], o.dir)]
			*target |= claimed | (*target&claimed)<<1 // a second claim sets contested
			o.leaves = o.kind == Move
		}
	}
	for _, index := range travellers {
		o := &orders[index]
		if o.outcome != Done {
			continue
		}
		switch target := cells[g.target(&robots[index], o.dir)]; {
		case target&(offBoard|contested|occupied) == 0:
		case target&offBoard != 0:
			g.cancel(index, OffBoard)
		case target&contested != 0:
			g.cancel(index, Contested)
		case orders[target.occupant()].leaves:
			orders[target.occupant()].follower = index + 1
		default:
			g.cancel(index, Blocked)
		}
	}
	for _, index := range travellers {
		o, r := &orders[index], &robots[index]
		cells[g.target(r, o.dir)] &^= claimed | contested
		if o.kind == Spawn && o.outcome == Done {
			g.bear(r, o)
		}
	}
}

func (g *Game) target(r *Robot, dir engine.Dir) int32 { return r.cell + g.board.steps[r.Team&1][dir&3] }

// cancel stops a traveller and all that follow it, and charges them for Noop instead.
func (g *Game) cancel(index int32, why Outcome) {
	for ; index >= 0 && g.orders[index].outcome == Done; why = Blocked {
		o, r := &g.orders[index], &g.now.Robots[index]
		o.outcome, o.leaves = why, false
		r.Material = max(r.Material+g.costs[o.kind]+g.parcels[o.parcel].amount-g.rules.NoopCost, 0)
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
	g.work.births = append(g.work.births, child)
}

// step changes a robot's own note of its square.
func (g *Game) step(r *Robot, dir engine.Dir) {
	delta := r.Team.Screen(dir).Delta()
	r.cell = g.target(r, dir)
	r.X += int16(delta.X)
	r.Y += int16(delta.Y)
}
