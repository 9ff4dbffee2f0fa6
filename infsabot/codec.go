package infsabot

import (
	"regolith/engine"
	"regolith/engine/wire"
)

// An order is written as one byte, and then whatever that calls for: an
// amount, a text, an appearance, the child's drive, the edit of its own drive.
// The byte's low three bits are the kind, and the next two the direction.
const (
	kindBits     = 0b111
	erredKind    = 7
	dirShift     = 3
	disguiseBit  = 1 << 5
	childBit     = 1 << 6
	rewriteBit   = 1 << 7
	simpleOrders = kindBits | 3<<dirShift
)

// AppendOrders appends a team's orders for this turn, as its robots are stored.
func (g *Game) AppendOrders(data []byte, team Team) []byte { return g.appendOrders(data, team, true) }

// AppendVisibleOrders is AppendOrders without the hard drives. That is enough
// for a copy of the game that serves the other team.
func (g *Game) AppendVisibleOrders(data []byte, team Team) []byte {
	return g.appendOrders(data, team, false)
}

func (g *Game) appendOrders(data []byte, team Team, drives bool) []byte {
	for _, index := range g.squads[team] {
		o := &g.orders[index]
		head := byte(o.kind) | byte(o.dir)<<dirShift
		if o.outcome == Erred {
			head = erredKind
		}
		data = append(data, head)
		if o.parcel != 0 {
			data = appendParcel(data, o.kind, &g.parcels[o.parcel], &g.now.Robots[index], drives)
		}
	}
	return data
}

// appendParcel follows an order's byte, and sets the bits in it that tell what follows.
func appendParcel(data []byte, kind Kind, p *parcel, r *Robot, drives bool) []byte {
	head := len(data) - 1
	if kind == Fire || kind == Spawn {
		data = wire.AppendInt(data, p.asked)
	}
	if kind == Message {
		data = wire.AppendBytes(data, p.text)
	}
	if kind == Spawn && p.appearance != r.Appearance {
		data[head] |= disguiseBit
		data = wire.AppendInt(data, int(p.appearance))
	}
	if drives && p.child != (Drive{}) {
		data[head] |= childBit
		data = p.child.appendEdit(data, r.Drive)
	}
	if drives && p.rewrites {
		data[head] |= rewriteBit
		data = p.drive.appendEdit(data, r.Drive)
	}
	return data
}

// ReadOrders takes a team's orders for this turn from what AppendOrders wrote
// at the same position. Check r.Err before resolving them.
func (g *Game) ReadOrders(r *wire.Reader, team Team) {
	for _, index := range g.squads[team] {
		head := r.Byte()
		o := order{kind: Kind(head & kindBits), dir: engine.Dir(head >> dirShift & 3)}
		if o.kind == erredKind {
			o = order{outcome: Erred}
		} else if o.kind > Move || head > simpleOrders {
			o.parcel = g.addParcel(g.readParcel(r, head, &g.now.Robots[index]))
		}
		g.orders[index] = o
	}
}

func (g *Game) readParcel(r *wire.Reader, head byte, robot *Robot) parcel {
	var p parcel
	switch Kind(head & kindBits) {
	case Fire:
		p.asked = r.Int()
	case Message:
		p.text = r.Text()
		if len(p.text) > g.rules.MessageBytes {
			r.Fail()
		}
	case Spawn:
		p.asked = r.Int()
		p.appearance = robot.Appearance
	}
	if head&disguiseBit != 0 {
		p.appearance = Appearance(r.IntUpTo(appearanceMask))
	}
	if head&childBit != 0 {
		p.child = robot.Drive.readEdit(r, g.rules.DriveBytes)
	}
	if head&rewriteBit != 0 {
		p.rewrites = true
		p.drive = robot.Drive.readEdit(r, g.rules.DriveBytes)
	}
	return p
}
