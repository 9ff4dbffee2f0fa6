package story

import (
	"fmt"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
)

// Growth is a team that has bred many more robots than the other, and not by shooting them.
type Growth struct {
	Team   infsabot.Team
	Robots [2]int
	Turn   int
}

// Say implements Fact.
func (f Growth) Say(v Voice) string {
	robots := robotScore(f.Robots, f.Team)
	if v.Past {
		return fmt.Sprintf("%s multiplied faster: %s by turn %s", v.Names[f.Team], robots, words.Number(f.Turn))
	}
	return fmt.Sprintf("%s is multiplying faster, with %s", v.Names[f.Team], robots)
}

type growth struct {
	start [2]int
	told  [2]bool
}

func newGrowth(start *survey) *growth { return &growth{start: start.robots} }

func (g *growth) news(now *survey) *Moment {
	// After the race for the board, which takes about so many turns a square, numbers are an effect and no cause.
	const fewest, race = 15, 3
	team := leader(now.robots)
	other, kills := team.Other(), killsOf(&now.ledgers)
	lead := now.robots[team] - now.robots[other]
	bred := lead - max(kills[team]-kills[other], 0) - max(g.start[team]-g.start[other], 0)
	spawnedMore := now.ledgers[team][infsabot.Births] > now.ledgers[other][infsabot.Births]
	if g.told[team] || now.turn > race*now.size || !spawnedMore || bred < max(fewest, now.robots[other]/2, lead/2) {
		return nil
	}
	g.told[team] = true
	return tell(Growth{Team: team, Robots: now.robots, Turn: now.turn}, GrowthKind, timeline.Notable).goodFor(team).wideOn(now, team)
}

// Lead is a team that has gone clearly ahead in digging, which is the tie-break.
type Lead struct {
	Team infsabot.Team
	Dug  [2]int
}

// Say implements Fact.
func (f Lead) Say(v Voice) string {
	leading, other := v.both(f.Team)
	if v.Said == 0 {
		return fmt.Sprintf("%s leads the digging, %s. That breaks a tie at the turn limit", leading, score(f.Dug, f.Team))
	}
	format := v.vary("%[1]s takes the lead in digging from %[2]s, %[3]s", "%[1]s overtakes %[2]s in digging, %[3]s")
	return fmt.Sprintf(format, leading, other, score(f.Dug, f.Team))
}

type leads struct {
	told   bool
	leader infsabot.Team
}

func (l *leads) news(now *survey) *Moment {
	// A lead counts from so many deposits, or one in so many, so that a close race does not flicker.
	const margin, share = 10, 100
	team := leader(now.dug)
	if l.told && l.leader == team || now.dug[team]-now.dug[team.Other()] < max(margin, now.dug[team]/share) {
		return nil
	}
	changed := l.told
	*l = leads{told: true, leader: team}
	weight := timeline.Notable
	if changed {
		weight = timeline.Major
	}
	// Greater news has held the floor for so long that the change of lead is no news.
	if changed && 2*now.dug[team] > 3*now.dug[team.Other()]+2*margin {
		return nil
	}
	return tell(Lead{Team: team, Dug: now.dug}, LeadKind, weight).goodFor(team).wideOn(now, team)
}

// Famine is a team that has shrunk, mostly by starving, from the moment's From to its Turn.
type Famine struct {
	Team                   infsabot.Team
	Starved, Before, After int
}

// Say implements Fact.
func (f Famine) Say(v Voice) string {
	format := v.vary(
		"Famine: %s loses %s to hunger, and shrinks from %s to %s",
		"%s is running out of material: %s starve, and it falls from %s to %s",
	)
	return fmt.Sprintf(format, v.Names[f.Team], words.Count(f.Starved, "robot"), words.Number(f.Before), words.Number(f.After))
}

type famines struct {
	// recent holds the last surveys, oldest first.
	recent []survey
	toldAt [2]int
}

func (f *famines) survey(now *survey) {
	const kept = 5
	if len(f.recent) == kept {
		f.recent = f.recent[:copy(f.recent, f.recent[1:])]
	}
	f.recent = append(f.recent, *now)
}

func (f *famines) news(now *survey) *Moment {
	const fewest, share, rest = 4, 5, 300
	then := &f.recent[0]
	for _, team := range infsabot.Teams {
		since := now.ledgers[team].Since(&then.ledgers[team])
		fact := Famine{Team: team, Starved: since[infsabot.DeathsByHunger], Before: then.robots[team], After: now.robots[team]}
		recently := f.toldAt[team] > 0 && now.turn < f.toldAt[team]+rest
		if recently || fact.Before-fact.After < max(fewest, fact.Before/share) || 2*fact.Starved <= since.Deaths() {
			continue
		}
		f.toldAt[team] = now.turn
		return tell(fact, FamineKind, timeline.Major).since(then.turn+1).goodFor(team.Other()).wideOn(now, team)
	}
	return nil
}
