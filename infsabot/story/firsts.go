package story

import (
	"fmt"
	"image"

	"regolith/engine/timeline"
	"regolith/infsabot"
)

// Contact is the first time that a robot has an enemy in sight.
type Contact struct{ Where Region }

// Say implements Fact.
func (f Contact) Say(v Voice) string {
	return fmt.Sprintf("%s and %s meet %s", v.Names[infsabot.A], v.Names[infsabot.B], f.Where)
}

// FirstKill is the first turn in which a team destroys an enemy. Both may.
type FirstKill struct {
	Team  infsabot.Team
	Both  bool
	Where Region
}

// Say implements Fact.
func (f FirstKill) Say(v Voice) string {
	if f.Both {
		return fmt.Sprintf("The shooting starts %s, and both sides lose robots", f.Where)
	}
	return fmt.Sprintf("%s makes the first kill, %s", v.Names[f.Team], f.Where)
}

// firsts tells of what happens only once, in the very turn.
type firsts struct{ met, killed bool }

// contact looks only from the robots that are near the other team's bounds.
func (f *firsts) contact(game *infsabot.Game) *Moment {
	if f.met {
		return nil
	}
	position := game.Position()
	low, high := image.Pt(position.Size, position.Size), image.Point{}
	for i := range position.Robots {
		if r := &position.Robots[i]; r.Team == infsabot.B {
			at := r.At()
			low = image.Pt(min(low.X, at.X), min(low.Y, at.Y))
			high = image.Pt(max(high.X, at.X), max(high.Y, at.Y))
		}
	}
	near := image.Rectangle{Min: low, Max: high.Add(image.Pt(1, 1))}.Inset(-game.Setup().Rules.Sight)
	for i := range position.Robots {
		if r := &position.Robots[i]; r.Team == infsabot.A && r.At().In(near) && game.SeesEnemy(i) {
			f.met = true
			return tell(Contact{Where: regionOf(r.At(), position.Size)}, ContactKind, timeline.Notable).closeTo(r.At())
		}
	}
	return nil
}

func (f *firsts) kill(game *infsabot.Game) *Moment {
	if f.killed {
		return nil
	}
	position := game.Position()
	for _, death := range game.Deaths() {
		if death.Fate != infsabot.Killed {
			continue
		}
		f.killed = true
		killer := death.Team.Other()
		fact := FirstKill{Team: killer, Both: killsOf(&position.Ledgers)[death.Team] > 0, Where: regionOf(death.At, position.Size)}
		moment := tell(fact, FirstKillKind, timeline.Notable).closeTo(death.At)
		if fact.Both {
			return moment
		}
		return moment.goodFor(killer)
	}
	return nil
}
