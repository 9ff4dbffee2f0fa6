package lab

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"regolith/engine/batch"
	"regolith/engine/words"
	"regolith/rover"
)

// Run plays the runs, seed by seed. each, unless nil, gets them one at a time
// in that order, whatever the number of jobs. If ctx ends, Run returns its
// cause, and the Table holds what had finished.
func (l *Lab) Run(ctx context.Context, each func(Trial) error) error {
	rest := stage{bots: l.playing, seed: l.options.Seed, runs: l.options.Runs}
	var err error
	if l.oneMap {
		// The first seed shows which bots the others would only repeat.
		err = l.runStage(ctx, stage{bots: l.playing, seed: l.options.Seed, runs: 1}, each)
		varied := slices.DeleteFunc(slices.Clone(l.playing), func(b *bot) bool { return b.repeats })
		rest = stage{bots: varied, seed: l.options.Seed + 1, runs: l.options.Runs - 1}
	}
	if err == nil {
		err = l.runStage(ctx, rest, each)
	}
	return cmp.Or(err, l.allFailed(), l.saveWorst(ctx))
}

// stage is some bots' runs on so many seeds, from one upward.
type stage struct {
	bots []*bot
	seed uint64
	runs int
}

// place returns the index of the bot and the seed of a run, by its number in the stage.
func (s stage) place(number int) (index int, seed uint64) {
	return number % len(s.bots), s.seed + uint64(number/len(s.bots))
}

func (l *Lab) runStage(ctx context.Context, s stage, each func(Trial) error) error {
	benches := make([]*bench, batch.Jobs(l.options.Jobs))
	return batch.Run(ctx, s.runs*len(s.bots), l.options.Jobs,
		func(ctx context.Context, worker, number int) (attempt, error) {
			if benches[worker] == nil {
				benches[worker] = &bench{maps: l.maps, players: make([]rover.Player, len(s.bots))}
			}
			return benches[worker].play(ctx, s, number)
		},
		func(number int, a attempt) error {
			index, seed := s.place(number)
			a = l.count(s.bots[index], seed, a)
			if each == nil || a.failure != nil {
				return nil
			}
			for _, name := range s.bots[index].names {
				err := each(Trial{
					Bot: name, Seed: seed, Transmitted: a.Transmitted, Turns: a.Turn, Power: a.Power, Moves: a.Moves,
					Hopper: a.Hopper, Processed: a.Processed, End: a.End.String(), Fault: a.Fault,
				})
				if err != nil {
					return err
				}
			}
			return nil
		})
}

// attempt is the result of a run, or why it could not be played.
type attempt struct {
	rover.Result
	failure error
	// seedless is set if every seed gives this very run on its map. forfeited is set if it wasn't played.
	seedless, forfeited bool
	// took is 0 for a run that wasn't timed.
	took time.Duration
}

var errBroken = errors.New("the bot could not be started")

// bench is the memory that one worker reuses from run to run.
type bench struct {
	maps    *rover.MapSource
	game    rover.Game
	ground  rover.Map
	setup   rover.Setup
	players []rover.Player
}

func (b *bench) play(ctx context.Context, s stage, number int) (attempt, error) {
	index, seed := s.place(number)
	bot := s.bots[index]
	if bot.broken.Load() || bot.strikes.Out() {
		return attempt{failure: errBroken}, nil
	}
	// The quickest runs are too short to spare two looks at the clock each.
	const timeEvery = 16
	var began time.Time
	if (seed-s.seed)%timeEvery == 0 {
		began = time.Now()
	}
	if b.setup.Map == nil || b.setup.Seed != seed {
		b.setup = b.maps.SetupIn(&b.ground, seed)
	}
	if b.players[index] == nil {
		b.players[index] = bot.NewPlayer()
	}
	guarded := ctx
	if bot.Source.Path != "" { // Only a bot from a file can fault for time or memory.
		var release func()
		guarded, release = bot.strikes.Guard(ctx)
		defer release()
	}
	b.game.Reset(b.setup)
	err := b.game.Play(guarded, b.players[index])
	if err != nil && ctx.Err() != nil {
		return attempt{}, err
	}
	a := attempt{Result: b.game.Result(), failure: err}
	a.seedless = !b.game.DrewRandom() && a.Overrun == 0
	if !began.IsZero() {
		a.took = time.Since(began)
	}
	return a, nil
}

// count adds a run to the figures, and returns it as it counted: a bot that is out forfeits, however the run went.
func (l *Lab) count(b *bot, seed uint64, a attempt) attempt {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.played++
	if b.strikes.Out() {
		a = attempt{Result: rover.Result{End: rover.Faulted, Fault: words.Name(b.Name) + " " + b.strikes.Reason("run")}, forfeited: true}
	}
	if a.failure != nil {
		b.failure = cmp.Or(b.failure, a.failure)
		b.broken.Store(true)
		return a
	}
	b.strikes.Note(a.Overrun)
	b.tally.add(seed, a)
	b.repeats = l.oneMap && a.seedless && seed == l.options.Seed && l.options.Runs > 1
	if l.compared != nil {
		// A cancelled batch may have finished only one run of a seed.
		first, firstPlayed := l.compared[0].scoreOn(seed)
		second, secondPlayed := l.compared[1].scoreOn(seed)
		if firstPlayed && secondPlayed {
			l.differences.add(first-second, seed)
		}
	}
	return a
}

// scoreOn returns the bot's score on a seed, if its latest run tells that.
func (b *bot) scoreOn(seed uint64) (int, bool) {
	return b.tally.lastScore, b.tally.runs > 0 && (b.repeats || b.tally.lastSeed == seed)
}
