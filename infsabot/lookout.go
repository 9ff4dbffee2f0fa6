package infsabot

// Lookout gives a team's views to a second goroutine, while the game itself polls. Nothing that is done with them reaches the game.
type Lookout struct {
	// copy shares the game's board and robots, which don't change until the turn is resolved.
	copy Game
	team Team
}

// Follow looks at a game as it is now, until its turn is resolved. The game's own goroutine must call it.
func (l *Lookout) Follow(g *Game, team Team) {
	l.team = team
	l.copy = Game{
		setup: g.setup, rules: g.rules, told: g.told, now: g.now, board: g.board, squads: g.squads, random: g.random,
		census: census{blocks: l.copy.census.blocks},
	}
}

// View returns that of a robot, by its place among those of the team in the order that Poll asks them.
func (l *Lookout) View(place int) *View {
	l.copy.drew = false
	return l.copy.View(int(l.copy.squads[l.team][place]))
}

// DrewRandom reports whether a random number has been drawn from the last View.
func (l *Lookout) DrewRandom() bool { return l.copy.drew }
