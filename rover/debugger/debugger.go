// Package debugger makes the decisions of a recorded run again, to say why the rover did what it did.
package debugger

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"regolith/engine/explain"
	"regolith/rover"
	"regolith/rover/record"
)

// Debugger is the explain.Explainer of one run, with one bot: the one that played, or any other.
//
// A rover's memory is in its code's variables, so a bot has to play the run from the start. One
// that takes another action on the way never comes to the later turns, and the answers say so.
type Debugger struct {
	run       *record.Run
	newPlayer func() rover.Player

	mutex sync.Mutex
	drawn drawing
}

// drawing holds the marks of the turns from first to last. Those past the end of marks have none.
type drawing struct {
	first, last int
	marks       [][]explain.Mark
	// recorded is the run that they are of. Driving by hand can take turns back.
	recorded []rover.Action
}

var _ explain.Explainer = (*Debugger)(nil)

// New returns a debugger. It starts nothing yet, and needs no closing.
func New(run *record.Run, newPlayer func() rover.Player) *Debugger {
	return &Debugger{run: run, newPlayer: newPlayer}
}

// history is the choices of a run so far.
type history struct {
	actions []rover.Action
	end     rover.End
}

func (d *Debugger) history() history {
	result := d.run.Result()
	return history{actions: d.run.Actions(result.Turn), end: result.End}
}

// decisions counts them. A bot that stops or faults has made one more than the run has turns.
func (h history) decisions() int {
	if h.end == rover.Done || h.end == rover.Faulted {
		return len(h.actions) + 1
	}
	return len(h.actions)
}

func (h history) choice(turn int) rover.Choice {
	if turn > len(h.actions) {
		return rover.Choice{End: h.end}
	}
	return rover.Choice{Action: h.actions[turn-1]}
}

// caveat is empty unless the bot stopped following the run before a turn.
func (h history) caveat(findings rover.Findings, turn int) string {
	left := findings.Decision.Turn
	if left >= turn {
		return ""
	}
	return fmt.Sprintf(
		"This code leaves the recorded run in turn %d, where it would %s and the run has %s.",
		left,
		findings.Choice,
		h.choice(left),
	)
}

func (d *Debugger) examine(ctx context.Context, h history, inquiry rover.Inquiry, progress explain.Progress) (rover.Findings, error) {
	inquiry.Recorded = h.actions
	return rover.Examine(ctx, d.run.Setup(), d.newPlayer(), inquiry, func(turn int) { progress.Report(turn, inquiry.Last) })
}

// Explain makes the decision of a turn. If the bot leaves the run earlier, it makes the decision in which it does, with a caveat.
func (d *Debugger) Explain(ctx context.Context, turn, _ int) (*explain.Decision, error) {
	h := d.history()
	if err := explain.CheckTurn(turn, h.decisions()); err != nil {
		return nil, err
	}
	findings, err := d.examine(ctx, h, rover.Inquiry{Purpose: explain.Explaining, First: turn, Last: turn}, nil)
	if err != nil {
		return nil, err
	}
	decision := &findings.Decision
	recorded := h.choice(decision.Turn)
	decision.Action = findings.Choice.String()
	decision.Recorded = recorded.String()
	decision.Same = findings.Choice == recorded
	decision.Caveat = h.caveat(findings, turn)
	return decision, nil
}

// Marks returns what the rover draws while it decides a turn. It keeps those of the turns around, so most calls take no time.
func (d *Debugger) Marks(ctx context.Context, turn int) ([]explain.Mark, error) {
	const behind = 50 // turns, for stepping back; even at MaxMarks each they leave room for the one that is wanted
	h := d.history()
	if turn < 1 || turn > h.decisions() {
		return nil, nil
	}
	d.mutex.Lock()
	drawn := d.drawn
	d.mutex.Unlock()
	if turn < drawn.first || turn > drawn.last || !startsAlike(drawn.recorded, h.actions) {
		drawn = drawing{first: max(turn-behind, 1), last: min(2*turn+1000, h.decisions()), recorded: h.actions}
		findings, err := d.examine(ctx, h, rover.Inquiry{Purpose: explain.Marking, First: drawn.first, Last: drawn.last}, nil)
		if err != nil {
			return nil, err
		}
		drawn.marks = findings.Marks
		if got := findings.Decision.Turn; findings.Choice == h.choice(got) {
			drawn.last = got
		}
		d.mutex.Lock()
		d.drawn = drawn
		d.mutex.Unlock()
	}
	if turn-drawn.first >= len(drawn.marks) {
		return nil, nil
	}
	return drawn.marks[turn-drawn.first], nil
}

func startsAlike(a, b []rover.Action) bool {
	common := min(len(a), len(b))
	return slices.Equal(a[:common], b[:common])
}

// Find returns the nearest turn in which a line runs.
func (d *Debugger) Find(ctx context.Context, search explain.Search, progress explain.Progress) (explain.Moment, error) {
	h := d.history()
	inquiry := rover.Inquiry{Purpose: explain.Counting, First: 1, Last: h.decisions(), Line: search.Line}
	if search.Backward {
		inquiry.Last = min(inquiry.Last, search.From-1)
	}
	if inquiry.Last < 1 {
		return explain.Moment{}, explain.ErrNeverRuns
	}
	findings, err := d.examine(ctx, h, inquiry, progress)
	if err != nil {
		return explain.Moment{}, err
	}
	turns := findings.LineTurns
	at, _ := slices.BinarySearch(turns, search.From+1)
	if search.Backward {
		at = len(turns) - 1
	}
	if at < 0 || at == len(turns) {
		return explain.Moment{}, explain.ErrNeverRuns
	}
	return explain.Moment{Turn: turns[at]}, nil
}

// Profile plays the whole run so far.
func (d *Debugger) Profile(ctx context.Context, progress explain.Progress) (*explain.Profile, error) {
	h := d.history()
	if h.decisions() == 0 {
		return new(explain.Profile), nil
	}
	findings, err := d.examine(ctx, h, rover.Inquiry{Purpose: explain.Counting, First: 1, Last: h.decisions()}, progress)
	if err != nil {
		return nil, err
	}
	profile := &explain.Profile{Decisions: findings.Decision.Turn, Turns: findings.Decision.Turn, Caveat: h.caveat(findings, h.decisions())}
	profile.Add(findings.Lines, findings.Costs)
	progress.Report(h.decisions(), h.decisions())
	return profile, nil
}
