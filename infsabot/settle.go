package infsabot

import "slices"

// settle moves and ages the survivors, closes the gaps of the dead, and adds the children.
func (g *Game) settle() {
	robots, cells := g.now.Robots, g.board.cells
	kept := 0
	for i := range g.orders {
		o := &g.orders[i]
		if o.fate != Alive {
			continue
		}
		r := &robots[kept]
		if kept != i {
			*r = robots[i]
		}
		if o.leaves {
			cells[r.cell] &^= occupied
			g.step(r, o.dir)
		} else if o.outcome.Cancelled() {
			g.refund(r, o)
		}
		r.Age++
		kept++
	}
	clear(robots[kept:]) // so that the drives and letters of the dead can be freed
	g.now.Robots = robots[:kept]
	g.now.Robots = append(g.now.Robots, g.work.births...)
	g.seat()
	g.now.Ledgers[A].balance()
	g.now.Ledgers[B].balance()
	if kept >= regroupRobots && g.now.Turn%regroupTurns == 0 {
		g.regroup(kept)
	}
	g.expectOrders()
}

// seat puts every robot on the board and in its squad. It is a loop of its own
// because, with so little else to do, the processor can wait for many squares at once.
func (g *Game) seat() {
	robots := g.now.Robots
	cells := g.board.cells
	occupants := g.board.occupants
	count, inB := len(robots), 0
	a := slices.Grow(g.squads[A][:0], count)[:count]
	b := slices.Grow(g.squads[B][:0], count)[:count]
	for i := range robots {
		r := &robots[i]
		cells[r.cell] |= occupied
		occupants[r.cell] = int32(i)
		// Writing to both squads and advancing one spares a branch.
		a[i-inB] = int32(i)
		b[inB] = int32(i)
		inB += int(r.Team)
	}
	g.squads = [2][]int32{a[:count-inB], b[:inB]}
}
