package infsabot

import (
	"math/bits"
	"slices"

	"regolith/engine"
)

// Game is the engine: a position, and the rules that take it to the next.
// Orders come from Poll or ReadOrders, for both teams; Resolve then plays the
// turn. Once its arrays have grown, a turn allocates only for text.
type Game struct {
	setup  Setup
	rules  Rules
	told   [2]Rules // the copies that bots get
	costs  [8]int   // by Kind
	now    Position
	board  board
	census census
	// squads lists each team's indexes in now.Robots.
	squads [2][]int32
	// holes backs now.Holes, a queue that slides along it.
	holes []Hole

	// orders has one order for each robot, with its text and drives in parcels.
	orders  []order
	parcels []parcel
	work    worklists

	views  [2]View
	random engine.Rand
	drew   bool // a random number
	logs   [2]engine.Log
	relays [2]relay
	faults [2]string
}

// NewGame returns a game at turn 0. The setup must pass its Check.
func NewGame(setup Setup) *Game {
	g := new(Game)
	g.Reset(setup)
	return g
}

// Reset starts a new game in the memory of the last. It works on the zero Game.
func (g *Game) Reset(setup Setup) {
	size := setup.Map.Width
	setup.Rules.Size = size
	g.setup = setup
	g.rules = setup.Rules
	g.random = engine.NewRand(setup.Seed, "robots")
	g.drew = false
	for kind := range Spawn + 1 {
		g.costs[kind] = g.rules.Cost(kind)
	}
	g.told = [2]Rules{g.rules, g.rules}
	g.logs = [2]engine.Log{}
	g.relays = [2]relay{}

	words := (size*size + 63) / 64
	g.now = Position{Size: size, Robots: g.now.Robots[:0], Holes: g.holes[:0], deposits: slices.Grow(g.now.deposits[:0], words)[:words]}
	clear(g.now.deposits)
	for i, tile := range setup.Map.Cells {
		if tile == Empty {
			continue
		}
		if tile.Material() {
			g.now.deposits[i/64] |= 1 << (i % 64)
		}
		if team, ok := tile.Robot(); ok {
			g.now.lastID++
			g.now.Ledgers[team][FromStart] += g.rules.Material
			g.now.Ledgers[team][Held] += g.rules.Material
			g.now.Robots = append(g.now.Robots, Robot{
				ID: g.now.lastID, Team: team, X: int16(i % size), Y: int16(i / size),
				Material: g.rules.Material, HP: int32(g.rules.HP), Appearance: team.Appearance(),
			})
		}
	}
	g.rebuild()
}

// Restore goes to a position of the same setup.
func (g *Game) Restore(position *Position) {
	g.now.Holes = g.holes[:0]
	position.CopyTo(&g.now)
	g.holes = g.now.Holes
	g.rebuild()
}

// rebuild derives the board and the squads from the position.
func (g *Game) rebuild() {
	size := g.now.Size
	g.board.clear(size, g.rules.Sight)
	y, rowStart := 0, 0
	for word, deposits := range g.now.deposits {
		for ; deposits != 0; deposits &= deposits - 1 {
			i := word*64 + bits.TrailingZeros64(deposits)
			for ; i >= rowStart+size; rowStart += size {
				y++
			}
			g.board.cells[g.board.index(int16(i-rowStart), int16(y))] = hasMaterial
		}
	}
	for i := range g.now.Robots {
		r := &g.now.Robots[i]
		r.cell = g.board.index(r.X, r.Y)
	}
	g.seat()
	g.faults = [2]string{}
	g.work.births = g.work.births[:0]
	g.work.deaths = g.work.deaths[:0]
	g.work.receipts = g.work.receipts[:0]
	g.work.struck = g.work.struck[:0]
	g.expectOrders()
}

// Setup returns what the game was started from.
func (g *Game) Setup() Setup { return g.setup }

// Position returns the game's own state, to read until the game next changes.
func (g *Game) Position() *Position { return &g.now }

// Turn returns the number of turns played.
func (g *Game) Turn() int { return g.now.Turn }

// Count returns how many robots a team has.
func (g *Game) Count(team Team) int { return len(g.squads[team]) }

// Log returns what a team's bot has printed, and its errors.
func (g *Game) Log(team Team) *engine.Log { return &g.logs[team] }

// DrewRandom reports whether a robot has drawn a random number. If none has, every seed gives this game on this map.
func (g *Game) DrewRandom() bool { return g.drew }

// NoteRandom records that a robot drew a random number, for a Side that decides in a copy of the game.
func (g *Game) NoteRandom() { g.drew = true }

// Silenced reports whether a team's messages have passed team_bytes, which makes any more of them errors.
func (g *Game) Silenced(team Team) bool { return g.now.Sent[team] > g.rules.TeamBytes }
