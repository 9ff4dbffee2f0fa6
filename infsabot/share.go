package infsabot

import (
	"regolith/engine/wire"
	"regolith/infsabot/internal/orders"
)

// Robots share nothing, so several copies of a game can each decide for a part of a team.

// Among calls do while a team seems to have only its robots from one place up to
// another, as they are stored. do may poll them, and write or read their orders.
func (g *Game) Among(team Team, from, to int, do func()) {
	g.withSquad(team, g.squads[team][from:to], do)
}

func (g *Game) withSquad(team Team, squad []int32, do func()) {
	whole := g.squads[team]
	g.squads[team] = squad
	do()
	g.squads[team] = whole
}

// CutOrders appends orders that were written whole, as AppendOrdersWithin would have written them.
func CutOrders(data, whole []byte, room int) []byte {
	for r := wire.NewReader(whole); r.Len() > 0; {
		head := r.Byte()
		if _, _, simple := orders.Simple(head); simple || head == orders.Erred {
			data = append(data, head)
			continue
		}
		o := orders.Read(r, head, nil)
		if room <= 0 && o.Child != nil {
			o.Omitted |= orders.ChildDrive
			o.Child = nil
		}
		if room <= 0 && o.Edit != nil {
			o.Omitted |= orders.OwnDrive
			o.Edit = nil
		}
		room -= len(o.Child) + len(o.Edit)
		data = o.Append(data, nil)
	}
	return data
}
