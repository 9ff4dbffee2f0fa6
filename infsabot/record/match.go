// Package record keeps an Infsabot match for spectators: every turn to seek
// through, its figures and events, and its replay file.
package record

import (
	"slices"
	"sync"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/chance"
	"regolith/infsabot/internal/orders"
	"regolith/infsabot/story"
)

// Match is a recorded match, live or loaded. It is a timeline.Recording.
type Match struct {
	timeline.Gate
	plan      engine.Plan
	setup     infsabot.Setup
	code      []replay.Code
	mapOrigin replay.Origin
	turns     *timeline.Timeline[*infsabot.Position]

	mu       sync.RWMutex // guards the rest, and keeps it in step with turns
	shared   orders.Texts
	result   infsabot.Result
	logs     [2]*engine.Log
	history  history
	memories memories
	// stopped tells that the match went on past the last recorded turn.
	stopped bool
}

var _ timeline.Recording = (*Match)(nil)

// planOf fills in a plan with the seed and every setting of a setup.
func planOf(setup infsabot.Setup, plan engine.Plan) engine.Plan {
	plan.Arena = engine.Infsabot
	plan.Seed = setup.Seed
	plan.Settings = infsabot.Settings().Values(setup.Rules)
	return plan
}

func (m *Match) publish(game *infsabot.Game) {
	m.result = game.Result()
	for _, team := range infsabot.Teams {
		m.logs[team] = game.Log(team).Snapshot()
	}
}

// Plan returns the match that was asked for.
func (m *Match) Plan() engine.Plan { return m.plan }

// Setup returns the rules, map and seed.
func (m *Match) Setup() infsabot.Setup { return m.setup }

// Names returns the bots' short names, without a file's folder and ending.
func (m *Match) Names() [2]string {
	return [2]string{words.Name(m.plan.Bots[infsabot.A]), words.Name(m.plan.Bots[infsabot.B])}
}

// Code returns what is known of each team's file, as it was when the match began.
func (m *Match) Code() []replay.Code { return m.code }

// MapCode returns the map as a file, unless a generator drew it.
func (m *Match) MapCode() replay.Code {
	if m.plan.Map == "" || infsabot.IsGenerator(m.plan.Map) {
		return replay.Code{}
	}
	return replay.MapCode(m.plan.Map, m.setup.Map.String(), m.mapOrigin)
}

// Turns returns the last turn recorded so far.
func (m *Match) Turns() int {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.turns.Turns()
}

// Outcomes returns how a match that has ended went for each team.
func (m *Match) Outcomes() []timeline.Outcome {
	result := m.Result()
	if result.End == "" {
		return nil
	}
	outcomes := make([]timeline.Outcome, len(infsabot.Teams))
	for _, team := range infsabot.Teams {
		outcomes[team] = timeline.Outcome{
			Score:   result.Dug[team],
			Verdict: timeline.Drew,
			Faulted: result.Faults[team] != "",
			Text:    m.describe(result),
		}
	}
	if winner, won := result.Winner(); won {
		outcomes[winner].Verdict = timeline.Won
		outcomes[winner.Other()].Verdict = timeline.Lost
	}
	return outcomes
}

func (m *Match) describe(result infsabot.Result) string {
	return result.Headline(m.Names()) + ": " + result.Reason()
}

// Result returns how the match stands at its last recorded turn, or how it ended if that is later: see Gaps.
func (m *Match) Result() infsabot.Result {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.result
}

// Log returns what a team's bot has printed, its errors and its fault.
func (m *Match) Log(team infsabot.Team) *engine.Log {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.logs[team]
}

// Figures returns the robots, material, deposits dug and kills of each team at every turn.
func (m *Match) Figures() timeline.Figures {
	m.mu.RLock()
	defer m.mu.RUnlock()
	series := make(timeline.Figures, 0, 2*len(figureNames))
	for figure, name := range figureNames {
		for _, team := range infsabot.Teams {
			series = append(series, timeline.Series{Name: name, Team: team.String(), Values: slices.Clip(m.history.figures[figure][team])})
		}
	}
	return series
}

// Events returns the moments worth a look so far.
func (m *Match) Events() []timeline.Event { return m.Story().Events }

// Story returns the commentary so far.
func (m *Match) Story() story.Story {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.history.teller.Story()
}

// Why returns the reasons that decided a match. There are none unless it was recorded to its end.
func (m *Match) Why() []story.Reason {
	result, told := m.Result(), m.Story()
	if result.Turns != m.Turns() {
		return nil
	}
	return told.Why(result)
}

// Chances returns the chance of winning at every turn. Each follows from the turns up to its own.
func (m *Match) Chances() []chance.Chance {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Clip(m.history.chances)
}

// Deaths returns every death so far, in order of turn.
func (m *Match) Deaths() []infsabot.Death {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Clip(m.history.deaths)
}

// Life is the span of one robot.
type Life struct {
	ID, Parent int
	Team       infsabot.Team
	// Born is the first turn whose position has it.
	Born int
	// Death has the Fate Alive if the robot outlives the recorded turns.
	Death infsabot.Death
}

// Life returns the span of the robot with an id, if one has been born so far.
func (m *Match) Life(id int) (Life, bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if id < 1 || id > m.history.lives.length {
		return Life{}, false
	}
	kept := m.history.lives.at(id - 1)
	life := Life{ID: id, Parent: int(kept.parent), Team: kept.team, Born: int(kept.born)}
	if kept.death > 0 {
		life.Death = m.history.deaths[kept.death-1]
	}
	return life, true
}
