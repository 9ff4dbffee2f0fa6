package model

import "regolith/infsabot"

const (
	// CallEvery is the number of turns between two looks at whether a match is settled.
	CallEvery = 10
	// Sure is the chance that settles a match, at looksToCall looks in a row. One below doubt reopens it.
	Sure        = 0.99
	doubt       = 0.9
	looksToCall = 2
)

// Call follows whether a match is settled, and for whom.
type Call struct {
	Team    infsabot.Team
	Settled bool
	looks   int
}

// Look takes in team A's chance.
func (c *Call) Look(chanceA float64) {
	team, chance := infsabot.A, chanceA
	if chanceA < 0.5 {
		team, chance = infsabot.B, 1-chanceA
	}
	if team != c.Team || chance < doubt {
		*c = Call{Team: team}
	}
	if chance < Sure {
		c.looks = 0
		return
	}
	c.looks++
	c.Settled = c.Settled || c.looks >= looksToCall
}
