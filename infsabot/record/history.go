package record

import (
	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/chance"
	"regolith/infsabot/story"
)

// The figures of a match.
const (
	RobotsFigure   timeline.Figure = "robots"
	MaterialFigure timeline.Figure = "material"
	DugFigure      timeline.Figure = "dug"
	// KillsFigure counts the other team's robots that a team has destroyed.
	KillsFigure timeline.Figure = "kills"
)

// The places of the figures in a history.
const (
	robotsRow = iota
	materialRow
	dugRow
	killsRow
)

var figureNames = [...]timeline.Figure{robotsRow: RobotsFigure, materialRow: MaterialFigure, dugRow: DugFigure, killsRow: KillsFigure}

// history is what a match adds up to, turn by turn. A replay stores none of it:
// loading tells it again.
type history struct {
	figures [len(figureNames)][2][]int
	lives   chunks[life] // by id, from 1
	deaths  []infsabot.Death
	chances []chance.Chance
	teller  *story.Teller
	// events counts those that the teller has told.
	events int
	// digest sums up every position so far, to check a replay against.
	digest uint64
}

type life struct {
	parent, born int32
	death        int32 // index in deaths plus one
	team         infsabot.Team
}

func (h *history) begin(game *infsabot.Game, heard *memories, names [2]string) {
	h.teller = story.NewTeller(game, names)
	h.addLives(game.Position().Robots, 0)
	h.note(game, heard)
}

func (h *history) addLives(robots []infsabot.Robot, turn int) {
	for i := range robots {
		h.lives.append(life{parent: int32(robots[i].Parent), born: int32(turn), team: robots[i].Team})
	}
}

// add tells the turn that game has just played.
func (h *history) add(game *infsabot.Game, heard *memories) {
	position := game.Position()
	h.addLives(game.Births(), position.Turn)
	for _, death := range game.Deaths() {
		h.deaths = append(h.deaths, death)
		h.lives.at(death.ID - 1).death = int32(len(h.deaths))
	}
	h.teller.Follow()
	h.note(game, heard)
}

// note keeps the figures of the position.
func (h *history) note(game *infsabot.Game, heard *memories) {
	position := game.Position()
	var sum uint64
	noted := heard.trails.length > 0
	for i := range position.Robots {
		r := &position.Robots[i]
		state := uint64(r.X)<<48 | uint64(r.Y)<<32 | uint64(r.HP)
		if noted {
			state += uint64(heard.trailOf(r.ID).letters)
		}
		sum += engine.Mix(state + uint64(r.Material)<<20 + uint64(r.Appearance)<<8)
	}
	h.digest = engine.Mix(h.digest + sum)
	for _, team := range infsabot.Teams {
		held, kills := position.Ledgers[team][infsabot.Held], position.Ledgers[team.Other()][infsabot.DeathsByEnemy]
		for figure, value := range [...]int{game.Count(team), held, position.Dug[team], kills} {
			h.figures[figure][team] = append(h.figures[figure][team], value)
		}
	}
	h.chances = append(h.chances, h.teller.Chance())
	h.events = len(h.teller.Story().Events)
}
