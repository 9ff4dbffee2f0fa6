package rover

import "regolith/engine"

// Action is something that the rover does with a move. Sensing is free, and so is not an Action.
type Action uint8

// The eight actions. The moves are in the order of the compass.
const (
	MoveN Action = iota
	MoveE
	MoveS
	MoveW
	Sample
	Process
	Transmit
	Charge

	// NumActions counts the actions, for ranging over them.
	NumActions = Charge + 1
)

// Move returns the action that moves in direction d.
func Move(d engine.Dir) Action { return Action(d & 3) }

// Dir returns the direction of a move, and false for any other action.
func (a Action) Dir() (engine.Dir, bool) { return engine.Dir(a & 3), a <= MoveW }

// String returns the action's name in plain words.
func (a Action) String() string {
	return [...]string{"move N", "move E", "move S", "move W", "sample", "process", "transmit", "charge"}[a]
}

// Outcome is what came of an action.
type Outcome uint8

// The outcomes. The first four use a move; Blocked and Refused change nothing.
const (
	// Worked means that the action did what it is for.
	Worked Outcome = iota
	// AlreadySampled is a Sample that failed because the tile had been sampled.
	AlreadySampled
	// HopperFull is a Sample that failed for want of room.
	HopperFull
	// NothingToDo is a Process or Transmit that was paid for with no samples to work on.
	NothingToDo
	// Blocked is a move into an impassable tile.
	Blocked
	// Refused is any action after the end of the run.
	Refused
)

// UsedMove reports whether the action used a move, and so was a turn.
func (o Outcome) UsedMove() bool { return o < Blocked }

// String returns the outcome in plain words.
func (o Outcome) String() string {
	return [...]string{"worked", "already sampled", "hopper full", "nothing to do", "blocked", "the run is over"}[o]
}

// End says why a run ended.
type End uint8

// The endings. The zero value is a run that goes on.
const (
	Running End = iota
	OutOfMoves
	OutOfPower
	Done
	Faulted
)

// String returns the ending's word in results: moves, power, done or fault. It is empty for Running.
func (e End) String() string { return [...]string{"", "moves", "power", "done", "fault"}[e] }

// Reason returns the ending in plain words.
func (e End) Reason() string {
	return [...]string{"unfinished", "out of moves", "out of power", "stopped by choice", "the bot faulted"}[e]
}
