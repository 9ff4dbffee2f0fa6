package story

import (
	"regolith/infsabot"
	"regolith/infsabot/chance"
)

// SurveyEvery is the number of turns between two looks at the whole board.
const SurveyEvery = 10

// survey is how a match stands after a turn.
type survey struct {
	turn, size  int
	robots, dug [2]int
	ledgers     infsabot.Ledgers
	chance      chance.Chance
	// met tells that the teams have seen each other by now.
	met bool
	// crowds is each team's robots by region.
	crowds [2][regions]crowd
}

func takeSurvey(game *infsabot.Game, now chance.Chance) survey {
	position := game.Position()
	s := survey{turn: position.Turn, size: position.Size, dug: position.Dug, ledgers: position.Ledgers, chance: now}
	for i := range position.Robots {
		r := &position.Robots[i]
		s.robots[r.Team]++
		s.crowds[r.Team][regionOf(r.At(), s.size)].add(r.At())
	}
	return s
}

// whole returns all of a team's robots.
func (s *survey) whole(team infsabot.Team) (all crowd) {
	for _, some := range s.crowds[team] {
		all = all.with(some)
	}
	return all
}

// killsOf returns how many of the other's robots each team has destroyed.
func killsOf(ledgers *infsabot.Ledgers) [2]int {
	return [2]int{ledgers[infsabot.B][infsabot.DeathsByEnemy], ledgers[infsabot.A][infsabot.DeathsByEnemy]}
}

func less(now, before [2]int) [2]int { return [2]int{now[0] - before[0], now[1] - before[1]} }

// leader returns the team with the greater figure, or A.
func leader(figures [2]int) infsabot.Team {
	if figures[infsabot.B] > figures[infsabot.A] {
		return infsabot.B
	}
	return infsabot.A
}
