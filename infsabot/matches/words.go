package matches

import (
	"fmt"

	"regolith/engine/words"
	"regolith/infsabot"
)

// Describe says how a match went for a team, in words that can follow its name, such as "lost in turn 230".
func Describe(result infsabot.Result, team infsabot.Team) string {
	verb := "lost"
	if winner, decided := result.Winner(); !decided {
		verb = "drew"
	} else if winner == team {
		verb = "won"
	}
	turn := words.Number(result.Turns)
	switch {
	case result.End == "":
		return "was still undecided at turn " + turn
	case result.Faults[team] != "":
		return "faulted in turn " + words.Number(result.Turns+1)
	case result.End == infsabot.Settled:
		return "had all but " + verb + " by turn " + turn
	case result.End == infsabot.Limit:
		return fmt.Sprintf("%s with %s dug to %s", verb, words.Number(result.Dug[team]), words.Number(result.Dug[team.Other()]))
	}
	return verb + " in turn " + turn
}
