package story_test

import (
	"math"
	"slices"
	"strings"

	"regolith/infsabot"
	"regolith/infsabot/story"
)

func minus(a, b [2]int) [2]int { return [2]int{a[0] - b[0], a[1] - b[1]} }

// holds reports whether a fact is true of the match. m tells of it, and now is the turn that a reason speaks of.
func (w *witness) holds(m story.Moment, now int) bool {
	at, before := &w.turns[m.Turn], &w.turns[max(m.From-1, 0)]
	switch f := m.Fact.(type) {
	case story.Contact:
		return slices.Contains(w.meetings(m.Turn), int(f.Where)) && (m.Turn == 0 || len(w.meetings(m.Turn-1)) == 0)
	case story.FirstKill:
		return w.kills(m.Turn-1) == [2]int{} && at.kills[f.Team][f.Where] > 0 && f.Both == (w.kills(m.Turn)[f.Team.Other()] > 0)
	case story.Battle:
		winner, won := f.Winner()
		kills := minus([2]int{at.kills[0][f.Where], at.kills[1][f.Where]}, [2]int{before.kills[0][f.Where], before.kills[1][f.Where]})
		return f.Kills == kills && w.region(m.At) == int(f.Where) && (!won || kills[winner] > kills[winner.Other()]) &&
			(won || 2*min(kills[0], kills[1]) > max(kills[0], kills[1]))
	case story.Disguise:
		return f.Disguised > 0 && f.Disguised == w.robots(m.Turn, w.disguised)[f.Team] && f.Robots == w.robots(m.Turn, nil)[f.Team]
	case story.Fooled:
		return w.exposed(m, f.Exposure) && f.Faced >= 8 && f.Hits <= f.Faced/4 && f.Shots == w.turns[now].shots[f.Team.Other()]
	case story.SeenThrough:
		return w.exposed(m, f.Exposure) && f.Hits >= 8 && f.Hits > f.OwnHits
	case story.Growth:
		return f.Robots == w.robots(f.Turn, nil) && f.Robots[f.Team] > f.Robots[f.Team.Other()] &&
			at.births[f.Team] > at.births[f.Team.Other()]
	case story.Lead:
		return f.Dug == at.dug && f.Dug[f.Team] > f.Dug[f.Team.Other()] && w.leadIsNew(m, f)
	case story.Famine:
		starved := at.deaths[f.Team][infsabot.Starved] - before.deaths[f.Team][infsabot.Starved]
		return f.Starved == starved && 2*starved > w.deaths(m.Turn, f.Team)-w.deaths(m.From-1, f.Team) &&
			f.Before == w.robots(m.From-1, nil)[f.Team] && f.After == w.robots(m.Turn, nil)[f.Team] && f.After < f.Before
	case story.Breakthrough:
		there := func(r infsabot.Robot) bool { return w.region(r.At()) == int(f.Where) }
		first := w.robots(0, there)
		return f.Robots == w.robots(m.Turn, there) && f.Robots[f.Team] > 0 && first[f.Team] == 0 && first[f.Team.Other()] > 0
	case story.LastStand:
		return f.Robots == w.robots(m.Turn, nil)[f.Team] && slices.ContainsFunc(w.turns[:m.Turn], func(then witnessed) bool {
			return len(slices.DeleteFunc(slices.Clone(then.robots), func(r infsabot.Robot) bool { return r.Team != f.Team })) == f.Most
		})
	case story.FinalStretch:
		return f.Dug == at.dug && m.Turn+f.TurnsLeft == w.Setup().Rules.TurnLimit
	}
	return w.holdsOfTheChance(m) || w.holdsFromTheStart(m.Fact, now)
}

func (w *witness) holdsOfTheChance(m story.Moment) bool {
	chances := w.Chances()
	switch f := m.Fact.(type) {
	case story.TurningPoint:
		return f.Before == chances[m.From-1] && f.After == chances[m.Turn] && f.Before.Of(f.Team) < 0.6 && f.After.Of(f.Team) >= 0.8 &&
			f.Kills == minus(w.kills(m.Turn), w.kills(m.From-1)) && f.Dug == minus(w.turns[m.Turn].dug, w.turns[m.From-1].dug) &&
			f.Robots == w.robots(m.Turn, nil)
	case story.Settled:
		return chances[m.Turn].Of(f.Team) >= 0.9 && f.Robots == w.robots(m.Turn, nil) && f.Dug == w.turns[m.Turn].dug && m.Settled
	case story.Reopened:
		return f.Chance == chances[m.Turn] && f.Chance.Of(f.Team) > 0.01 && !m.Settled
	}
	return false
}

