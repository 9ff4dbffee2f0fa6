package infsabot

import "math"

// A team that decides in a copy of the game, as a script does in its worker,
// has its drives and letters there. No rule looks at them, so the game that
// only reads its orders need not keep a second set.

// relay is how a game treats a team whose orders it reads.
type relay struct {
	// wanted is set by Relay, and active once orders have been read since.
	wanted, active bool
	room           int
	// orders is what was read for this turn.
	orders []byte
}

// Relay spares the game the drives and letters of a team, if that team's orders come by ReadOrders. It
// asks for at most room bytes of changes to drives in a turn, which WrittenOrders passes on.
func (g *Game) Relay(team Team, room int) {
	g.relays[team].wanted = true
	g.relays[team].room = room
}

// SkipMemories is Relay with no room, for both teams: nobody will look at a drive or a letter of this game.
func (g *Game) SkipMemories() {
	g.Relay(A, 0)
	g.Relay(B, 0)
}

// DriveRoom returns the room that a Side should write this game's orders within.
func (g *Game) DriveRoom(team Team) int {
	if !g.relays[team].wanted {
		return math.MaxInt
	}
	return g.relays[team].room
}

// WrittenOrders returns a team's orders for this turn as they were read, or as they would
// be written within DriveRoom. They are valid until the game is next used.
func (g *Game) WrittenOrders(team Team) []byte {
	if g.relays[team].active {
		return g.relays[team].orders
	}
	g.work.written = g.AppendOrdersWithin(g.work.written[:0], team, g.DriveRoom(team))
	return g.work.written
}
