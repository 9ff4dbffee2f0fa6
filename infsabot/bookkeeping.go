package infsabot

// costEntries says where the cost of each Kind is entered. Die is free.
var costEntries = [8]Entry{
	Noop: OnWaiting, Die: OnWaiting, Dig: OnDigging, Move: OnMoves, Fire: OnShots, Message: OnMessages, Spawn: OnSpawns,
}

var deathEntries = [...]Entry{Quit: DeathsByChoice, Starved: DeathsByHunger, Killed: DeathsByEnemy, FriendlyFire: DeathsByFriend}

func (g *Game) ledgerOf(r *Robot) *Ledger { return &g.now.Ledgers[r.Team&1] }

// takeBack strikes out the cost of a dig, a move or a spawn that doesn't happen, and returns all that the robot had paid.
func (g *Game) takeBack(r *Robot, o *order) int {
	g.ledgerOf(r)[costEntries[o.kind]] -= g.costs[o.kind]
	return g.costs[o.kind] + g.parcels[o.parcel].amount
}

// refund has a robot whose move or spawn was cancelled pay for Noop instead.
func (g *Game) refund(r *Robot, o *order) {
	r.Material += g.takeBack(r, o)
	cost := min(g.rules.NoopCost, r.Material)
	r.Material -= cost
	ledger := g.ledgerOf(r)
	ledger[OnCancelled] += cost
	if o.kind == Move {
		ledger[CancelledMoves]++
	} else {
		ledger[CancelledSpawns]++
	}
}

// balance works out Held from the other entries, which spares a pass over the robots.
func (l *Ledger) balance() {
	spent := l[OnMoves] + l[OnShots] + l[OnSpawns] + l[OnDigging] + l[OnMessages] + l[OnWaiting] + l[OnCancelled]
	l[Held] = l[FromStart] + l[FromDigging] - spent - l[LostAtDeath]
}
