package model

import (
	"math"

	"regolith/engine/stats"
	"regolith/infsabot"
)

// The numbers of signs: of each team, of one against the other, and of the match.
const teamSigns, rivalSigns, matchSigns = 14, 10, 7

// Inputs is the number of signs in all.
const Inputs = 2*teamSigns + rivalSigns + matchSigns

// Signs is a match as one team has it, in numbers from -1 to 1.
type Signs [Inputs]float64

// Reading is all that the formula is told of a turn.
type Reading struct {
	// Signs is by team.
	Signs   [2]Signs
	Footing Footing
	// OutOfReach marks a team that has won any tie-break, and OutOfDanger one that the other has no time to eliminate.
	OutOfReach, OutOfDanger [2]bool
}

// Read fills in the reading of the last turn followed.
func (t *Trend) Read(r *Reading) {
	r.Footing = t.footing
	own := [2][teamSigns]float64{t.teamSigns(infsabot.A), t.teamSigns(infsabot.B)}
	rivals, match := t.rivalSigns(), t.matchSigns()
	for _, team := range infsabot.Teams {
		signs := r.Signs[team][:]
		for _, part := range [...][]float64{own[team][:], own[team.Other()][:], rivals[:], match[:]} {
			signs = signs[copy(signs, part):]
		}
		for i := range rivals {
			rivals[i] = -rivals[i]
		}
		r.OutOfReach[team] = t.outOfReach(team)
		r.OutOfDanger[team] = t.outOfDanger(team)
	}
}

// Blur shifts each team's own signs, as both teams have them. It leaves the leads alone.
func Blur(signs *[2]Signs, shift func() float64) {
	for i := range teamSigns {
		for _, team := range infsabot.Teams {
			signs[team][i] += shift()
			signs[team.Other()][teamSigns+i] = signs[team][i]
		}
	}
}

// level takes any amount to between -1 and 1, and middle to a half.
func level(amount, middle float64) float64 { return amount / (math.Abs(amount) + middle) }

// edge is a's lead as a share of both. It counts for little while they are less than few.
func edge(a, b, few float64) float64 { return (a - b) / (a + b + few) }

// supply returns how many deposits the board can give in a turn.
func (t *Trend) supply() float64 {
	const usualWait = 50
	wait := t.rules.RegrowTurns
	if wait == 0 {
		wait = usualWait
	}
	return float64(t.deposits+1) / float64(wait)
}

func (t *Trend) teamSigns(team infsabot.Team) [teamSigns]float64 {
	f := &t.teams[team]
	robots := float64(max(f.robots, 1))
	deaths := f.shot.quick + f.died.quick
	decline := max(f.shot.slow+f.died.slow-f.born.slow, 0)
	return [teamSigns]float64{
		level(robots, 3),
		level(robots, 40),
		level(robots/float64(t.deposits+1), 0.3),
		robots / float64(max(f.mostRobots, 1)),
		level(float64(f.held)/robots, float64(t.rules.DigYield+1)),
		level(f.dug.quick/t.supply(), 0.2),
		level(f.dug.quick/robots, 0.03),
		edge(f.dug.quick, f.dug.slow, 0.02),
		edge(f.born.quick, deaths, 0.05),
		level(f.shot.slow/robots, 0.005),
		level(f.died.slow/robots, 0.005),
		level(stats.Mul(decline, float64(t.turnsLeft())), robots),
		level(float64(f.shots), 3),
		level(float64(f.shot.count), 20),
	}
}

// rivalSigns are for team A. Team B's are their negatives.
func (t *Trend) rivalSigns() [rivalSigns]float64 {
	a, b := &t.teams[infsabot.A], &t.teams[infsabot.B]
	left := float64(t.turnsLeft())
	lead := float64(a.dug.count - b.dug.count)
	// toDig is what both teams would yet dig at their present rates, and doubt how far a lead might move meanwhile.
	toDig := stats.Mul(a.dug.slow+b.dug.slow, left)
	doubt := 1 + math.Sqrt(toDig) + stats.Mul(toDig, 0.15)
	return [rivalSigns]float64{
		edge(float64(a.robots), float64(b.robots), 2),
		edge(float64(a.held), float64(b.held), float64(t.rules.DigYield+1)),
		edge(a.dug.quick, b.dug.quick, 0.1),
		edge(a.dug.slow, b.dug.slow, 0.05),
		edge(float64(a.dug.count), float64(b.dug.count), 4),
		edge(b.shot.slow, a.shot.slow, 0.05),
		edge(float64(b.shot.count), float64(a.shot.count), 10),
		level(lead, stats.Mul(doubt, 2)),
		level(lead+stats.Mul(a.dug.slow-b.dug.slow, left), stats.Mul(doubt, 2)),
		level(lead+stats.Mul(a.dug.quick-b.dug.quick, left), stats.Mul(doubt, 2)),
	}
}

func (t *Trend) matchSigns() [matchSigns]float64 {
	size, left := float64(t.rules.Size), float64(t.turnsLeft())
	return [matchSigns]float64{
		left / float64(t.rules.TurnLimit),
		level(left, 20),
		level(left/size, 4),
		level(float64(t.turn)/size, 2),
		level(size, 75),
		level(float64(t.deposits)/stats.Square(size), 0.16),
		float64(min(t.rules.RegrowTurns, 1)),
	}
}
