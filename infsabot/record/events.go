package record

import (
	"fmt"
	"image"
	"slices"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
)

// The kinds of event in a match.
const (
	FirstContact timeline.EventKind = "first contact"
	FirstKill    timeline.EventKind = "first kill"
	Battle       timeline.EventKind = "battle"
	LeadChange   timeline.EventKind = "lead change"
)

const (
	// A battle is battleTurns with at least battleKills kills, and half as many
	// again as the recent past would give, so that a steady war is not one long event.
	battleTurns, battleKills = 10, 5
	battleCalm               = 60 // turns of recent past, and between two battles
	// A lead counts from leadMargin deposits, or 1 in leadShare, so that a close race does not flicker.
	leadMargin, leadShare = 3, 100
)

// spotter notices events as the turns go by.
type spotter struct {
	met, killed, led bool
	leader           infsabot.Team
	lastBattle       int
}

func (s *spotter) appendEvents(events []timeline.Event, game *infsabot.Game, so *story) []timeline.Event {
	position := game.Position()
	add := func(kind timeline.EventKind, at image.Point, format string, args ...any) {
		events = append(events, timeline.Event{Turn: position.Turn, Kind: kind, At: at, Text: fmt.Sprintf(format, args...)})
	}
	if !s.met {
		var at image.Point
		at, s.met = contact(game)
		if s.met {
			add(FirstContact, at, "The teams see each other")
		}
	}
	if i := slices.IndexFunc(game.Deaths(), wasKilled); i >= 0 {
		death := game.Deaths()[i]
		if !s.killed {
			s.killed = true
			add(FirstKill, death.At, "Team %s makes the first kill", death.Team.Other())
		}
		if kills, ok := s.battle(so, position.Turn); ok {
			add(Battle, death.At, "A battle: %d kills in %d turns", kills, battleTurns)
		}
	}
	if s.leadChanges(position.Dug) {
		add(LeadChange, centre(position, s.leader), "Team %s takes the lead, %s dug to %s",
			s.leader, words.Number(position.Dug[s.leader]), words.Number(position.Dug[s.leader.Other()]))
	}
	return events
}

func wasKilled(death infsabot.Death) bool { return death.Fate == infsabot.Killed }

func (s *spotter) battle(so *story, turn int) (kills int, is bool) {
	killsAt := func(turn int) int {
		byTeam := so.figures[killsRow]
		return byTeam[infsabot.A][max(turn, 0)] + byTeam[infsabot.B][max(turn, 0)]
	}
	kills = killsAt(turn) - killsAt(turn-battleTurns)
	before := killsAt(turn-battleTurns) - killsAt(turn-battleTurns-battleCalm)
	if kills < battleKills || 2*kills*battleCalm < 3*before*battleTurns || s.lastBattle > 0 && turn < s.lastBattle+battleCalm {
		return 0, false
	}
	s.lastBattle = turn
	return kills, true
}

func (s *spotter) leadChanges(dug [2]int) bool {
	for _, team := range infsabot.Teams {
		if dug[team]-dug[team.Other()] >= max(leadMargin, dug[team]/leadShare) && (!s.led || s.leader != team) {
			s.led = true
			s.leader = team
			return true
		}
	}
	return false
}

// contact returns the square of a robot that sees an enemy. Only robots near the other team's bounds need to look.
func contact(game *infsabot.Game) (image.Point, bool) {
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
			return r.At(), true
		}
	}
	return image.Point{}, false
}
