package story

import (
	"image"
	"sort"

	"regolith/infsabot"
)

// landmarks is the turns that a reason may lead to, though no moment told of them.
type landmarks struct {
	middle image.Point
	// firstDeaths is by team and by fate.
	firstDeaths [2][infsabot.FriendlyFire + 1]infsabot.Death
	firstErrors [2]int
	// leadChanges holds each turn in which the lead in digging began, ended or changed sides.
	leadChanges []int32
	lead        int
}

func (l *landmarks) follow(game *infsabot.Game) {
	position := game.Position()
	for _, death := range game.Deaths() {
		if first := &l.firstDeaths[death.Team][death.Fate]; first.Turn == 0 {
			*first = death
		}
	}
	for team, errors := range position.Errors {
		if errors > 0 && l.firstErrors[team] == 0 {
			l.firstErrors[team] = position.Turn
		}
	}
	if lead := max(-1, min(position.Dug[infsabot.A]-position.Dug[infsabot.B], 1)); lead != l.lead {
		l.lead = lead
		l.leadChanges = append(l.leadChanges, int32(position.Turn))
	}
}

// leadSince returns the turn since which the digging has stood as it does in a later one: with the same leader, or level.
func (l *landmarks) leadSince(turn int) int {
	changes := sort.Search(len(l.leadChanges), func(i int) bool { return int(l.leadChanges[i]) > turn })
	if changes == 0 {
		return 0
	}
	return int(l.leadChanges[changes-1])
}
