package story

import (
	"fmt"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/chance"
)

// A team has the upper hand from the chance inControl. It has come back if that was down to outOfIt.
const outOfIt, level, inControl = 0.3, 0.55, 0.8

// TurningPoint is the rise of a team's chance, and what both teams did meanwhile: from the moment's From to its Turn.
type TurningPoint struct {
	Team          infsabot.Team
	Before, After chance.Chance
	Kills, Dug    [2]int
	// Robots is at its end. Early tells that it began before the teams had met, and so turned nothing round.
	Robots [2]int
	Early  bool
}

// Comeback reports whether the team had been the clear outsider.
func (f TurningPoint) Comeback() bool { return !f.Early && f.Before.Of(f.Team) <= outOfIt }

// Say implements Fact.
func (f TurningPoint) Say(v Voice) string {
	name, before, after := v.Names[f.Team], words.Percent(f.Before.Of(f.Team), 0), words.Percent(f.After.Of(f.Team), 0)
	format := v.tense("The turning point: %s goes from %s to %s", "The turning point: %s's chance rose from %s to %s")
	switch {
	case f.Early:
		format = v.tense("%s takes control, and goes from %s to %s", "%s took control early, going from %s to %s")
	case f.Comeback():
		format = v.tense("A comeback: %s climbs from %s to %s", "%s came back from a chance of %s to %s")
	}
	text := fmt.Sprintf(format, name, before, after)
	const few, marked = 10, 0.03
	fought, dug, grew := edge(f.Kills, f.Team, few), edge(f.Dug, f.Team, few), edge(f.Robots, f.Team, few)
	switch {
	case fought > max(dug, marked):
		return text + ", with " + killScore(f.Kills, f.Team)
	case dug > max(min(grew, marked), 0):
		return text + ", digging " + score(f.Dug, f.Team) + " in that time"
	case grew > 0:
		return text + ", with " + robotScore(f.Robots, f.Team)
	}
	return text
}

// edge is a team's lead as a share of both figures, from -1 to 1. It counts for little while they are less than few.
func edge(figures [2]int, team infsabot.Team, few int) float64 {
	return float64(figures[team]-figures[team.Other()]) / float64(figures[infsabot.A]+figures[infsabot.B]+few)
}

// swings tells when the upper hand is taken or changes sides.
type swings struct {
	// troughs holds, for each team, the survey that its rise is counted from.
	troughs [2]survey
	held    bool
	holder  infsabot.Team
}

func newSwings(start *survey) swings { return swings{troughs: [2]survey{*start, *start}} }

// survey keeps a team's lowest point if it has been out of it, and otherwise the last at which it was level.
func (s *swings) survey(now *survey) {
	for _, team := range infsabot.Teams {
		bar := s.troughs[team].chance.Of(team)
		if bar > outOfIt || !s.troughs[team].met {
			bar = level
		}
		if now.chance.Of(team) <= bar {
			s.troughs[team] = *now
		}
	}
}

func (s *swings) news(now *survey) *Moment {
	team := now.chance.Favourite()
	then := s.troughs[team]
	if now.chance == chance.Unknown || now.chance.Of(team) < inControl || then.chance.Of(team) > level {
		return nil
	}
	// Until the teams meet, a lead says little.
	if !now.met || s.held && s.holder == team {
		return nil
	}
	s.held = true
	s.holder = team
	s.troughs[team] = *now
	fact := TurningPoint{
		Team: team, Before: then.chance, After: now.chance,
		Kills: less(killsOf(&now.ledgers), killsOf(&then.ledgers)), Dug: less(now.dug, then.dug), Robots: now.robots, Early: !then.met,
	}
	weight := timeline.Decisive
	if fact.Early {
		weight = timeline.Major
	}
	return tell(fact, TurningPointKind, weight).since(then.turn+1).goodFor(team).wideOn(now, team)
}

// Settled is a match whose winner is all but sure.
type Settled struct {
	Team        infsabot.Team
	Robots, Dug [2]int
}

// Say implements Fact.
func (f Settled) Say(v Voice) string {
	winner, other := v.both(f.Team)
	switch {
	case edge(f.Robots, f.Team, 0) > max(edge(f.Dug, f.Team, 0), 0):
		robots := words.Count(f.Robots[f.Team], "robot")
		return fmt.Sprintf("This one is settled: %s has %s to %s's %s", winner, robots, other, words.Number(f.Robots[f.Team.Other()]))
	case f.Dug[f.Team] > f.Dug[f.Team.Other()]:
		return fmt.Sprintf("This one is settled: %s leads the digging, %s", winner, score(f.Dug, f.Team))
	}
	return fmt.Sprintf("This one is settled: %s is all but sure to win", winner)
}

// Reopened is a match that was settled for the other team, and no longer is.
type Reopened struct {
	Team   infsabot.Team
	Chance chance.Chance
}

// Say implements Fact.
func (f Reopened) Say(v Voice) string {
	return fmt.Sprintf("It isn't over after all: %s is back to %s", v.Names[f.Team], words.Percent(f.Chance.Of(f.Team), 0))
}

// verdict is whether the match has been told to be settled.
type verdict struct {
	gauge   *chance.Gauge
	settled bool
	winner  infsabot.Team
}

func (v *verdict) news(now *survey) *Moment {
	team, settled := v.gauge.Settled()
	switch {
	case v.settled && (!settled || team != v.winner):
		v.settled = false
		outsider := v.winner.Other()
		return tell(Reopened{Team: outsider, Chance: now.chance}, ReopenedKind, timeline.Decisive).goodFor(outsider).wideOn(now, outsider)
	case settled && !v.settled:
		v.settled = true
		v.winner = team
		return tell(Settled{Team: team, Robots: now.robots, Dug: now.dug}, SettledKind, timeline.Major).goodFor(team).wideOn(now, team)
	}
	return nil
}

// FinalStretch is the state of the tie-break near the turn limit, in a match that is still open.
type FinalStretch struct {
	TurnsLeft int
	Dug       [2]int
}

// Say implements Fact.
func (f FinalStretch) Say(v Voice) string {
	team, left := leader(f.Dug), words.Count(f.TurnsLeft, "turn")
	if lead := f.Dug[team] - f.Dug[team.Other()]; lead > 0 {
		return fmt.Sprintf("%s to go, and %s leads by %s dug", left, v.Names[team], words.Count(lead, "deposit"))
	}
	return left + " to go, and the digging is dead level"
}

type finish struct {
	limit   int
	verdict *verdict
	told    bool
}

func (f *finish) news(now *survey) *Moment {
	const share = 10
	if f.told || f.verdict.settled || f.limit-now.turn > f.limit/share {
		return nil
	}
	f.told = true
	return tell(FinalStretch{TurnsLeft: f.limit - now.turn, Dug: now.dug}, FinishKind, timeline.Major).wideOn(now, leader(now.dug))
}
