// Package model is the formula behind the chance of winning, shared by the package that uses it and the command that fits it.
// Every product goes through stats.Mul, so its digits are the same on every processor.
package model

import (
	"regolith/engine/stats"
	"regolith/infsabot"
)

// A rate is averaged over about so many turns.
const lately, longer = 16, 64

// rate is how fast a count has been growing, in a turn.
type rate struct {
	count       int
	quick, slow float64
}

func (r *rate) follow(count int) {
	step := float64(count - r.count)
	r.count = count
	r.quick += stats.Mul(step-r.quick, 1.0/lately)
	r.slow += stats.Mul(step-r.slow, 1.0/longer)
}

// form is how one team has been doing.
type form struct {
	robots, mostRobots, held, shots int
	// shot counts its robots that the enemy destroyed, and died those lost in any other way.
	dug, born, shot, died rate
}

// Trend is all that the formula remembers of a match.
type Trend struct {
	rules    infsabot.Rules
	footing  Footing
	deposits int
	turn     int
	teams    [2]form
}

// NewTrend returns that of a game at turn 0.
func NewTrend(game *infsabot.Game) Trend {
	setup := game.Setup()
	t := Trend{rules: setup.Rules, footing: FootingOf(setup.Rules)}
	for _, tile := range setup.Map.Cells {
		if tile.Material() {
			t.deposits++
		}
	}
	t.Follow(game)
	return t
}

// Footing returns that of the match's rules.
func (t *Trend) Footing() Footing { return t.footing }

// Follow takes in the turn that a game has just played. Its time doesn't depend on the number of robots.
func (t *Trend) Follow(game *infsabot.Game) {
	position := game.Position()
	t.turn = position.Turn
	for _, team := range infsabot.Teams {
		f, ledger := &t.teams[team], &position.Ledgers[team]
		f.robots = game.Count(team)
		f.mostRobots = max(f.mostRobots, f.robots)
		f.held = ledger[infsabot.Held]
		f.shots = ledger[infsabot.Shots]
		f.dug.follow(position.Dug[team])
		f.born.follow(ledger[infsabot.Births])
		f.shot.follow(ledger[infsabot.DeathsByEnemy])
		f.died.follow(ledger[infsabot.DeathsByFriend] + ledger[infsabot.DeathsByHunger] + ledger[infsabot.DeathsByChoice])
	}
}

func (t *Trend) turnsLeft() int { return t.rules.TurnLimit - t.turn }

// mostActions bounds how many digs or shots a team has left. It is largest if the team doubles in every turn but the last.
func (t *Trend) mostActions(team infsabot.Team) int {
	const beyondAnyBoard = 40
	return t.teams[team].robots << min(max(t.turnsLeft()-1, 0), beyondAnyBoard)
}

// outOfReach reports whether a team has dug more than the other ever can.
func (t *Trend) outOfReach(team infsabot.Team) bool {
	own, other := t.teams[team].dug.count, t.teams[team.Other()].dug.count
	diggable := t.deposits - own - other
	if wait := t.rules.RegrowTurns; wait > 0 {
		diggable = t.deposits * ((t.turnsLeft() + wait) / (wait + 1))
	}
	return own > other+min(diggable, t.mostActions(team.Other()))
}

// outOfDanger reports whether the turns left are too few for a team to be shot down, or to starve if it shares what it holds.
func (t *Trend) outOfDanger(team infsabot.Team) bool {
	f := &t.teams[team]
	return f.robots > 2*t.mostActions(team.Other()) && f.held/f.robots > t.turnsLeft()*(t.rules.MoveCost+t.rules.NoopCost)
}
