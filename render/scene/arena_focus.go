package scene

import (
	"image"
	"math"

	"regolith/infsabot"
	"regolith/infsabot/record"
)

const (
	closeUp     = 20  // squares across the closest shot of a colony or a robot
	battleShot  = 30  // and across the closest of a battle
	visitTurns  = 32  // how long each of two far colonies is shown
	battleTurns = 40  // how long a kill counts as action
	battleKills = 300 // the most kills that are weighed
)

// Focus returns the shot for a [Director]: the selected robot; else the
// fighting; else each colony in turn while they are far apart; else every robot.
func (a *Arena) Focus(frame *record.Frame, fraction float64, options ArenaOptions) Shot {
	if robot, present := instantOf(frame, fraction).find(options.Selected); present {
		across := float64(max(closeUp, 2*a.rules.Sight+6))
		return Shot{Centre: robot.at.middle(), Size: Vec{across, across}, Follow: true}
	}
	if life, born := a.match.Life(options.Selected); born && life.Death.Fate != infsabot.Alive {
		if ago := frame.Turn - life.Death.Turn; ago >= 0 && ago < wreckTurns {
			return Shot{Centre: Middle(life.Death.At), Size: Vec{closeUp, closeUp}}
		}
	}
	if a.action.shot == (Shot{}) || a.action.turn != frame.Turn {
		shot, fighting := a.battle(frame.Turn)
		if !fighting {
			shot = colonies(frame.After)
		}
		a.action.turn, a.action.shot = frame.Turn, shot
	}
	return a.action.shot
}

// battle frames most of the recent kills, if there have been a few.
func (a *Arena) battle(turn int) (Shot, bool) {
	deaths := since(a.deathsBy(turn), turn-battleTurns)
	var kills float64
	var sum, squares Vec
	for _, death := range deaths[max(len(deaths)-battleKills, 0):] {
		if death.Fate == infsabot.Killed {
			at := Middle(death.At)
			kills++
			sum, squares = Vec{sum.X + at.X, sum.Y + at.Y}, Vec{squares.X + at.X*at.X, squares.Y + at.Y*at.Y}
		}
	}
	if kills < 2 {
		return Shot{}, false
	}
	span := func(sum, squares float64) float64 {
		deviation := math.Sqrt(max(squares/kills-sum*sum/kills/kills, 0))
		return max(3.5*deviation+8, battleShot)
	}
	return Shot{Centre: Vec{sum.X / kills, sum.Y / kills}, Size: Vec{span(sum.X, squares.X), span(sum.Y, squares.Y)}}, true
}

// colonies frames both teams, or one at a time if the gap between them dwarfs them.
func colonies(position *infsabot.Position) Shot {
	var bounds [2]image.Rectangle
	for i := range position.Robots {
		robot := &position.Robots[i]
		bounds[robot.Team&1] = bounds[robot.Team&1].Union(oneSquare(robot.At()))
	}
	across := func(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }
	shown := bounds[0].Union(bounds[1])
	if shown.Empty() {
		shown = image.Rect(0, 0, position.Size, position.Size)
	} else if across(shown) > 2*closeUp && across(shown) > 3*max(across(bounds[0]), across(bounds[1])) {
		shown = bounds[position.Turn/visitTurns%2]
	}
	// The margin leaves a colony room to grow while the shot is held.
	shown = shown.Inset(-closeUp / 3)
	return Shot{
		Centre: Vec{float64(shown.Min.X+shown.Max.X) / 2, float64(shown.Min.Y+shown.Max.Y) / 2},
		Size:   Vec{float64(max(shown.Dx(), closeUp)), float64(max(shown.Dy(), closeUp))},
	}
}
