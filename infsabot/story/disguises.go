package story

import (
	"fmt"
	"image"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
)

// A robot is disguised if the other team wore its colour before its own team did.

// Disguise is a good part of a team in disguise.
type Disguise struct {
	Team              infsabot.Team
	Disguised, Robots int
}

// Say implements Fact.
func (f Disguise) Say(v Voice) string {
	wearer, other := v.both(f.Team)
	if f.Disguised == f.Robots {
		return fmt.Sprintf("%s is in disguise: all its robots wear a colour of %s's", wearer, other)
	}
	return fmt.Sprintf(
		"%s is in disguise: %s of its %s robots wear a colour of %s's",
		wearer,
		words.Number(f.Disguised),
		words.Number(f.Robots),
		other,
	)
}

// Exposure is what came of a team's disguise, from the moment's From to its Turn.
type Exposure struct {
	Team infsabot.Team
	// Faced counts, at each survey, the disguised robots in the line of fire of an enemy whose team still wears that colour.
	Faced int
	// Hits counts the enemy's hits on disguised robots, and OwnHits those on its own team.
	Hits, OwnHits int
}

// Fooled is a disguise that works: the enemy has had its chances to fire, and has all but passed them up.
type Fooled struct {
	Exposure
	// Shots is all that the enemy has fired in the match.
	Shots int
}

// Say implements Fact.
func (f Fooled) Say(v Voice) string {
	wearer, other := v.both(f.Team)
	switch {
	case f.Shots == 0:
		format := v.tense(
			"%[2]s never fires: %[1]s wears %[2]s's colour, and looks like a friend",
			"%[2]s never fired: %[1]s wore %[2]s's colour, and looked like a friend",
		)
		return fmt.Sprintf(format, wearer, other)
	case v.Past:
		return fmt.Sprintf("%s's disguise worked: %s held its fire against robots in its own colour", wearer, other)
	}
	return fmt.Sprintf("%s's disguise is working: %s holds its fire against robots in its own colour", wearer, other)
}

// SeenThrough is a disguise that the enemy shoots at, and more than at its own team.
type SeenThrough struct{ Exposure }

// Say implements Fact.
func (f SeenThrough) Say(v Voice) string {
	wearer, other := v.both(f.Team)
	if v.Past {
		return fmt.Sprintf("%s saw through %s's disguise", other, wearer)
	}
	return fmt.Sprintf("%s sees through %s's disguise, and has hit robots that wear it %s", other, wearer, words.Count(f.Hits, "time"))
}

// MostColours is how many colours are told apart. A robot in any later one is not in disguise.
const MostColours = 1 << 14

// colour is who wore one first, and the last survey at which that team still did.
type colour struct {
	owner infsabot.Team
	worn  int
}

// wardrobe is what is known of one team's disguises.
type wardrobe struct {
	ever, announced bool
	wearers         crowd
	// exposure is since the turn from. It was last seen at a square.
	exposure Exposure
	from     int
	at       image.Point
	// verdict is the last that was told, or "".
	verdict timeline.EventKind
}

type disguises struct {
	game    *infsabot.Game
	colours map[infsabot.Appearance]*colour
	teams   [2]wardrobe
}

func newDisguises(game *infsabot.Game) disguises {
	d := disguises{game: game, colours: map[infsabot.Appearance]*colour{}}
	for _, team := range infsabot.Teams {
		d.colours[team.Appearance()] = &colour{owner: team}
		d.teams[team].begin(team, 1)
	}
	return d
}

func (w *wardrobe) begin(team infsabot.Team, turn int) {
	w.exposure = Exposure{Team: team}
	w.from = turn
}

func (d *disguises) disguises(team infsabot.Team, appearance infsabot.Appearance) bool {
	if appearance == team.Appearance() {
		return false
	}
	known := d.colours[appearance]
	return known != nil && known.owner != team
}

