package story

import (
	"fmt"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
)

// Breakthrough is a team's robots in the region where most of the other's started.
type Breakthrough struct {
	Team   infsabot.Team
	Where  Region
	Robots [2]int
}

// Overrun reports whether the invaders far outnumber those at home.
func (f Breakthrough) Overrun() bool { return f.Robots[f.Team] >= 2*f.Robots[f.Team.Other()] }

// Say implements Fact.
func (f Breakthrough) Say(v Voice) string {
	invader, other := v.both(f.Team)
	robots := words.Count(f.Robots[f.Team], "robot")
	if f.Overrun() {
		format := v.tense("%s overruns %s's home %s, with %s to %s", "%s overran %s's home %s, with %s to %s")
		return fmt.Sprintf(format, invader, other, f.Where, robots, words.Number(f.Robots[f.Team.Other()]))
	}
	return fmt.Sprintf(
		v.tense("%s breaks through to %s's home %s, with %s", "%s broke through to %s's home %s, with %s"),
		invader,
		other,
		f.Where,
		robots,
	)
}

// invasion is how far one team has got into the other's home.
type invasion struct {
	home            Region
	broke, finished bool
}

type breakthroughs [2]invasion

func newBreakthroughs(start *survey) *breakthroughs {
	var b breakthroughs
	for _, team := range infsabot.Teams {
		home, others := &b[team].home, &start.crowds[team.Other()]
		for region := range Region(regions) {
			if others[region].count > others[*home].count {
				*home = region
			}
		}
		b[team].finished = start.crowds[team][*home].count > 0 || 2*others[*home].count <= start.robots[team.Other()]
	}
	return &b
}

func (b *breakthroughs) news(now *survey) *Moment {
	const fewest, share = 5, 3
	for _, team := range infsabot.Teams {
		i := &b[team]
		fact := Breakthrough{
			Team:   team,
			Where:  i.home,
			Robots: [2]int{now.crowds[infsabot.A][i.home].count, now.crowds[infsabot.B][i.home].count},
		}
		if i.finished || fact.Robots[team] < max(fewest, fact.Robots[team.Other()]/share) || i.broke && !fact.Overrun() {
			continue
		}
		i.broke = true
		i.finished = fact.Overrun()
		return tell(fact, BreakthroughKind, timeline.Major).goodFor(team).closeTo(now.crowds[team][i.home].middle())
	}
	return nil
}

// LastStand is a team that has few robots left of many.
type LastStand struct {
	Team         infsabot.Team
	Robots, Most int
}

// Say implements Fact.
func (f LastStand) Say(v Voice) string {
	return fmt.Sprintf("%s had %s robots, and is down to %s", v.Names[f.Team], words.Number(f.Most), words.Number(f.Robots))
}

type lastStands struct {
	most [2]int
	told [2]bool
}

func (l *lastStands) news(now *survey) *Moment {
	const swarm, share, few = 30, 10, 20
	for _, team := range infsabot.Teams {
		l.most[team] = max(l.most[team], now.robots[team])
		if l.told[team] || l.most[team] < swarm || now.robots[team] > min(l.most[team]/share, few) {
			continue
		}
		l.told[team] = true
		var largest crowd
		for _, some := range now.crowds[team] {
			if some.count > largest.count {
				largest = some
			}
		}
		fact := LastStand{Team: team, Robots: now.robots[team], Most: l.most[team]}
		return tell(fact, LastStandKind, timeline.Major).goodFor(team.Other()).closeTo(largest.middle())
	}
	return nil
}

// friendlyFire tells, once for each team, that its own shots are a good part of its losses.
type friendlyFire struct{ told [2]bool }

func (f *friendlyFire) news(now *survey) *Moment {
	const fewest, share = 10, 4
	for _, team := range infsabot.Teams {
		toll := tollOf(&now.ledgers[team], team, infsabot.DeathsByFriend)
		if !f.told[team] && toll.Count >= max(fewest, toll.Deaths/share) {
			f.told[team] = true
			return tell(toll, FriendlyFireKind, timeline.Notable).goodFor(team.Other()).wideOn(now, team)
		}
	}
	return nil
}
