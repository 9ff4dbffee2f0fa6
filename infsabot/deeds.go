package infsabot

import "slices"

// ResolveDeeds is Resolve, and also tells what each robot did, in the order
// of the robots before the turn. It reuses the memory of deeds.
func (g *Game) ResolveDeeds(deeds []Deed) []Deed {
	g.act()
	deeds = slices.Grow(deeds[:0], len(g.orders))[:len(g.orders)]
	next := 0
	for i := range g.orders {
		o := &g.orders[i]
		p, deed := &g.parcels[o.parcel], &deeds[i]
		*deed = Deed{
			Action: Action{o.kind, o.dir, p.appearance, p.amount, p.text, p.child},
			Asked:  p.asked, Outcome: o.outcome, Fate: o.fate, Reach: int(o.reach), Other: p.other, Next: -1,
		}
		if o.outcome == Blocked {
			blocker := g.board.cells[g.target(&g.now.Robots[i], o.dir)].occupant()
			deed.Other = g.now.Robots[blocker].ID
		}
		if o.fate == Alive {
			deed.Next = next
			next++
		}
	}
	for _, index := range g.work.senders {
		if shot := &deeds[index]; shot.Kind == Fire && shot.Outcome == Done {
			// The board has lost the destroyed, so find the target by its id.
			target, _ := g.now.Find(shot.Other)
			deeds[target].Damage += shot.Amount + g.rules.DamageBase
		}
	}
	g.settle()
	return deeds
}