func (d *disguises) follow() {
	for _, hit := range d.game.Hits() {
		switch {
		case hit.By == hit.Team:
			d.teams[hit.By.Other()].exposure.OwnHits++
		case d.teams[hit.Team].ever && d.disguises(hit.Team, hit.Appearance):
			d.teams[hit.Team].exposure.Hits++
		}
	}
	births := d.game.Births()
	for i := range births {
		r := &births[i]
		switch {
		case r.Appearance == r.Team.Appearance():
		case d.colours[r.Appearance] != nil:
			d.teams[r.Team].ever = d.teams[r.Team].ever || d.disguises(r.Team, r.Appearance)
		case len(d.colours) < MostColours:
			d.colours[r.Appearance] = &colour{owner: r.Team}
		}
	}
}

func (d *disguises) survey() {
	defer d.waitForExposure()
	if !d.teams[infsabot.A].ever && !d.teams[infsabot.B].ever {
		return
	}
	position := d.game.Position()
	d.teams[infsabot.A].wearers = crowd{}
	d.teams[infsabot.B].wearers = crowd{}
	var known *colour
	for i := range position.Robots {
		r := &position.Robots[i]
		if i == 0 || r.Appearance != position.Robots[i-1].Appearance {
			known = d.colours[r.Appearance]
		}
		switch {
		case known == nil:
		case known.owner == r.Team:
			known.worn = position.Turn
		default:
			d.teams[r.Team].wearers.add(r.At())
		}
	}
	for one, other := range d.game.Standoffs() {
		for _, r := range [...]*infsabot.Robot{one, other} {
			if !d.disguises(r.Team, r.Appearance) {
				continue
			}
			d.teams[r.Team].at = r.At()
			if d.colours[r.Appearance].worn == position.Turn {
				d.teams[r.Team].exposure.Faced++
			}
		}
	}
}

// waitForExposure moves the start of each exposure on, until something is in it.
func (d *disguises) waitForExposure() {
	for _, team := range infsabot.Teams {
		if w := &d.teams[team]; w.exposure.Faced == 0 && w.exposure.Hits == 0 {
			w.begin(team, d.game.Turn()+1)
		}
	}
}

func (d *disguises) news(now *survey) *Moment {
	for _, team := range infsabot.Teams {
		if moment := d.teams[team].news(now); moment != nil {
			return moment
		}
	}
	return nil
}

func (w *wardrobe) news(now *survey) *Moment {
	team := w.exposure.Team
	if moment := w.judge(now); moment != nil {
		w.announced = true
		return moment
	}
	const fewest, share = 3, 4
	if w.announced || w.wearers.count < max(fewest, now.robots[team]/share) {
		return nil
	}
	w.announced = true
	fact := Disguise{Team: team, Disguised: w.wearers.count, Robots: now.robots[team]}
	return tell(fact, DisguiseKind, timeline.Notable).goodFor(team).closeTo(w.wearers.middle())
}

// judge weighs the exposure once there is enough of it. A survey sees one turn in ten,
// so an enemy that fires at every chance makes several hits for each robot faced.
func (w *wardrobe) judge(now *survey) *Moment {
	const enough, plenty = 8, 60
	e, from := w.exposure, w.from
	needed := enough
	if w.verdict != "" {
		needed = plenty // It takes more to overturn a verdict.
	}
	if e.Faced < needed && e.Hits < needed {
		return nil
	}
	w.begin(e.Team, now.turn+1)
	var moment *Moment
	switch {
	case 4*e.Hits <= e.Faced:
		fact := Fooled{Exposure: e, Shots: now.ledgers[e.Team.Other()][infsabot.Shots]}
		moment = tell(fact, DisguiseKind, timeline.Decisive).goodFor(e.Team)
	case e.Hits >= e.Faced && e.Hits > 2*e.OwnHits:
		moment = tell(SeenThrough{Exposure: e}, SeenThroughKind, timeline.Decisive).goodFor(e.Team.Other())
	}
	if moment == nil || moment.Kind == w.verdict {
		return nil
	}
	w.verdict = moment.Kind
	if w.at == (image.Point{}) {
		w.at = w.wearers.middle()
	}
	return moment.since(from).closeTo(w.at)
}
