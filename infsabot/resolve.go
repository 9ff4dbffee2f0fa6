package infsabot

import (
	"image"

	"regolith/engine"
	"regolith/infsabot/internal/orders"
)

// worklists sorts a turn's robots, by index, into the steps that concern them.
type worklists struct {
	// leavers die or starve; senders fire or message.
	leavers, senders, diggers, spawners []int32
	travellers                          []traveller
	// hits holds the shots that landed, and struck the same for spectators.
	hits   []delivery
	struck []Hit
	// post holds this turn's letters by the side that they come from.
	post     [4][]delivery
	receipts []Receipt
	births   []Robot
	// spare is memory for regroup.
	spare  []Robot
	deaths []Death
	// The rest is memory for writing orders.
	text, written      []byte
	childEdit, ownEdit orders.EditWriter
}

// delivery is a shot or a letter between two robots, by index.
type delivery struct{ from, to int32 }

// Receipt is the arrival of a message.
type Receipt struct {
	// From and To are robots' ids.
	From, To int
	// Direction is the side that it came from, in the receiver's compass.
	Direction engine.Dir
}

// Death is the end of a robot.
type Death struct {
	ID, Turn int
	At       image.Point
	Team     Team
	Fate     Fate
}

// Resolve plays the turn whose orders are in. Its time is linear in the number of robots.
func (g *Game) Resolve() {
	g.act()
	g.settle()
}

// act decides what comes of every order. The robots keep their indexes and squares until settle.
func (g *Game) act() {
	g.now.Turn++
	g.now.RobotTurns += len(g.now.Robots)
	g.afford()
	for _, index := range g.work.leavers {
		g.remove(index)
	}
	g.send()
	g.dig()
	g.travel()
	g.regrow()
}

// afford takes payment, keeps rewritten drives and fills the worklists.
func (g *Game) afford() {
	w := &g.work
	w.leavers = w.leavers[:0]
	w.senders = w.senders[:0]
	w.diggers = w.diggers[:0]
	w.spawners = w.spawners[:0]
	w.travellers = w.travellers[:0]
	w.births = w.births[:0]
	w.deaths = w.deaths[:0]
	robots := g.now.Robots
	for i := range g.orders {
		o := &g.orders[i]
		r := &robots[i]
		index := int32(i)
		kind := o.kind
		if o.outcome == Erred {
			g.now.Errors[r.Team]++
		} else if r.Material < g.costs[kind&7] {
			kind = Noop
			o.outcome = Unaffordable
		}
		r.Material -= g.costs[kind&7]
		if r.Material < 0 {
			r.Material += g.rules.NoopCost
			o.fate = Starved
			w.leavers = append(w.leavers, index)
			continue
		}
		g.ledgerOf(r)[costEntries[kind&7]] += g.costs[kind&7]
		if o.parcel != 0 {
			g.unpack(&g.parcels[o.parcel], r, kind)
		}
		switch kind {
		case Move:
			o.leaves = true
			w.travellers = append(w.travellers, traveller{index: index, target: g.target(r, o.dir)})
		case Spawn:
			w.spawners = append(w.spawners, index)
			w.travellers = append(w.travellers, traveller{index: index, target: g.target(r, o.dir)})
		case Dig:
			w.diggers = append(w.diggers, index)
		case Fire, Message:
			w.senders = append(w.senders, index)
		case Die:
			o.fate = Quit
			w.leavers = append(w.leavers, index)
		}
	}
}

// unpack pays for as much of an amount as the robot can, and stores its new drive.
func (g *Game) unpack(p *parcel, r *Robot, kind Kind) {
	if kind != Noop {
		p.amount = min(p.asked, r.Material)
		r.Material -= p.amount
		g.now.Sent[r.Team] += int(p.size)
	}
	if p.rewrites {
		r.Drive = p.drive
	}
}

// remove takes a robot whose fate is sealed off the board.
func (g *Game) remove(index int32) {
	r := &g.now.Robots[index]
	g.board.cells[r.cell] &^= occupied
	ledger := g.ledgerOf(r)
	ledger[LostAtDeath] += r.Material
	ledger[deathEntries[g.orders[index].fate]]++
	g.work.deaths = append(g.work.deaths, Death{ID: r.ID, Turn: g.now.Turn, At: r.At(), Team: r.Team, Fate: g.orders[index].fate})
}

