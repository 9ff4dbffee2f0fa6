package evolve

import (
	"context"

	"regolith/infsabot"
)

// perfect is the highest score. Scores are whole numbers, so that every platform ranks strategies alike.
const perfect = 1_000_000

const (
	// A match is looked at every so many turns, and a team's pace is what it dug since paceLooks looks ago.
	lookEvery, paceLooks = 10, 5
	// A match is a rout, and stops, once a team has routLead times the other's pace and strength, and a pace of routPace.
	routLead, routPace = 4, 20
)

// outcome is how a match stood when it ended or was stopped.
type outcome struct {
	infsabot.Result
	// pace is what each team has dug lately, which tells how much of the board it holds.
	pace [2]int
}

// strength is the material that a team holds, and what it would take to destroy its robots.
func (o outcome) strength(team infsabot.Team, rules infsabot.Rules) int {
	return o.Ledgers[team][infsabot.Held] + o.Robots[team]*rules.HP
}

// routBy returns the team that has routed the other, if one has.
func (o outcome) routBy(rules infsabot.Rules) (infsabot.Team, bool) {
	for _, team := range infsabot.Teams {
		other := team.Other()
		if o.Dug[team] > o.Dug[other] && o.pace[team] >= max(routPace, routLead*o.pace[other]) &&
			o.strength(team, rules) >= routLead*o.strength(other, rules) {
			return team, true
		}
	}
	return infsabot.A, false
}

// playForScore plays a bout until it ends or is a rout.
func playForScore(ctx context.Context, game *infsabot.Game, players [2]infsabot.Player, b bout) (int, error) {
	var o outcome
	dug := make([][2]int, paceLooks) // At each look, with none before the start.
	look := func() {
		o.Result = game.Result()
		for team, before := range dug[len(dug)-paceLooks] {
			o.pace[team] = o.Dug[team] - before
		}
	}
	_, err := game.PlayWhile(ctx, players[infsabot.A], players[infsabot.B], func() bool {
		if game.Turn()%lookEvery != 0 || game.Over() {
			return true
		}
		look()
		dug = append(dug, o.Dug)
		winner, isRout := o.routBy(b.setup.Rules)
		if isRout {
			o.End = infsabot.Settled
			o.Favourite = winner
		}
		return !isRout
	})
	if game.Over() {
		look()
	}
	return score(o, b), err
}

// score judges one side of a match. Winning alone would leave evolution no slope to climb, so it is the side's share of the
// digging, the pace and the strength. The turns that were left after a rout or an elimination go to the winner.
func score(o outcome, b bout) int {
	rules, me, other := b.setup.Rules, b.side, b.side.Other()
	dug := share(o.Dug[me], o.Dug[other])
	prospects := (2*share(o.pace[me], o.pace[other]) + share(o.strength(me, rules), o.strength(other, rules))) / 3
	// Prospects count only as far as a whole match would have turns left to profit by them.
	ahead := max(b.wholeTurns-rules.TurnLimit, 0) * 3 / 4
	standing := (prospects*ahead + dug*(b.wholeTurns-ahead)) / b.wholeTurns

	points := halfPoints(o.Result, me) * perfect / 2
	if limit := rules.TurnLimit; o.End != infsabot.Extinction {
		standing = (standing*(limit+o.Turns) + points*(limit-o.Turns)) / (2 * limit)
	}
	return (9*standing + points) / 10
}

// share returns the first amount's part of both, out of perfect.
func share(mine, theirs int) int {
	const most = 1 << 40 // So that the product fits.
	mine = min(mine, most)
	return perfect * mine / (mine + min(theirs, most) + 1)
}
