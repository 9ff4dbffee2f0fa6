package rover

import (
	"image"
	"slices"

	"regolith/engine"
	"regolith/engine/explain"
)

// State is the rover's position and counters at one turn.
type State struct {
	Turn                           int
	At                             image.Point
	Power, Moves                   int
	Hopper, Processed, Transmitted int
	Streak                         int
}

// Observer is told of everything that happens in a game, just after it has.
type Observer interface {
	// Sensed tells of a look at the tile in direction d, or at the rover's own if here is set.
	Sensed(d engine.Dir, here bool)
	// Acted tells of an action, blocked moves included.
	Acted(action Action, outcome Outcome)
	// Printed tells of a line for the bot's log.
	Printed(text string)
}

// Game is the engine: it takes one action at a time. Its zero value is ready for Reset.
type Game struct {
	setup Setup
	state State
	// tiles is the map inside an impassable rim, so that no step needs a test for the edge.
	tiles    []Terrain
	steps    [4]int // through tiles, by direction
	here     int
	blocked  int
	end      End
	fault    engine.LogEntry
	random   engine.Rand
	drew     bool // a random number
	observer Observer
	// examined is the present decision, if the run is being examined.
	examined *explain.Decision
}

// NewGame returns a game at turn 0.
func NewGame(setup Setup) *Game {
	g := new(Game)
	g.Reset(setup)
	return g
}

// Reset begins another run in the memory of the last. The observer stays.
func (g *Game) Reset(setup Setup) {
	m := setup.Map
	setup.Rules.Width = m.Width
	setup.Rules.Height = m.Height
	stride := m.Width + 2
	size := stride * (m.Height + 2)
	*g = Game{
		setup:    setup,
		state:    State{At: m.Start, Power: setup.Rules.Power, Moves: setup.Rules.Moves, Streak: setup.Rules.StreakStart},
		tiles:    slices.Grow(g.tiles[:0], size)[:size],
		steps:    [4]int{-stride, 1, stride, -1},
		here:     (m.Start.Y+1)*stride + m.Start.X + 1,
		random:   engine.NewRand(setup.Seed, "rover"),
		observer: g.observer,
	}
	clear(g.tiles)
	for y := range m.Height {
		copy(g.tiles[(y+1)*stride+1:], m.Cells[y*m.Width:][:m.Width])
	}
}

// Setup returns what the run began from.
func (g *Game) Setup() Setup { return g.setup }

// State returns the rover's position and counters.
func (g *Game) State() State { return g.state }

// Over reports whether the run has ended.
func (g *Game) Over() bool { return g.end != Running }

// Result returns how the run stands.
func (g *Game) Result() Result {
	return Result{State: g.state, End: g.end, Fault: g.fault.Message(), Overrun: g.fault.Overrun}
}

// Ground returns a copy of the terrain as it is now.
func (g *Game) Ground() engine.Grid[Terrain] {
	ground := engine.NewGrid[Terrain](g.setup.Map.Width, g.setup.Map.Height)
	for y := range ground.Height {
		copy(ground.Cells[y*ground.Width:][:ground.Width], g.tiles[(y+1)*g.steps[engine.S]+1:])
	}
	return ground
}

// Watch sets the game's one observer; nil removes it.
func (g *Game) Watch(observer Observer) { g.observer = observer }

// Watched reports whether the game has an observer. If not, senses and prints leave no trace.
func (g *Game) Watched() bool { return g.observer != nil }

// Sense returns the terrain next to the rover in direction d.
func (g *Game) Sense(d engine.Dir) Terrain {
	if g.observer != nil {
		g.observer.Sensed(d&3, false)
	}
	return g.beside(d)
}

// SenseHere returns the terrain under the rover.
func (g *Game) SenseHere() Terrain {
	if g.observer != nil {
		g.observer.Sensed(engine.N, true)
	}
	return g.tiles[g.here]
}

func (g *Game) beside(d engine.Dir) Terrain { return g.tiles[g.here+g.steps[d&3]] }

// Random returns the bot's next random number, from 0 to n-1. n must be positive.
func (g *Game) Random(n int) int {
	g.drew = true
	return g.random.IntN(n)
}

// DrewRandom reports whether the bot has drawn a random number. If not, every seed gives this run on this map.
func (g *Game) DrewRandom() bool { return g.drew }

// NoteRandom records that the bot drew a random number, for a Player that drives in a copy of the game.
func (g *Game) NoteRandom() { g.drew = true }

// Print adds a line to the bot's log.
func (g *Game) Print(text string) {
	if g.observer != nil {
		g.observer.Printed(text)
	}
}

// Stop ends the run as Done, unless it has ended.
func (g *Game) Stop() {
	if !g.Over() {
		g.end = Done
	}
}

// Fault ends the run as Faulted, unless it has ended.
func (g *Game) Fault(message string) { g.FaultWith(engine.LogEntry{Text: message}) }

// FaultWith is Fault for a cause that has a place in the bot's file, a hint or a chain of calls.
func (g *Game) FaultWith(cause engine.LogEntry) {
	if !g.Over() {
		g.end = Faulted
		g.fault = cause
		g.fault.Kind = engine.Faulted
		g.fault.Turn = g.state.Turn
	}
}

// Cause returns the fault that ended the run, if one did.
func (g *Game) Cause() engine.LogEntry { return g.fault }
