package tournament

import (
	"context"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// Match is a finished match.
type Match struct {
	// Plan plays it again.
	Plan   engine.Plan
	Result infsabot.Result
	// Replay is the path of its saved file, or empty.
	Replay string
}

// worker plays one match at a time, and keeps its game's memory and its last map for the next.
type worker struct {
	*Tournament
	game  infsabot.Game
	setup infsabot.Setup
}

func (w *worker) play(ctx context.Context, f fixture) (match Match, err error) {
	match.Plan = w.plan(f)
	if seed := match.Plan.Seed; w.setup.Map == nil || w.setup.Seed != seed {
		w.setup = w.mix.For(seed).Setup(w.rules, seed)
	}
	a := w.entrants[f.sides[infsabot.A]].Entrant
	b := w.entrants[f.sides[infsabot.B]].Entrant
	if w.options.SaveDir != "" && w.playable(f) {
		return w.playAndSave(ctx, match, a, b)
	}
	w.game.Reset(w.setup)
	match.Result, err = w.game.Play(ctx, a.Player, b.Player)
	return match, err
}

func (w *worker) playAndSave(ctx context.Context, match Match, a, b record.Entrant) (Match, error) {
	recording, err := record.Start(ctx, w.setup, match.Plan.Map, a, b)
	if err != nil {
		return match, err
	}
	err = recording.Wait()
	if err != nil {
		return match, err
	}
	match.Result = recording.Result()
	match.Replay, err = replay.Library{Folder: w.options.SaveDir}.Save(recording.Replay())
	return match, err
}

// playable reports whether both bots of a fixture loaded, so that there is a game to see.
func (t *Tournament) playable(f fixture) bool {
	return t.entrants[f.sides[infsabot.A]].loadError == "" && t.entrants[f.sides[infsabot.B]].loadError == ""
}