func (w *witness) holdsFromTheStart(fact story.Fact, turn int) bool {
	now := &w.turns[turn]
	switch f := fact.(type) {
	case story.Outfought:
		return f.Kills == w.kills(turn) && f.Kills[f.Team] > f.Kills[f.Team.Other()] && (!f.Unarmed || now.shots[f.Team.Other()] == 0)
	case story.Outdug:
		lead := func(turn int) int { return max(-1, min(w.turns[turn].dug[0]-w.turns[turn].dug[1], 1)) }
		for since := f.Since; since <= turn; since++ {
			if lead(since) != lead(turn) {
				return false
			}
		}
		return f.Dug == now.dug && (f.Since == 0 || lead(f.Since-1) != lead(turn))
	case story.Outnumbered:
		return f.Robots == w.robots(turn, nil) && f.Robots[f.Team] > f.Robots[f.Team.Other()]
	case story.TieBreak:
		return f.Robots == w.robots(turn, nil) && turn == w.Turns() && w.Result().End != infsabot.Elimination
	case story.WornDown:
		return f.Births == now.births && f.Births[f.Team] < f.Births[f.Team.Other()] && w.robots(turn, nil)[f.Team] == 0
	case story.Childless:
		return now.births[f.Team] == 0 && f.OtherBirths == now.births[f.Team.Other()]
	case story.Toll:
		fate := map[infsabot.Entry]infsabot.Fate{
			infsabot.DeathsByHunger: infsabot.Starved, infsabot.DeathsByFriend: infsabot.FriendlyFire, infsabot.DeathsByChoice: infsabot.Quit,
		}[f.Cause]
		return f.Count > 0 && f.Count == now.deaths[f.Team][fate] && f.Deaths == w.deaths(turn, f.Team)
	case story.Errors:
		return f.Count > 0 && f.Count == now.errors[f.Team]
	case story.Waste:
		return f.Percents[f.Team] > f.Percents[f.Team.Other()] && w.spent(f, turn)
	}
	return false
}

// spent counts moves and shots for itself. The ledger's own test vouches for the other entries.
func (w *witness) spent(f story.Waste, turn int) bool {
	now := &w.turns[turn]
	for _, team := range infsabot.Teams {
		amount := w.Cursor().Frame(turn).After.Ledgers[team][f.Entry]
		switch f.Entry {
		case infsabot.OnMoves:
			amount = now.moving[team]
		case infsabot.OnShots:
			amount = now.shooting[team]
		}
		if math.Abs(float64(f.Percents[team])-100*float64(amount)/float64(now.allMaterial[team])) > 0.501 {
			return false
		}
	}
	return true
}

func (w *witness) exposed(m story.Moment, e story.Exposure) bool {
	faced, enemy := 0, e.Team.Other()
	for turn := m.From; turn <= m.Turn; turn++ {
		if turn%story.SurveyEvery == 0 {
			faced += w.faced(turn, e.Team)
		}
	}
	at, before := &w.turns[m.Turn], &w.turns[m.From-1]
	return e.Faced == faced && e.Hits == at.hitsOnDisguised[enemy]-before.hitsOnDisguised[enemy] &&
		e.OwnHits == at.ownHits[enemy]-before.ownHits[enemy]
}

// leadIsNew checks that a team which is said to take the lead from the other had been behind.
func (w *witness) leadIsNew(m story.Moment, f story.Lead) bool {
	return strings.Contains(m.Text, "leads the digging") || 2*f.Dug[f.Team] <= 3*f.Dug[f.Team.Other()]+20 &&
		slices.ContainsFunc(w.turns[:m.Turn], func(then witnessed) bool { return then.dug[f.Team] < then.dug[f.Team.Other()] })
}
