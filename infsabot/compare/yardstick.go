package compare

import (
	"fmt"

	"regolith/engine/versus"
	"regolith/engine/words"
	"regolith/infsabot"
)

// fullPoints is the most that one map can count for.
const fullPoints = 100

// yardstick turns two matches into a margin. The sooner a win the more it is worth, and the later a loss the less it costs.
type yardstick struct {
	limit int
	// lead is the turns by which a win must be sooner, or a loss later, to earn fullPoints.
	lead    int
	playOut bool
}

func newYardstick(rules infsabot.Rules, playOut bool) yardstick {
	const longestLead, leadsInMatch = 100, 10
	return yardstick{limit: rules.TurnLimit, lead: min(max(rules.TurnLimit/leadsInMatch, 1), longestLead), playOut: playOut}
}

// worth returns what a match is worth to a team, in points. Any win is at least fullPoints above any loss.
func (y yardstick) worth(result infsabot.Result, team infsabot.Team) int {
	worth := fullPoints/2 + (y.limit-result.Turns)*fullPoints/y.lead
	winner, won := result.Winner()
	if !won {
		return 0
	}
	if result.End == infsabot.Limit {
		more, fewer := result.Dug[winner], result.Dug[winner.Other()]
		worth += diggingLeads * fullPoints * (more - fewer) / (more + fewer)
	}
	if winner != team {
		return -worth
	}
	return worth
}

// diggingLeads is what a win at the turn limit is worth on top if the loser has dug nothing, in leads.
const diggingLeads = 2

// gap returns how much more the new version's match is worth than the old one's.
func (y yardstick) gap(results [2]infsabot.Result, team infsabot.Team) int {
	return y.worth(results[versus.New], team) - y.worth(results[versus.Old], team)
}

// decides reports whether the margin is known. It is so when both matches have ended, and also when one has
// outlasted the other by a lead: it is then fullPoints better than a loss, or worse than a win, however it ends.
func (y yardstick) decides(results [2]infsabot.Result) bool {
	ended, open := results[versus.New], results[versus.Old]
	if ended.End == "" {
		ended, open = open, ended
	}
	if open.End != "" {
		return true
	}
	_, won := ended.Winner()
	return won && !y.playOut && open.Turns >= ended.Turns+y.lead && ended.Turns+(1+diggingLeads)*y.lead <= y.limit
}

func (y yardstick) scale() versus.Scale {
	scale := versus.Scale{
		Bound: fullPoints, Level: 20, Small: 10, Large: 25, Unit: "point", Game: "match",
		Books: "The ledger's largest differences, on an average map at the same turn",
		Meaning: fmt.Sprintf("A map gives up to %d points: for winning where the other lost, winning %s sooner, or holding out %s longer.",
			fullPoints, words.Count(y.lead, "turn"), words.Count(y.lead, "turn")),
	}
	if !y.playOut {
		scale.Method = "A match is stopped once its winner is all but sure, or once it can no longer change the points."
	}
	return scale
}

func outcomeOf(result infsabot.Result, team infsabot.Team) versus.Outcome {
	winner, won := result.Winner()
	switch {
	case !won:
		return versus.Open
	case winner == team:
		return versus.Won
	}
	return versus.Lost
}
