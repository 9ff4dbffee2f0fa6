package timeline

import (
	"regolith/engine"
	"regolith/engine/words"
)

// Part is something that a recording can run out of room for.
type Part string

// The parts, as JSON names them.
const (
	Drives   Part = "drives"
	Messages Part = "messages"
	Prints   Part = "prints"
	Errors   Part = "errors"
	// Turns is everything: the game went on to its result, but wasn't recorded.
	Turns Part = "turns"
)

// Gap says that a recording lacks some of a part, from a turn on. It never changes the result.
type Gap struct {
	Part Part `json:"part"`
	// Team is "A" or "B", and empty for Turns and for the rover.
	Team string `json:"team,omitempty"`
	From int    `json:"from_turn"`
}

// String words the gap as a sentence.
func (g Gap) String() string {
	whose := "the bot's"
	if g.Team != "" {
		whose = "team " + g.Team + "'s"
	}
	what := map[Part]string{
		Drives:   "the changes to " + whose + " hard drives",
		Messages: "the text of " + whose + " messages",
		Prints:   whose + " printed lines",
		Errors:   "each of " + whose + " errors, though it counts them all",
		Turns:    "the game, which went on without it",
	}
	return "From turn " + words.Number(g.From) + " on, the recording had no room for " + what[g.Part] + "."
}

// LogGaps returns the gaps of a team's log.
func LogGaps(log *engine.Log, team string) []Gap {
	var gaps []Gap
	for kind, part := range [...]Part{engine.Printed: Prints, engine.Failed: Errors} {
		if from, cut := log.IncompleteFrom(engine.LogKind(kind)); cut {
			gaps = append(gaps, Gap{Part: part, Team: team, From: from})
		}
	}
	return gaps
}
