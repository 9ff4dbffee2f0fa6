package infsabot

import "slices"

// ResolveDeeds is Resolve, and also tells what each robot did, in the order
// of the robots before the turn. It reuses the memory of deeds.
func (g *Game) ResolveDeeds(deeds []Deed) []Deed {
	g.act()
	deeds = slices.Grow(deeds[:0], len(g.orders))[:len(g.orders)]
	for i := range g.orders {
		o, r := &g.orders[i], &g.now.Robots[i]
		p, deed := &g.parcels[o.parcel], &deeds[i]
		*deed = Deed{
			Action: Action{Kind: o.kind, Dir: o.dir, Appearance: p.appearance, Amount: p.amount, Text: p.text, Drive: p.child},
			Asked:  p.asked, Outcome: o.outcome, Fate: o.fate, Reach: int(o.reach), Other: p.other, Unrecorded: p.unrecorded,
			Next: int(r.cell), // until the robots have settled
		}
		if o.leaves {
			deed.Next = int(g.target(r, o.dir))
		} else if o.outcome == Blocked {
			deed.Other = g.now.Robots[g.board.occupants[g.target(r, o.dir)]].ID
		}
	}
	for _, hit := range g.work.hits {
		deeds[hit.to].Damage += g.parcelOf(hit.from).amount + g.rules.DamageBase
	}
	g.settle()
	for i := range deeds {
		if deed := &deeds[i]; deed.Fate == Alive {
			deed.Next = int(g.board.occupants[deed.Next])
		} else {
			deed.Next = -1
		}
	}
	return deeds
}
