package scene

import (
	"sort"

	"regolith/infsabot"
	"regolith/infsabot/record"
)

// DeadBy reports whether a life has ended by the end of a turn.
func DeadBy(life record.Life, turn int) bool {
	return life.Death.Fate != infsabot.Alive && life.Death.Turn <= turn
}

// Destroyed reports whether a fate is to be shot, by either team.
func Destroyed(fate infsabot.Fate) bool {
	return fate == infsabot.Killed || fate == infsabot.FriendlyFire
}

// DeathsBy returns the deaths up to the end of a turn.
func (a *Match) DeathsBy(turn int) []infsabot.Death { return until(a.match.Deaths(), turn) }

func until(deaths []infsabot.Death, turn int) []infsabot.Death {
	return deaths[:sort.Search(len(deaths), func(i int) bool { return deaths[i].Turn > turn })]
}

// since returns the deaths in a turn and after it.
func since(deaths []infsabot.Death, turn int) []infsabot.Death {
	return deaths[len(until(deaths, turn-1)):]
}
