package script

import (
	"time"

	"regolith/engine/wire"
)

// A session begins with one of these. To play, a seat follows, and the worker
// answers with what its top level printed. Then it takes commands until the game ends.
const (
	playRequest byte = iota
	examineRequest
)

// The commands. A message holds one or more, in this order.
const (
	// restoreCommand has a position for the worker to go to.
	restoreCommand byte = iota
	// resolveCommand has the other team's orders, and then this team's from before and from after the worker's share.
	resolveCommand
	// positionCommand asks for the position at once. The answer is empty if it is too heavy to share.
	positionCommand
	// decideCommand has an assignment.
	decideCommand
)

// A worker's answer to an assignment is any number of entryRecords, over one or more messages, and then the doneRecord.
const (
	// entryRecord has the steps that the share's earlier decisions took, and an entry for the log.
	entryRecord byte = iota
	// doneRecord has an account, and the orders.
	doneRecord
)

// wholeTeam is the end of the scale on which shares are measured, since the size of next turn's team is not yet known.
const wholeTeam = 1 << 20

// assignment asks a worker for the decisions of its share of the team.
type assignment struct {
	from, to int
	// driveRoom is as for AppendOrdersWithin, and stepsLeft is what the team has of team_steps.
	driveRoom, stepsLeft int
}

func (a assignment) append(data []byte) []byte {
	return wire.AppendInt(wire.AppendInt(wire.AppendInt(wire.AppendInt(data, a.from), a.to), a.driveRoom), a.stepsLeft)
}

func readAssignment(r *wire.Reader) assignment {
	return assignment{from: r.Int(), to: r.Int(), driveRoom: r.Int(), stepsLeft: r.Int()}
}

// shared reports whether other workers have the rest of the team.
func (a assignment) shared() bool { return a.to-a.from < wholeTeam }

// account is what a share's decisions came to.
type account struct {
	decisions, steps int
	// drewRandom is for the whole game so far.
	drewRandom bool
	// The rest is set only if the team is shared. heavy tells that its drives and letters are too much to have copies of.
	heavy bool
	// deciding is the CPU for the decisions, and following all the rest since the last ones.
	deciding, following time.Duration
}

func (a account) append(data []byte) []byte {
	for _, n := range [...]int{a.decisions, a.steps, bit(a.drewRandom), bit(a.heavy), int(a.deciding), int(a.following)} {
		data = wire.AppendInt(data, n)
	}
	return data
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func readAccount(r *wire.Reader) account {
	return account{
		decisions: r.Int(), steps: r.Int(), drewRandom: r.Int() == 1, heavy: r.Int() == 1,
		deciding: time.Duration(r.Int()), following: time.Duration(r.Int()),
	}
}

// work measures the decisions in steps, with some more for starting each.
func (a account) work() int {
	const stepsPerDecision = 50
	return a.steps + stepsPerDecision*a.decisions
}
