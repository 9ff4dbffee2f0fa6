package model

import (
	"regolith/engine/stats"
	"regolith/infsabot"
)

// Hidden is the number of a network's units.
const Hidden = 16

// Unit is a weighted sum of signs, cut off below 0, and what that adds to a team's Merits.
type Unit struct {
	Weights           Signs
	Bias              float64
	Eliminate, Outdig float64
}

// Network is the fitted part of the formula. Both teams go through the same one, so it favours neither.
type Network [Hidden]Unit

// Merits is a team's prospects, as logarithms of odds.
type Merits struct {
	// Eliminate is against the match going to the tie-break. Outdig counts less the other team's.
	Eliminate, Outdig float64
}

// Activity returns the unit's output.
func (u *Unit) Activity(signs *Signs) float64 {
	// Three sums keep the processor busy while each waits for its last addition.
	a, b, c := u.Bias, 0.0, 0.0
	for i := 0; i < Inputs; i += 3 {
		a += stats.Mul(u.Weights[i], signs[i])
		b += stats.Mul(u.Weights[i+1], signs[i+1])
		c += stats.Mul(u.Weights[i+2], signs[i+2])
	}
	return max(a+b+c, 0)
}

// Merits returns those of the team that has the signs.
func (n *Network) Merits(signs *Signs) (m Merits) {
	for i := range n {
		activity := n[i].Activity(signs)
		m.Eliminate += stats.Mul(activity, n[i].Eliminate)
		m.Outdig += stats.Mul(activity, n[i].Outdig)
	}
	return m
}

// PointsA returns what team A takes from a match that a team wins.
func PointsA(winner infsabot.Team) float64 {
	if winner == infsabot.A {
		return 1
	}
	return 0
}

// Endings is how likely each way to end is.
type Endings struct {
	// Eliminates is by the team that does it. What they leave goes to the tie-break, which team A takes with the chance OutdigsA.
	Eliminates [2]float64
	OutdigsA   float64
}

// EndingsOf turns both teams' merits into chances. A boldness below 1 makes them less sure.
func EndingsOf(merits [2]Merits, boldness float64) Endings {
	const far = 30
	odds := func(merit float64) float64 { return stats.Exp(max(-far, min(stats.Mul(merit, boldness), far))) }
	a, b := odds(merits[infsabot.A].Eliminate), odds(merits[infsabot.B].Eliminate)
	return Endings{
		Eliminates: [2]float64{a / (1 + (a + b)), b / (1 + (a + b))},
		OutdigsA:   1 / (1 + odds(merits[infsabot.B].Outdig-merits[infsabot.A].Outdig)),
	}
}

// Strangers are harder to foretell than the bots that it was fitted on, and other rules harder still.
var boldness = [...]float64{Fitted: 0.95, Careful: 0.65}

// MostWhenCareful is the highest chance under rules that it wasn't fitted for, until a lead is out of reach.
const MostWhenCareful = 0.95

// Chance returns team A's, with a draw as half a win. The reading must not be Silent.
func (n *Network) Chance(r *Reading) float64 {
	e := EndingsOf([2]Merits{n.Merits(&r.Signs[infsabot.A]), n.Merits(&r.Signs[infsabot.B])}, boldness[r.Footing])
	for _, team := range infsabot.Teams {
		if !r.OutOfReach[team] {
			continue
		}
		e.OutdigsA = PointsA(team)
		if r.OutOfDanger[team] {
			e.Eliminates[team.Other()] = 0
		}
	}
	tieBreak := 1 - (e.Eliminates[infsabot.A] + e.Eliminates[infsabot.B])
	chance := e.Eliminates[infsabot.A] + stats.Mul(tieBreak, e.OutdigsA)
	if r.Footing == Careful && r.OutOfReach == [2]bool{} {
		return max(1-MostWhenCareful, min(chance, MostWhenCareful))
	}
	return chance
}
