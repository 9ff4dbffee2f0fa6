package record

import (
	"context"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/rover"
)

// Entrant is a bot that is ready to play.
type Entrant struct {
	// Name is a built-in's name or a file's path.
	Name string
	// Source is the bot's file. It is empty for a Go bot.
	Source engine.Source
	// NewPlayer returns a player with memory of its own, for one goroutine.
	NewPlayer func() rover.Player
}

// Start has a bot play setup on a goroutine of its own, and returns the live
// recording. mapName is the generator or the file that the map came from.
func Start(ctx context.Context, setup rover.Setup, mapName string, bot Entrant) *Run {
	g := rover.NewGame(setup)
	run := newRun(engine.Plan{Bots: []string{bot.Name}, Map: mapName}, g)
	run.code = replay.Played(bot.Source)
	run.Start(ctx, func(ctx context.Context) error {
		return (&recorder{ctx: ctx, run: run, game: g}).play(bot.NewPlayer())
	})
	return run
}

// recorder watches a game for its Run, and holds it to the viewer's pace.
type recorder struct {
	ctx       context.Context
	run       *Run
	game      *rover.Game
	cancelled error
}

func (r *recorder) play(player rover.Player) error {
	r.game.Watch(r)
	if err := r.game.Play(r.ctx, player); err != nil {
		return err
	}
	if r.cancelled != nil {
		return r.cancelled
	}
	r.run.write(func(h *history) {
		h.follow(r.game)
		if h.end == rover.Faulted {
			h.log.Add(r.game.Cause())
		}
	})
	return nil
}

func (r *recorder) Sensed(d engine.Dir, here bool) {
	look := Look(d)
	if here {
		look = LookHere
	}
	r.run.write(func(h *history) { h.sense(look) })
}

func (r *recorder) Acted(action rover.Action, outcome rover.Outcome) {
	if d, _ := action.Dir(); outcome == rover.Blocked {
		// Running into a rock shows where it is.
		r.Sensed(d, false)
		return
	}
	state := r.game.State()
	r.run.write(func(h *history) { h.act(action, outcome, state) })
	if r.game.Over() {
		return
	}
	r.cancelled = r.run.Pass(r.ctx, state.Turn+1)
	if r.cancelled != nil {
		r.game.Stop()
	}
}

func (r *recorder) Printed(text string) {
	r.run.write(func(h *history) { h.log.Add(engine.LogEntry{Turn: h.turns(), Text: text}) })
}
