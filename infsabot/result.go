package infsabot

import (
	"fmt"
	"strings"

	"regolith/engine"
	"regolith/engine/words"
)

// End says why a match is over. It is empty while the match goes on.
type End string

// The ways that a match ends.
const (
	Elimination End = "elimination"
	Extinction  End = "extinction"
	Limit       End = "limit"
	Forfeit     End = "fault"
	// Settled is no rule's doing: a series that is short of time stopped the match, since its winner was all but sure.
	Settled End = "settled"
)

// Fault is the error with which a Side forfeits the match. Its Text says why; it may also have a place and a hint.
type Fault engine.LogEntry

func (f Fault) Error() string { return engine.LogEntry(f).Message() }

// Result is how a match stands, or how it ended.
type Result struct {
	End               End
	Turns, RobotTurns int
	// These are by team. A team that faulted has the message in Faults.
	Robots, Dug, Errors [2]int
	Faults              [2]string
	FirstError          [2]engine.LogEntry
	Ledgers             Ledgers
	// Favourite is the winner of a match that was stopped as Settled.
	Favourite Team
	// Overruns tells which faults were for time or memory. A replay does not keep that.
	Overruns [2]engine.Overrun
}

// Forfeit ends the game with a team's fault. The turn that was being decided is not played.
func (g *Game) Forfeit(team Team, fault Fault) {
	g.faults[team] = fault.Error()
	fault.Kind = engine.Faulted
	fault.Turn = g.now.Turn + 1
	g.logs[team].Add(engine.LogEntry(fault))
}

// Over reports whether the match has ended.
func (g *Game) Over() bool { return g.end() != "" }

func (g *Game) end() End {
	switch a, b := g.Count(A), g.Count(B); {
	case g.faults[A] != "" || g.faults[B] != "":
		return Forfeit
	case a == 0 && b == 0:
		return Extinction
	case a == 0 || b == 0:
		return Elimination
	case g.now.Turn >= g.rules.TurnLimit:
		return Limit
	}
	return ""
}

// Result returns how the match stands.
func (g *Game) Result() Result {
	result := Result{
		End: g.end(), Turns: g.now.Turn, RobotTurns: g.now.RobotTurns,
		Robots: [2]int{g.Count(A), g.Count(B)}, Dug: g.now.Dug, Errors: g.now.Errors, Faults: g.faults, Ledgers: g.now.Ledgers,
	}
	for _, team := range Teams {
		if result.Errors[team] > 0 {
			result.FirstError[team] = g.logs[team].FirstError()
		}
		if fault, faulted := g.logs[team].Fault(); faulted {
			result.Overruns[team] = fault.Overrun
		}
	}
	return result
}

// Winner returns the team that won. There is none in a draw or before the end.
func (r Result) Winner() (Team, bool) {
	var a, b bool
	switch r.End {
	case Forfeit:
		a = r.Faults[A] == ""
		b = r.Faults[B] == ""
	case Elimination:
		a = r.Robots[A] > 0
		b = r.Robots[B] > 0
	case Settled:
		return r.Favourite, true
	case Extinction, Limit:
		a = r.Dug[A] > r.Dug[B]
		b = r.Dug[B] > r.Dug[A]
	}
	if b {
		return B, true
	}
	return A, a
}

// Fault returns the messages of the teams that faulted, or "".
func (r Result) Fault() string {
	var messages []string
	for _, team := range Teams {
		if r.Faults[team] != "" {
			messages = append(messages, fmt.Sprintf("team %s: %s", team, r.Faults[team]))
		}
	}
	return strings.Join(messages, "\n")
}

// Headline says who won, given the bots' names.
func (r Result) Headline(names [2]string) string {
	winner, won := r.Winner()
	switch {
	case r.End == "":
		return "Unfinished"
	case !won:
		return "Draw"
	}
	return fmt.Sprintf("%s (%s) wins", names[winner], winner)
}

// Reason says why, in words that can follow the headline and a colon.
func (r Result) Reason() string {
	winner, won := r.Winner()
	dug := fmt.Sprintf("%s dug to %s", words.Count(r.Dug[winner], "deposit"), words.Number(r.Dug[winner.Other()]))
	switch {
	case r.End == Elimination:
		return fmt.Sprintf("team %s was eliminated in turn %d", winner.Other(), r.Turns)
	case r.End == Extinction:
		return fmt.Sprintf("both teams died out in turn %d, with %s", r.Turns, dug)
	case r.End == Limit:
		return fmt.Sprintf("%s at the limit of %s", dug, words.Count(r.Turns, "turn"))
	case r.End == Settled:
		return fmt.Sprintf("it was settled by turn %d", r.Turns)
	case r.End == Forfeit && won:
		return fmt.Sprintf("team %s faulted in turn %d", winner.Other(), r.Turns+1)
	case r.End == Forfeit:
		return fmt.Sprintf("both teams faulted in turn %d", r.Turns+1)
	}
	return fmt.Sprintf("stopped after turn %d", r.Turns)
}

// ByTeam is a pair of figures as JSON shows them.
type ByTeam struct{ A, B int }

// Report is a Result as JSON shows it.
type Report struct {
	Winner     *Team             `json:"winner"`
	End        End               `json:"end"`
	Fault      string            `json:"fault,omitempty"`
	Turns      int               `json:"turns"`
	RobotTurns int               `json:"robot_turns"`
	Dug        ByTeam            `json:"dug"`
	Errors     ByTeam            `json:"errors"`
	FirstError map[string]string `json:"first_error,omitempty"`
	// DistinctErrors has each of a team's errors once, with its count.
	DistinctErrors map[string][]engine.CountedError `json:"distinct_errors,omitempty"`
	Ledger         Ledgers                          `json:"ledger"`
}

// Report returns the result in the shape of its JSON.
func (r Result) Report() Report {
	report := Report{
		End: r.End, Fault: r.Fault(), Turns: r.Turns, RobotTurns: r.RobotTurns,
		Dug: ByTeam{A: r.Dug[A], B: r.Dug[B]}, Errors: ByTeam{A: r.Errors[A], B: r.Errors[B]},
		FirstError: map[string]string{}, Ledger: r.Ledgers,
	}
	if winner, won := r.Winner(); won {
		report.Winner = &winner
	}
	for _, team := range Teams {
		if r.Errors[team] > 0 {
			report.FirstError[team.String()] = r.FirstError[team].Message()
		}
	}
	return report
}

// WithErrors returns the report with the distinct errors of the teams' logs.
func (r Report) WithErrors(logOf func(Team) *engine.Log) Report {
	r.DistinctErrors = map[string][]engine.CountedError{}
	for _, team := range Teams {
		if distinct := logOf(team).Errors; len(distinct) > 0 {
			r.DistinctErrors[team.String()] = distinct
		}
	}
	return r
}