// send lands all shots and messages, and only then removes the destroyed.
func (g *Game) send() {
	w, robots := &g.work, g.now.Robots
	w.hits = w.hits[:0]
	w.struck = w.struck[:0]
	for _, index := range w.senders {
		o, r := &g.orders[index], &robots[index]
		reach := g.rules.FireRange
		if o.kind == Message {
			reach = g.rules.MessageRange
		} else {
			g.ledgerOf(r)[Shots]++
			g.ledgerOf(r)[OnShots] += g.parcels[o.parcel].amount
		}
		found, squares := g.board.firstRobot(r.cell, g.board.steps[r.Team][o.dir], reach)
		o.reach = uint16(squares)
		if found < 0 {
			o.outcome = Missed
			continue
		}
		p, target := &g.parcels[o.parcel], &robots[found]
		p.other = target.ID
		if o.kind == Message {
			side := target.Team.Screen(r.Team.Screen(o.dir).Opposite())
			w.post[side] = append(w.post[side], delivery{from: index, to: int32(found)})
			continue
		}
		target.HP = int32(max(int(target.HP)-p.amount-g.rules.DamageBase, 0))
		g.orders[found].hitBy |= 1 << r.Team
		if target.Team == r.Team {
			g.ledgerOf(r)[HitsOnFriends]++
		} else {
			g.ledgerOf(r)[HitsOnEnemies]++
		}
		w.hits = append(w.hits, delivery{from: index, to: int32(found)})
		w.struck = append(w.struck, Hit{Appearance: target.Appearance, Team: target.Team, By: r.Team})
	}
	g.deliver()
	for _, h := range w.hits {
		if o, r := &g.orders[h.to], &robots[h.to]; r.HP == 0 && o.fate == Alive {
			g.destroy(h.to, o, r)
		}
	}
}

func (g *Game) deliver() {
	g.work.receipts = g.work.receipts[:0]
	for _, side := range engine.Dirs {
		for _, d := range g.work.post[side] {
			r := &g.now.Robots[d.to]
			g.work.receipts = append(g.work.receipts, Receipt{From: g.now.Robots[d.from].ID, To: r.ID, Direction: side})
			if !g.relays[r.Team].active {
				r.Inbox.add(Letter{Text: g.parcelOf(d.from).text, Direction: side, Age: int(r.Age) + 1})
			}
		}
		g.work.post[side] = g.work.post[side][:0]
	}
}

func (g *Game) destroy(index int32, o *order, r *Robot) {
	o.fate = FriendlyFire
	if o.hitBy&(1<<r.Team.Other()) != 0 {
		o.fate = Killed
	}
	if o.outcome == Done && (o.kind == Dig || o.kind == Move || o.kind == Spawn) {
		o.outcome = Interrupted
		o.leaves = false
		paid := g.takeBack(r, o)
		g.ledgerOf(r)[LostAtDeath] += paid
	}
	g.remove(index)
}

func (g *Game) dig() {
	for _, index := range g.work.diggers {
		o, r := &g.orders[index], &g.now.Robots[index]
		switch {
		case o.outcome == Interrupted:
		case g.board.cells[r.cell]&hasMaterial == 0:
			o.outcome = Missed
		default:
			g.board.cells[r.cell] &^= hasMaterial
			g.now.flipMaterial(r.X, r.Y)
			r.Material += g.rules.DigYield
			g.ledgerOf(r)[FromDigging] += g.rules.DigYield
			g.now.Dug[r.Team]++
			if g.rules.RegrowTurns > 0 {
				g.addHole(Hole{X: r.X, Y: r.Y, Dug: int32(g.now.Turn)})
			}
		}
	}
}

// addHole appends to the queue, and slides it back to the start of its memory when it has reached the end.
func (g *Game) addHole(hole Hole) {
	if holes := g.now.Holes; len(holes) == cap(holes) {
		if 2*len(holes) >= cap(g.holes) {
			g.holes = make([]Hole, 0, 4*len(holes)+64)
		}
		g.now.Holes = g.holes[:len(holes)]
		copy(g.now.Holes, holes)
	}
	g.now.Holes = append(g.now.Holes, hole)
}

func (g *Game) regrow() {
	holes := g.now.Holes
	for ; len(holes) > 0 && int(holes[0].Dug)+g.rules.RegrowTurns == g.now.Turn; holes = holes[1:] {
		g.board.cells[g.board.index(holes[0].X, holes[0].Y)] |= hasMaterial
		g.now.flipMaterial(holes[0].X, holes[0].Y)
	}
	g.now.Holes = holes
}

// Deaths returns the robots that the last turn ended. It is valid until the next.
func (g *Game) Deaths() []Death { return g.work.deaths }

// Births returns the robots that the last turn added. It is valid until the next.
func (g *Game) Births() []Robot { return g.work.births }

// Receipts returns the messages that arrived in the last turn, as inboxes list them. It is valid until the next.
func (g *Game) Receipts() []Receipt { return g.work.receipts }
