package record

import (
	"context"
	"fmt"

	"regolith/engine"
	"regolith/engine/replay"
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

// Start begins to play and record a match in the background. mapName only
// labels it. An error means that it could not begin.
func Start(ctx context.Context, setup infsabot.Setup, mapName string, a, b Entrant) (*Match, error) {
	return start(ctx, setup, mapName, [2]Entrant{a, b}, usualBudget)
}

func start(ctx context.Context, setup infsabot.Setup, mapName string, bots [2]Entrant, within budget) (*Match, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	game := infsabot.NewGame(setup)
	m := &Match{plan: planOf(game.Setup(), engine.Plan{Map: mapName}), mapOrigin: replay.Own}
	r := &recorder{scribe: scribe{budget: within}}
	for _, team := range infsabot.Teams {
		m.plan.Bots = append(m.plan.Bots, bots[team].Name)
		m.code = append(m.code, replay.Played(bots[team].Source))
		r.sources += len(bots[team].Source.Text)
		game.Relay(team, within.drives)
	}
	var err error
	r.keeper, err = newKeeper(m, game, within.memory, r.held())
	if err != nil {
		return nil, fmt.Errorf("a match that starts with %d robots can't be recorded: %w", len(game.Position().Robots), err)
	}
	m.Start(ctx, func(ctx context.Context) error { return r.play(ctx, bots[infsabot.A].Player, bots[infsabot.B].Player) })
	return m, nil
}

// recorder plays a match for its recording.
type recorder struct {
	*keeper
	scribe scribe
	// sources is the size of the bots' files.
	sources int
}

// held returns the memory of what a file would hold. A source is there once more while it is saved or opened.
func (r *recorder) held() int { return r.scribe.held() + 2*r.sources }

func (r *recorder) play(ctx context.Context, a, b infsabot.Player) error {
	m, game := r.match, r.game
	sides, err := game.Join(ctx, a, b)
	if err != nil {
		return err
	}
	defer sides.Close()
	for kept := true; kept && !game.Over(); {
		if err := m.Pass(ctx, game.Turn()+1); err != nil {
			return err
		}
		if err := sides.Decide(ctx); err != nil {
			return err
		}
		if !game.Over() {
			kept = r.record()
		}
	}
	// What isn't recorded can't be watched either, so the rest waits for no viewer.
	for !game.Over() {
		if err := sides.Step(ctx); err != nil {
			return err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.publish(game)
	return nil
}

// record plays the turn whose orders are in. If there is no room to keep it, the recording stops there.
func (r *recorder) record() (kept bool) {
	record := r.scribe.write(r.game)
	shared := r.scribe.pool.Texts
	if r.read(record, shared) && r.held() <= replay.MaxBytes-slack {
		kept = r.resolve(record, shared, r.held())
	} else {
		r.game.Resolve()
	}
	if !kept {
		r.game.SkipMemories()
		r.match.mu.Lock()
		defer r.match.mu.Unlock()
		r.match.stopped = true
	}
	return kept
}
