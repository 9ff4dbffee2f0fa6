package infsabot

// settle moves and ages the survivors, closes the gaps of the dead, and adds the children.
func (g *Game) settle() {
	robots, cells := g.now.Robots, g.board.cells
	g.squads[A], g.squads[B] = g.squads[A][:0], g.squads[B][:0]
	kept, ahead := 0, g.beginPass()
	for i := range g.orders {
		o := &g.orders[i]
		if o.fate != Alive {
			continue
		}
		r := &robots[kept]
		if kept != i {
			*r = robots[i]
		}
		ahead.reach(r.cell)
		if o.leaves {
			// A follower takes the square over, and may have done so already.
			if o.follower == 0 {
				cells[r.cell] &= hasMaterial
			}
			g.step(r, o.dir)
		}
		r.Age++
		g.enter(r, kept)
		kept++
	}
	clear(robots[kept:]) // so that the drives and letters of the dead can be freed
	g.now.Robots = append(robots[:kept], g.work.births...)
	g.enterFrom(kept)
	if kept >= regroupRobots && g.now.Turn%regroupTurns == 0 {
		g.regroup(kept)
	}
	g.expectOrders()
}

func (g *Game) enterFrom(first int) {
	for index := first; index < len(g.now.Robots); index++ {
		g.enter(&g.now.Robots[index], index)
	}
}
