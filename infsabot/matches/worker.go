package matches

import (
	"context"
	"time"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/infsabot"
	"regolith/infsabot/chance"
	"regolith/infsabot/record"
)

// Worker plays one match at a time, and keeps its game's memory and its last map for the next.
type Worker struct {
	umpire *Umpire
	game   infsabot.Game
	setup  infsabot.Setup
}

// NewWorker returns a Worker. Made on the goroutine that uses it, its memory lies apart from that of the other cores.
func (u *Umpire) NewWorker() *Worker { return &Worker{umpire: u} }

// Play returns the match of a fixture, for the Umpire to Accept. It plays only if it must.
func (w *Worker) Play(ctx context.Context, f Fixture) (Match, error) {
	u := w.umpire
	if f.out() {
		return u.walkover(f), nil
	}
	if match, ok := u.Recall(f); ok {
		return match, nil
	}
	for _, bot := range f.Bots {
		guarded, release := bot.strikes.Guard(ctx)
		defer release()
		ctx = guarded
	}
	began := time.Now()
	match, err := w.play(ctx, f)
	switch {
	case err != nil && f.out():
		return u.walkover(f), nil
	case err != nil:
		return Match{}, err
	case match.Result.Overruns == [2]engine.Overrun{}:
		u.learn(f, time.Since(began))
		u.keep(f, match)
	default:
		match.Seedless = false // Such a fault may not come again.
	}
	return match, nil
}

func (w *Worker) play(ctx context.Context, f Fixture) (match Match, err error) {
	match.Plan = w.umpire.Plan(f)
	if w.setup.Map == nil || w.setup.Seed != f.Seed {
		w.setup = w.umpire.mix.For(f.Seed).Setup(w.umpire.rules, f.Seed)
	}
	var seats [2]seat
	var entrants [2]record.Entrant
	for team, bot := range f.Bots {
		seats[team].player = bot.Player
		entrants[team] = bot.Entrant
		entrants[team].Player = &seats[team]
	}
	if w.umpire.terms.SaveDir == "" {
		match.Result, err = w.playUnrecorded(ctx, entrants)
	} else {
		match.Result, match.Replay, err = w.playAndSave(ctx, match.Plan.Map, entrants)
	}
	match.Seedless = !seats[infsabot.A].drewRandom && !seats[infsabot.B].drewRandom
	return match, err
}

// playUnrecorded is the one place where a match is played for its result alone.
func (w *Worker) playUnrecorded(ctx context.Context, entrants [2]record.Entrant) (infsabot.Result, error) {
	w.game.Reset(w.setup)
	w.game.SkipMemories()
	a, b := entrants[infsabot.A].Player, entrants[infsabot.B].Player
	if w.umpire.terms.EndSettled {
		return chance.PlayUntilSettled(ctx, &w.game, a, b)
	}
	return w.game.Play(ctx, a, b)
}

func (w *Worker) playAndSave(ctx context.Context, mapName string, entrants [2]record.Entrant) (infsabot.Result, string, error) {
	recording, err := record.Start(ctx, w.setup, mapName, entrants[infsabot.A], entrants[infsabot.B])
	if err == nil {
		err = recording.Wait()
	}
	if err != nil {
		return infsabot.Result{}, "", err
	}
	path, err := replay.Library{Folder: w.umpire.terms.SaveDir}.Save(w.umpire.terms.Saver.Replay(recording))
	return recording.Result(), path, err
}
