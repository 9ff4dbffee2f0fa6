package infsabot

import "regolith/engine"

// Kind is one of the seven things that a robot can do.
type Kind uint8

// The kinds of action.
const (
	Noop Kind = iota
	Die
	Dig
	Move
	Fire
	Message
	Spawn
)

// String returns the action's name as scripts call it.
func (k Kind) String() string {
	return [...]string{"noop", "die", "dig", "move", "fire", "message", "spawn"}[k]
}

// Action is what a robot chooses to do. The zero Action is Noop, and fields that its kind lacks are ignored.
type Action struct {
	Kind Kind
	// Dir is in the robot's own compass; for Move, Fire, Message and Spawn.
	Dir engine.Dir
	// Appearance is the child's; for Spawn.
	Appearance Appearance
	// Amount is the material put into a shot or given to a child. Below 0 counts as 0.
	Amount int
	// Text is what a Message says.
	Text string
	// Drive is the child's; for Spawn.
	Drive Drive
}

// Outcome is what came of an action.
type Outcome uint8

// The outcomes.
const (
	// Done is an action that happened: a dig found material, a shot hit, a message arrived.
	Done Outcome = iota
	// Missed is a shot or a message that reached nobody, or a dig on a bare square.
	Missed
	// Unaffordable is an action that became Noop for lack of material.
	Unaffordable
	// Interrupted is a dig, move or spawn whose robot was destroyed first.
	Interrupted
	// OffBoard is a move or spawn that was cancelled at the edge.
	OffBoard
	// Contested is a move or spawn that was cancelled because another had the same target.
	Contested
	// Blocked is a move or spawn that was cancelled by a robot that stayed.
	Blocked
	// Erred is a decision that ended in an error, and so became Noop.
	Erred
)

// Cancelled reports whether the outcome is one of the three ways to lose a move or spawn.
func (o Outcome) Cancelled() bool { return o == OffBoard || o == Contested || o == Blocked }

// Fate is how a turn left a robot.
type Fate uint8

// The fates.
const (
	Alive Fate = iota
	// Quit is a robot that chose Die.
	Quit
	// Starved is a robot that could not pay for Noop.
	Starved
	// Killed is a robot that was destroyed, with a hit from the other team among those of that turn.
	Killed
	// FriendlyFire is a robot that was destroyed in a turn when only its own team hit it.
	FriendlyFire
)

// Deed is one robot's part in a turn, for spectators.
type Deed struct {
	// Action is as the robot chose it, but Amount is what it paid for.
	Action
	// Asked is the amount that it chose; an Amount below this has shrunk.
	Asked   int
	Outcome Outcome
	Fate    Fate
	// Unrecorded marks a message whose Text the recording had no room for.
	Unrecorded bool
	// Reach is how many squares a shot or message went.
	Reach int
	// Other is the id of the robot that it hit, told, bore or was blocked by, or else 0.
	Other int
	// Damage is the hit points that others' shots took from it, which may be more than it had.
	Damage int
	// Next is its index among the robots after the turn, or -1 if it is gone.
	Next int
}
