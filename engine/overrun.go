package engine

// Overrun tells apart the faults that come from the machine's limits, and not from the rules.
// They are the only ones that may differ when the same game is played again.
type Overrun uint8

// The kinds of overrun. The zero value is any other fault, or none.
const (
	// OutOfTime is too much CPU, for one decision or for the steps of the game.
	OutOfTime Overrun = iota + 1
	OutOfMemory
	// Stopped is a bot whose process was ended from outside.
	Stopped
)
