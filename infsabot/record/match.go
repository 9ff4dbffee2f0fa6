// Package record keeps an Infsabot match for spectators: every turn to seek
// through, its figures and events, and its replay file.
package record

import (
	"context"
	"slices"
	"sync"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
)

// Entrant is a bot that is ready to play.
type Entrant struct {
	// Name is a built-in's name or a file's path, as typed.
	Name string
	// Source is empty for a bot written in Go.
	Source engine.Source
	Player infsabot.Player
}

// Match is a recorded match, live or loaded. It is a timeline.Recording.
type Match struct {
	timeline.Gate
	plan    engine.Plan
	setup   infsabot.Setup
	sources [2]engine.Source
	turns   *timeline.Timeline[*infsabot.Position]

	mu     sync.RWMutex // guards the rest, and keeps it in step with turns
	result infsabot.Result
	logs   [2]*engine.Log
	story  story
}

var _ timeline.Recording = (*Match)(nil)

// Start begins to play and record a match in the background. mapName only
// labels it. An error means that it could not begin.
func Start(ctx context.Context, setup infsabot.Setup, mapName string, a, b Entrant) (*Match, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	game := infsabot.NewGame(setup)
	m := newMatch(game, engine.Plan{Bots: []string{a.Name, b.Name}, Map: mapName}, [2]engine.Source{a.Source, b.Source})
	m.Start(ctx, func(ctx context.Context) error { return m.play(ctx, game, a.Player, b.Player) })
	return m, nil
}

func newMatch(game *infsabot.Game, plan engine.Plan, sources [2]engine.Source) *Match {
	setup := game.Setup()
	plan.Arena = engine.Infsabot
	plan.Seed = setup.Seed
	plan.Settings = infsabot.Settings().Values(setup.Rules)
	m := &Match{plan: plan, setup: setup, sources: sources, turns: timeline.New(game.Position().Clone())}
	m.story.begin(game)
	m.publish(game)
	return m
}

func (m *Match) play(ctx context.Context, game *infsabot.Game, a, b infsabot.Player) error {
	match, err := game.Join(ctx, a, b)
	if err != nil {
		return err
	}
	defer match.Close()
	var orders []byte
	for !game.Over() {
		if err := m.Pass(ctx, game.Turn()+1); err != nil {
			return err
		}
		if err := match.Decide(ctx); err != nil {
			return err
		}
		if !game.Over() {
			orders = game.AppendOrders(game.AppendOrders(orders[:0], infsabot.A), infsabot.B)
			m.resolve(game, slices.Clone(orders))
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.publish(game)
	return nil
}

// resolve plays and records the turn whose orders are in.
func (m *Match) resolve(game *infsabot.Game, orders []byte) {
	work := len(game.Position().Robots)
	game.Resolve()
	position := game.Position()
	// Costs are in robots: a snapshot also holds the deposits, the holes and the drives that changed.
	size := len(position.Robots) + position.Size*position.Size/256 + len(position.Holes)/16 + game.Rewritten()/64
	m.mu.Lock()
	defer m.mu.Unlock()
	m.turns.Append(orders, work+game.Rewritten()/256, size, position.Clone)
	m.story.add(game)
	m.publish(game)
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

// Source returns the file of a team's bot as it was when the match began. It is empty for a bot written in Go.
func (m *Match) Source(team infsabot.Team) engine.Source { return m.sources[team] }

// Turns returns the last turn recorded so far.
func (m *Match) Turns() int { return m.Result().Turns }

// Result returns how the match stands at its last recorded turn.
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
			series = append(series, timeline.Series{Name: name, Team: team.String(), Values: slices.Clip(m.story.figures[figure][team])})
		}
	}
	return series
}

// Events returns the moments worth a look so far.
func (m *Match) Events() []timeline.Event {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Clip(m.story.events)
}

// Deaths returns every death so far, in order of turn.
func (m *Match) Deaths() []infsabot.Death {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Clip(m.story.deaths)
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
	if id < 1 || id > len(m.story.lives) {
		return Life{}, false
	}
	kept := m.story.lives[id-1]
	life := Life{ID: id, Parent: int(kept.parent), Team: kept.team, Born: int(kept.born)}
	if kept.death > 0 {
		life.Death = m.story.deaths[kept.death-1]
	}
	return life, true
}
