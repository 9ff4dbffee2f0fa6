// Package lab plays rover bots on the same seeds, on all cores, and sums up their scores.
package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/settings"
	"regolith/engine/words"
	"regolith/rover"
	"regolith/rover/record"
	"regolith/rover/roster"
)

// The limits of one batch.
const (
	MaxBots = 1000
	MaxRuns = 1_000_000_000
)

// DefaultRuns is how many runs to offer a user who names no number.
const DefaultRuns = 1000

// Options is a batch as a user asks for it.
type Options struct {
	// Bots holds built-in names, files and folders.
	Bots []string
	// Map is a generator's name or a path. Empty means the default.
	Map string
	// Runs is how many seeds each bot plays, from Seed upward.
	Runs     int
	Seed     uint64
	Settings settings.Values
	// Jobs is how many runs are played at once; 0 means one for each core.
	Jobs int
	// SaveDir, unless empty, is the folder that gets a replay of each bot's worst run.
	SaveDir string
}

// Trial is one finished run.
type Trial struct {
	// Bot is as typed.
	Bot  string
	Seed uint64
	rover.Result
}

// Lab is a batch, to be Run once. Its other methods may be called meanwhile.
type Lab struct {
	options  Options
	maps     *rover.MapSource
	entrants []*entrant
	// playing holds the entrants that loaded.
	playing []*entrant
	played  atomic.Int64

	mu   sync.Mutex // guards the entrants' figures, and pairs
	pair pairing
}

// entrant is a bot and how it has done so far.
type entrant struct {
	record.Entrant
	typed, label string
	// broken is set once the bot has failed to start a run, so that it isn't tried again.
	broken atomic.Bool

	failure error
	tally   tally
	replay  string
}

// New checks the options and loads the bots. A file that doesn't load is
// reported in its row, and is an error only if no bot is left to play.
func New(ctx context.Context, options Options) (*Lab, error) {
	names, err := roster.Expand(options.Bots)
	err = cmp.Or(err, options.check(len(names)))
	if err != nil {
		return nil, err
	}
	l := &Lab{options: options}
	l.maps, err = rover.LoadPlan(engine.Plan{Map: options.Map, Settings: options.Settings})
	if err != nil {
		return nil, err
	}
	for i, label := range words.Names(names) {
		name := names[i]
		e := &entrant{typed: name, label: label}
		e.Entrant, e.failure = roster.Load(name)
		if e.failure == nil {
			l.playing = append(l.playing, e)
		} else if !files.LooksLikePath(name) {
			return nil, e.failure
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		l.entrants = append(l.entrants, e)
	}
	if err := l.allFailed(); err != nil {
		return nil, err
	}
	if options.SaveDir != "" {
		if err := os.MkdirAll(options.SaveDir, 0o777); err != nil {
			return nil, files.Problem("create", options.SaveDir, err)
		}
	}
	return l, nil
}

func (o Options) check(bots int) error {
	switch {
	case bots < 1 || bots > MaxBots:
		return fmt.Errorf("a batch takes from 1 to %d bots, not %d", MaxBots, bots)
	case o.Runs < 1 || o.Runs > MaxRuns:
		return fmt.Errorf("the number of runs must be from 1 to %d, not %d", MaxRuns, o.Runs)
	case o.Seed > engine.MaxSeed-uint64(o.Runs-1):
		return fmt.Errorf("%d runs from seed %d would pass the largest seed, %d", o.Runs, o.Seed, uint64(engine.MaxSeed))
	}
	return nil
}

// allFailed returns why no bot can play, or nil if one can.
func (l *Lab) allFailed() error {
	var failures []error
	for _, e := range l.entrants {
		if e.failure == nil {
			return nil
		}
		failures = append(failures, e.failure)
	}
	return errors.Join(failures...)
}

// Progress returns how many runs have finished, and how many there are. It costs nothing.
func (l *Lab) Progress() (played, total int) {
	return int(l.played.Load()), l.options.Runs * len(l.playing)
}

// Plan returns the plan that plays one of the batch's runs again.
func (l *Lab) Plan(bot string, seed uint64) engine.Plan {
	return engine.Plan{Arena: engine.Rover, Bots: []string{bot}, Map: l.maps.Name(), Seed: seed, Settings: l.options.Settings}
}

// Run plays the runs, seed by seed. each, unless nil, gets them one at a time
// in that order, whatever the number of jobs. If ctx ends, Run returns its
// cause, and the Table holds what had finished.
func (l *Lab) Run(ctx context.Context, each func(Trial) error) error {
	benches := make([]*bench, batch.Jobs(l.options.Jobs))
	_, total := l.Progress()
	err := batch.Run(ctx, total, l.options.Jobs,
		func(ctx context.Context, worker, number int) (attempt, error) {
			if benches[worker] == nil {
				benches[worker] = &bench{players: make([]rover.Player, len(l.playing))}
			}
			return l.play(ctx, benches[worker], number)
		},
		func(number int, a attempt) error {
			bot, seed := l.place(number)
			l.count(bot, seed, a)
			if each == nil || a.failure != nil {
				return nil
			}
			return each(Trial{Bot: l.playing[bot].typed, Seed: seed, Result: a.Result})
		})
	return cmp.Or(err, l.allFailed(), l.saveWorst(ctx))
}

// place returns the bot and the seed of a run, by its number in the batch.
func (l *Lab) place(number int) (bot int, seed uint64) {
	return number % len(l.playing), l.options.Seed + uint64(number/len(l.playing))
}

// attempt is the result of a run, or why it could not be played.
type attempt struct {
	rover.Result
	failure error
}

var errBroken = errors.New("the bot could not be started")

// bench is the memory that one worker reuses from run to run.
type bench struct {
	game    rover.Game
	ground  rover.Map
	setup   rover.Setup
	players []rover.Player
}

func (l *Lab) play(ctx context.Context, b *bench, number int) (attempt, error) {
	bot, seed := l.place(number)
	e := l.playing[bot]
	if e.broken.Load() {
		return attempt{failure: errBroken}, nil
	}
	if b.setup.Map == nil || b.setup.Seed != seed {
		b.setup = l.maps.SetupIn(&b.ground, seed)
	}
	if b.players[bot] == nil {
		b.players[bot] = e.NewPlayer()
	}
	b.game.Reset(b.setup)
	err := b.game.Play(ctx, b.players[bot])
	if err != nil && ctx.Err() != nil {
		return attempt{}, err
	}
	return attempt{Result: b.game.Result(), failure: err}, nil
}

func (l *Lab) count(bot int, seed uint64, a attempt) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.played.Add(1)
	e := l.playing[bot]
	if a.failure != nil {
		e.failure = cmp.Or(e.failure, a.failure)
		e.broken.Store(true)
		return
	}
	e.tally.add(seed, a.Result)
	if len(l.playing) == 2 {
		l.pair.add(bot, seed, a.Transmitted)
	}
}
