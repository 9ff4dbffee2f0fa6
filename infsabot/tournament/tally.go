package tournament

import (
	"fmt"
	"slices"

	"regolith/infsabot"
)

// outcome is how a match went for one of its bots.
type outcome uint8

const (
	unplayed outcome = iota
	lost
	drawn
	won
)

// reversed returns how a played match went for the other bot.
func (o outcome) reversed() outcome { return won + lost - o }

// points returns 1 for a win, a half for a draw and 0 for a loss.
func (o outcome) points() float64 { return float64(o-lost) / 2 }

// Trouble is what went wrong in a bot's own decisions.
type Trouble struct {
	// Faults counts the matches that it forfeited, and Errors the decisions that failed.
	Faults int `json:"faults"`
	Errors int `json:"errors"`
	// FirstFault and FirstError name the match and give the message.
	FirstFault string `json:"first_fault,omitempty"`
	FirstError string `json:"first_error,omitempty"`
}

// tally is all that is kept of the finished matches: a byte for each.
type tally struct {
	played int
	// outcomes is team A's, by the number of the match.
	outcomes []outcome
	troubles []Trouble // by entrant
}

func (t *tally) add(number int, f fixture, match Match) {
	result := drawn
	if winner, ok := match.Result.Winner(); ok {
		result = [2]outcome{won, lost}[winner]
	}
	t.outcomes = append(t.outcomes, make([]outcome, number+1-len(t.outcomes))...)
	t.outcomes[number] = result
	t.played++
	for _, team := range infsabot.Teams {
		t.troubles[f.sides[team]].add(match, team)
	}
}

func (t *tally) clone() tally {
	return tally{played: t.played, outcomes: slices.Clone(t.outcomes), troubles: slices.Clone(t.troubles)}
}

func (t *Trouble) add(match Match, team infsabot.Team) {
	place := func(message string) string {
		plan := match.Plan
		return fmt.Sprintf("%s v %s on %s, seed %d: %s", plan.Bots[infsabot.A], plan.Bots[infsabot.B], plan.Map, plan.Seed, message)
	}
	if fault := match.Result.Faults[team]; fault != "" {
		t.Faults++
		if t.FirstFault == "" {
			t.FirstFault = place(fault)
		}
	}
	if errors := match.Result.Errors[team]; errors > 0 {
		t.Errors += errors
		if t.FirstError == "" {
			t.FirstError = place(match.Result.FirstError[team].Message())
		}
	}
}
