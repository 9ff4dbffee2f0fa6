package infsabot

import (
	"math"

	"regolith/engine"
	"regolith/engine/wire"
	"regolith/infsabot/internal/orders"
)

// AppendOrders appends a team's orders for this turn, as its robots are stored.
func (g *Game) AppendOrders(data []byte, team Team) []byte {
	return g.AppendOrdersWithin(data, team, math.MaxInt)
}

// AppendVisibleOrders is AppendOrders without the hard drives. That is enough
// for a copy of the game that serves the other team.
func (g *Game) AppendVisibleOrders(data []byte, team Team) []byte {
	return g.AppendOrdersWithin(data, team, 0)
}

// AppendOrdersWithin is AppendOrders, but once the changes to hard drives have taken
// room bytes, the orders that follow only say that they have some. See DriveRoom.
func (g *Game) AppendOrdersWithin(data []byte, team Team, room int) []byte {
	for _, index := range g.squads[team] {
		switch o := &g.orders[index]; {
		case o.outcome == Erred:
			data = append(data, orders.Erred)
		case o.parcel == 0:
			data = append(data, orders.Head(uint8(o.kind), uint8(o.dir)))
		default:
			written := g.written(o, &g.now.Robots[index], room > 0)
			room -= len(written.Child) + len(written.Edit)
			data = written.Append(data, nil)
		}
	}
	return data
}

// written returns an order that has a parcel, in the form for writing it. It is valid until the next call.
func (g *Game) written(o *order, r *Robot, withDrives bool) orders.Order {
	p := &g.parcels[o.parcel]
	written := orders.Order{Kind: uint8(o.kind), Dir: uint8(o.dir), Amount: p.asked, Size: int(p.size), Unrecorded: p.unrecorded}
	g.work.text = append(g.work.text[:0], p.text...)
	written.Text = g.work.text
	if o.kind == Spawn && p.appearance != r.Appearance {
		written.Disguised = true
		written.Appearance = int(p.appearance)
	}
	switch {
	case p.child == Drive{}:
	case withDrives:
		written.Child = p.child.editFrom(r.Drive, &g.work.childEdit)
	default:
		written.Omitted |= orders.ChildDrive
	}
	switch {
	case !p.rewrites:
	case withDrives:
		written.Edit = p.drive.editFrom(r.Drive, &g.work.ownEdit)
	default:
		written.Omitted |= orders.OwnDrive
	}
	return written
}

// ReadOrders takes a team's orders for this turn from what AppendOrders wrote at the
// same position. Check r.Err before resolving them, and leave r's bytes as they are until then.
func (g *Game) ReadOrders(r *wire.Reader, team Team) {
	rest, relay := r.Rest(), &g.relays[team]
	relay.active = relay.wanted
	g.readOrders(r, team, orderSource{drives: !relay.active})
	relay.orders = rest[:len(rest)-r.Len()]
}

// ReadRecord takes both teams' orders for this turn from a recording, whose
// record and shared texts never change. From then on the game keeps no drives and no letters.
func (g *Game) ReadRecord(record []byte, shared [][]byte) error {
	r := wire.NewReader(record)
	for _, team := range Teams {
		g.relays[team].active = true
		g.readOrders(r, team, orderSource{shared: shared, lasting: true})
	}
	return r.Finish()
}

// orderSource says how to take the texts and the drives of some orders.
type orderSource struct {
	shared orders.Texts
	// lasting tells that the bytes never change, so that texts need no copying.
	lasting bool
	drives  bool
}

func (g *Game) readOrders(r *wire.Reader, team Team, source orderSource) {
	for _, index := range g.squads[team] {
		head := r.Byte()
		if kind, dir, whole := orders.Simple(head); whole {
			g.orders[index] = order{kind: Kind(kind), dir: engine.Dir(dir)}
		} else {
			g.orders[index] = g.readOrder(r, head, &g.now.Robots[index], &source)
		}
	}
}

func (g *Game) readOrder(r *wire.Reader, head byte, robot *Robot, source *orderSource) order {
	written := orders.Read(r, head, source.shared)
	if written.Kind == orders.Erred {
		return order{outcome: Erred}
	}
	o := order{kind: Kind(written.Kind), dir: engine.Dir(written.Dir)}
	if o.kind <= Move && !source.drives {
		return o
	}
	if o.kind == Message && (written.Size > g.rules.MessageBytes || g.Silenced(robot.Team)) {
		r.Fail()
	}
	p := parcel{asked: written.Amount, size: int32(written.Size), unrecorded: written.Unrecorded, text: wire.Lasting(written.Text)}
	if !source.lasting {
		p.text = string(written.Text)
	}
	if o.kind == Spawn {
		p.appearance = robot.Appearance
	}
	if written.Disguised {
		p.appearance = Appearance(written.Appearance)
	}
	if source.drives && written.Child != nil {
		p.child = robot.Drive.edited(written.Child, g.rules.DriveBytes, r)
	}
	if source.drives && written.Edit != nil {
		p.rewrites = true
		p.drive = robot.Drive.edited(written.Edit, g.rules.DriveBytes, r)
	}
	o.parcel = g.addParcel(p)
	return o
}
