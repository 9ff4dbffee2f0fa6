package rover

import (
	"context"
	"fmt"
	"image"

	"regolith/engine"
)

// MaxIdleCalls is how often a Go bot may sense, print or draw a random number
// without using a move. More is a fault, so that a bot in a loop is stopped.
const MaxIdleCalls = 10_000_000

// checkEvery is how many calls a bot makes between looks at the context.
const checkEvery = 128

// Rover is a bot's only hold on the game. It gives the settings, the rover's
// own counters and what it senses, and no way to the map or the seed.
type Rover struct {
	game      *Game
	ctx       context.Context
	cancelled error
	paths     Pathfinder
	// untilCheck counts calls down to the next check; idle counts those since lastTurn began.
	untilCheck, idle, lastTurn int
}

// Rules returns the settings. Width and Height are those of the map.
func (r *Rover) Rules() Rules { return r.game.setup.Rules }

// Running reports whether the rover can still act.
func (r *Rover) Running() bool { return !r.game.Over() }

// At returns the rover's column and row.
func (r *Rover) At() image.Point { return r.game.state.At }

// Power returns the power that is left.
func (r *Rover) Power() int { return r.game.state.Power }

// Moves returns the moves that are left.
func (r *Rover) Moves() int { return r.game.state.Moves }

// Hopper returns the samples that wait to be processed.
func (r *Rover) Hopper() int { return r.game.state.Hopper }

// Processed returns the samples that wait to be transmitted.
func (r *Rover) Processed() int { return r.game.state.Processed }

// Transmitted returns the score so far.
func (r *Rover) Transmitted() int { return r.game.state.Transmitted }

// Streak returns the streak, whose cube Charge would add.
func (r *Rover) Streak() int { return r.game.state.Streak }

// Sense returns the terrain next to the rover in direction d.
func (r *Rover) Sense(d engine.Dir) Terrain {
	r.call()
	return r.game.Sense(d)
}

// SenseHere returns the terrain under the rover.
func (r *Rover) SenseHere() Terrain {
	r.call()
	return r.game.SenseHere()
}

// SenseAround senses in all four directions, and returns the terrain in each.
func (r *Rover) SenseAround() (north, east, south, west Terrain) {
	r.call()
	g := r.game
	if g.Watched() {
		return g.Sense(engine.N), g.Sense(engine.E), g.Sense(engine.S), g.Sense(engine.W)
	}
	return g.beside(engine.N), g.beside(engine.E), g.beside(engine.S), g.beside(engine.W)
}

// Do takes any action.
func (r *Rover) Do(action Action) Outcome {
	r.call()
	if action >= NumActions {
		panic(fmt.Sprintf("there is no action %d", uint8(action)))
	}
	return r.game.Do(action)
}

// Move goes one tile, and reports false if the way was blocked.
func (r *Rover) Move(d engine.Dir) bool {
	r.call()
	return r.game.move(d) == Worked
}

// Sample samples the tile under the rover, and reports whether that worked.
func (r *Rover) Sample() bool {
	r.call()
	return r.game.sample() == Worked
}

// Process takes a batch of samples from the hopper.
func (r *Rover) Process() { r.Do(Process) }

// Transmit sends all the processed samples.
func (r *Rover) Transmit() { r.Do(Transmit) }

// Charge turns the streak into power.
func (r *Rover) Charge() { r.Do(Charge) }

// Random returns a number from 0 to n-1. The numbers follow from the seed, but tell nothing of it or of the map.
func (r *Rover) Random(n int) int {
	r.call()
	if n <= 0 {
		panic(fmt.Sprintf("Random needs a number above 0, not %d", n))
	}
	return r.game.Random(n)
}

// Printf adds a line to the bot's log.
func (r *Rover) Printf(format string, args ...any) {
	r.call()
	if r.game.Watched() {
		r.game.Print(fmt.Sprintf(format, args...))
	}
}

// call unwinds a bot that must not go on.
func (r *Rover) call() {
	r.untilCheck--
	if r.untilCheck < 0 || r.game.end != Running {
		r.check()
	}
}

func (r *Rover) check() {
	if turn := r.game.state.Turn; turn != r.lastTurn {
		r.lastTurn = turn
		r.idle = 0
	}
	r.idle += checkEvery
	if r.idle > MaxIdleCalls {
		r.game.Fault(fmt.Sprintf("%d calls without using a move", MaxIdleCalls))
	}
	if r.game.Over() {
		panic(halt{})
	}
	r.cancelled = r.ctx.Err()
	if r.cancelled != nil {
		panic(halt{})
	}
	r.untilCheck = checkEvery - 1
}
