package record

import (
	"image"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/infsabot"
)

// The figures of a match.
const (
	RobotsFigure   timeline.Figure = "robots"
	MaterialFigure timeline.Figure = "material"
	DugFigure      timeline.Figure = "dug"
	// KillsFigure counts the other team's robots that a team has destroyed.
	KillsFigure timeline.Figure = "kills"
)

// The places of the figures in a story.
const (
	robotsRow = iota
	materialRow
	dugRow
	killsRow
)

var figureNames = [...]timeline.Figure{robotsRow: RobotsFigure, materialRow: MaterialFigure, dugRow: DugFigure, killsRow: KillsFigure}

// story is what a match adds up to, turn by turn. A replay stores none of it:
// loading tells it again.
type story struct {
	figures [len(figureNames)][2][]int
	lives   chunks[life] // by id, from 1
	deaths  []infsabot.Death
	events  []timeline.Event
	kills   [2]int
	spotter spotter
	// digest sums up every position so far, to check a replay against.
	digest uint64
}

type life struct {
	parent, born int32
	death        int32 // index in deaths plus one
	team         infsabot.Team
}

func (s *story) begin(game *infsabot.Game, heard *memories) {
	s.addLives(game.Position().Robots, 0)
	s.add(game, heard)
}

func (s *story) addLives(robots []infsabot.Robot, turn int) {
	for i := range robots {
		s.lives.append(life{parent: int32(robots[i].Parent), born: int32(turn), team: robots[i].Team})
	}
}

// add tells the turn that game has just played.
func (s *story) add(game *infsabot.Game, heard *memories) {
	position := game.Position()
	s.addLives(game.Births(), position.Turn)
	for _, death := range game.Deaths() {
		s.deaths = append(s.deaths, death)
		s.lives.at(death.ID - 1).death = int32(len(s.deaths))
		if death.Fate == infsabot.Killed {
			s.kills[death.Team.Other()]++
		}
	}
	var material [2]int
	var sum uint64
	noted := heard.trails.length > 0
	for i := range position.Robots {
		r := &position.Robots[i]
		material[r.Team&1] += r.Material
		state := uint64(r.X)<<48 | uint64(r.Y)<<32 | uint64(r.HP)
		if noted {
			state += uint64(heard.trailOf(r.ID).letters)
		}
		sum += engine.Mix(state + uint64(r.Material)<<20 + uint64(r.Appearance)<<8)
	}
	s.digest = engine.Mix(s.digest + sum)
	for _, team := range infsabot.Teams {
		for figure, value := range [...]int{game.Count(team), material[team], position.Dug[team], s.kills[team]} {
			s.figures[figure][team] = append(s.figures[figure][team], value)
		}
	}
	s.events = s.spotter.appendEvents(s.events, game, s)
}

// centre returns the middle of a team's robots.
func centre(position *infsabot.Position, team infsabot.Team) image.Point {
	var sum image.Point
	count := 0
	for i := range position.Robots {
		if r := &position.Robots[i]; r.Team == team {
			sum = sum.Add(r.At())
			count++
		}
	}
	return sum.Div(max(count, 1))
}
