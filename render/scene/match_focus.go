package scene

import (
	"image"
	"math"

	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/render/viewport"
)

const (
	closeUp     = 20  // squares across the closest shot of a colony or a robot
	battleShot  = 30  // and across the closest of a battle
	visitTurns  = 32  // how long each of two far colonies is shown
	battleTurns = 40  // how long a kill counts as action
	battleKills = 200 // the most deaths that are weighed
	// A long front is shown whole, but for the end of every round of turns,
	// when the camera visits its hottest part.
	roundTurns, hotTurns = 300, 120
)

// Focus returns the shot for a [Director]: the selected robot; else the
// fighting; else each colony in turn while they are far apart; else every robot.
func (a *Match) Focus(frame *record.Frame, fraction float64, options MatchOptions) viewport.Shot {
	if robot, present := instantOf(frame, fraction).find(options.Selected); present {
		across := float64(max(closeUp, 2*a.rules.Sight+6))
		return viewport.Shot{Centre: robot.at.middle(), Size: viewport.Vec{X: across, Y: across}, Follow: true}
	}
	if life, _ := a.match.Life(options.Selected); DeadBy(life, frame.Turn) && !DeadBy(life, frame.Turn-wreckTurns) {
		return viewport.Shot{Centre: viewport.Middle(life.Death.At), Size: viewport.Vec{X: closeUp, Y: closeUp}}
	}
	if a.action.shot == (viewport.Shot{}) || a.action.turn != frame.Turn {
		shot, fighting := a.battle(frame.Turn)
		if !fighting {
			shot = colonies(frame.After)
		}
		a.action.turn = frame.Turn
		a.action.shot = shot
	}
	return a.action.shot
}

// recentDeaths returns those that count as action at a turn.
func (a *Match) recentDeaths(turn int) []infsabot.Death {
	deaths := since(a.DeathsBy(turn), turn-battleTurns)
	return deaths[max(len(deaths)-battleKills, 0):]
}

// battle frames the fighting, if there is any.
func (a *Match) battle(turn int) (viewport.Shot, bool) {
	deaths := a.recentDeaths(turn)
	if into := turn%roundTurns - (roundTurns - hotTurns); into >= 0 {
		// The place is chosen once for the whole visit, so that the camera doesn't hop.
		if shot, fighting := frameKills(deaths, hottest(a.recentDeaths(turn-into))); fighting {
			return shot, true
		}
	}
	return frameKills(deaths, image.Rectangle{Max: a.Board()})
}

// hottest returns the surroundings of the kill that has the most others near it.
func hottest(deaths []infsabot.Death) image.Rectangle {
	var best image.Rectangle
	most := 0
	for _, death := range deaths {
		around, kills := oneSquare(death.At).Inset(-battleShot/3), 0
		for _, other := range deaths {
			if other.Fate == infsabot.Killed && other.At.In(around) {
				kills++
			}
		}
		if kills > most {
			best = around
			most = kills
		}
	}
	return best
}

// frameKills frames most of the kills within some squares, if there are a few.
func frameKills(deaths []infsabot.Death, within image.Rectangle) (viewport.Shot, bool) {
	var kills float64
	var sum, squares viewport.Vec
	for _, death := range deaths {
		if death.Fate == infsabot.Killed && death.At.In(within) {
			at := viewport.Middle(death.At)
			kills++
			sum = viewport.Vec{X: sum.X + at.X, Y: sum.Y + at.Y}
			squares = viewport.Vec{X: squares.X + at.X*at.X, Y: squares.Y + at.Y*at.Y}
		}
	}
	if kills < 2 {
		return viewport.Shot{}, false
	}
	span := func(sum, squares float64) float64 {
		deviation := math.Sqrt(max(squares/kills-sum*sum/kills/kills, 0))
		return max(3.5*deviation+8, battleShot)
	}
	return viewport.Shot{
		Centre: viewport.Vec{X: sum.X / kills, Y: sum.Y / kills},
		Size:   viewport.Vec{X: span(sum.X, squares.X), Y: span(sum.Y, squares.Y)},
	}, true
}

// colonies frames both teams, or one at a time if the gap between them dwarfs them.
func colonies(position *infsabot.Position) viewport.Shot {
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
	return viewport.Shot{
		Centre: viewport.Vec{X: float64(shown.Min.X+shown.Max.X) / 2, Y: float64(shown.Min.Y+shown.Max.Y) / 2},
		Size:   viewport.Vec{X: float64(max(shown.Dx(), closeUp)), Y: float64(max(shown.Dy(), closeUp))},
	}
}
