package explain

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Explainer makes the decisions of one side of a recorded game again, with one version of a bot.
// The game may still be going on. Its methods may be called at the same time, and stop when their context ends.
type Explainer interface {
	// Explain makes the decision of a turn, from the position before it. The rover is robot 0.
	Explain(ctx context.Context, turn, robot int) (*Decision, error)
	// Marks returns what the whole side draws while it decides a turn.
	Marks(ctx context.Context, turn int) ([]Mark, error)
	// Find returns the nearest decision in which a line runs, or ErrNeverRuns.
	Find(ctx context.Context, search Search, progress Progress) (Moment, error)
	// Profile makes every decision of the game so far.
	Profile(ctx context.Context, progress Progress) (*Profile, error)
}

// ErrNeverRuns is the answer to a Search that finds nothing.
var ErrNeverRuns = errors.New("that line runs in none of those turns")

// CheckTurn refuses a turn that is not one of a game's decisions.
func CheckTurn(turn, last int) error {
	switch {
	case last < 1:
		return errors.New("the game has no decision to explain")
	case turn < 1 || turn > last:
		return fmt.Errorf("there is no decision in turn %d: the game has them from turn 1 to turn %d", turn, last)
	}
	return nil
}

// Progress is told how many turns have been gone through, of how many at most. It may be nil.
type Progress func(done, total int)

// Report calls p, if there is one.
func (p Progress) Report(done, total int) {
	if p != nil {
		p(done, total)
	}
}

// Search asks for the next or the previous turn in which a line runs.
type Search struct {
	Line int
	// From is the turn to look on from. It is not looked at itself.
	From     int
	Backward bool
	// Robot is the id of the one robot to ask, or 0 for any of the side.
	Robot int
}

// Moment names one decision.
type Moment struct{ Turn, Robot int }

// Profile says where a bot's work went over a whole game.
type Profile struct {
	// Lines has every line on which a statement starts, whether or not it ran. It is empty for a bot without lines.
	Lines map[int]LineCost
	// Decisions counts those that were made, and Turns the turns that they were in.
	Decisions, Turns int
	// Caveat is a sentence for the player, if the profile is not of the whole game.
	Caveat string
}

// Add takes in the lines that have statements, and adds costs to them.
func (p *Profile) Add(lines []int, costs Costs) {
	if p.Lines == nil {
		p.Lines = map[int]LineCost{}
	}
	for _, line := range lines {
		sum, cost := p.Lines[line], costs.Of(line)
		p.Lines[line] = LineCost{Runs: sum.Runs + cost.Runs, Steps: sum.Steps + cost.Steps}
	}
}

// Steps returns those of all lines.
func (p *Profile) Steps() (total int) {
	for _, cost := range p.Lines {
		total += cost.Steps
	}
	return total
}

// NeverRan returns, in order, the lines whose statements never started.
func (p *Profile) NeverRan() []int {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.Lines)), func(line int) bool { return p.Lines[line].Runs > 0 })
}
