// Package lab plays rover bots on the same seeds, on all cores, and sums up their scores.
package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/settings"
	"regolith/engine/versions"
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
	// Saver makes those replays.
	Saver versions.Saver
}

// Trial is one finished run, as CSV and JSON show it. Power, Moves, Hopper and Processed are what was left.
type Trial struct {
	// Bot is as typed.
	Bot         string `json:"bot"`
	Seed        uint64 `json:"seed"`
	Transmitted int    `json:"transmitted"`
	Turns       int    `json:"turns"`
	Power       int    `json:"power"`
	Moves       int    `json:"moves"`
	Hopper      int    `json:"hopper"`
	Processed   int    `json:"processed"`
	End         string `json:"end"`
	Fault       string `json:"fault"`
}

// Lab is a batch, to be Run once. Its other methods may be called meanwhile.
type Lab struct {
	options  Options
	maps     *rover.MapSource
	entrants []entrant
	// playing has one of each bot that loaded. If exactly two entrants did, they are compared.
	playing  []*bot
	compared []entrant
	// oneMap is set if every seed gives the same map, so that a run may repeat the first.
	oneMap bool

	mu          sync.Mutex // guards the bots' figures, and what follows
	played      int
	differences counts
}

// entrant is a row of the table.
type entrant struct {
	*bot
	typed, label string
	// copyOf is the label of an earlier entrant with the same bot, or empty.
	copyOf string
}

// bot is one that some entrants share, and how it has done so far.
type bot struct {
	record.Entrant
	// names has those of its entrants, as typed.
	names []string
	// broken is set once the bot has failed to start a run, so that it isn't tried again.
	broken  atomic.Bool
	strikes *batch.Strikes

	failure error
	tally   tally
	// repeats is set if every seed would give its first run again.
	repeats bool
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
	l.oneMap = drawsOneMap(l.maps, options)
	if err := l.enter(ctx, names); err != nil {
		return nil, err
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

func (l *Lab) enter(ctx context.Context, names []string) error {
	firstWith := map[string]entrant{}
	for i, label := range words.Names(names) {
		e := entrant{bot: &bot{strikes: batch.NewStrikes()}, typed: names[i], label: label}
		e.Entrant, e.failure = roster.Load(ctx, e.typed)
		id := batch.Identity(e.Name, e.Source)
		original, copied := firstWith[id]
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case e.failure != nil && !files.LooksLikePath(e.typed):
			return e.failure
		case e.failure != nil:
		case copied:
			e.bot = original.bot
			e.copyOf = original.label
		default:
			firstWith[id] = e
			l.playing = append(l.playing, e.bot)
		}
		e.names = append(e.names, e.typed)
		l.entrants = append(l.entrants, e)
	}
	if loaded := slices.DeleteFunc(slices.Clone(l.entrants), func(e entrant) bool { return e.failure != nil }); len(loaded) == 2 {
		l.compared = loaded
	}
	return nil
}

// drawsOneMap reports whether every seed gives the same map, as a file does, or ground that is all smooth.
func drawsOneMap(maps *rover.MapSource, options Options) bool {
	// Even a tiny map with one rough tile in a hundred differs within so many seeds.
	const enoughTiles = 20_000
	first := maps.Setup(options.Seed).Map
	for later := 1; later < options.Runs && (later-1)*len(first.Cells) < enoughTiles; later++ {
		if other := maps.Setup(options.Seed + uint64(later)).Map; other.Start != first.Start || !slices.Equal(other.Cells, first.Cells) {
			return false
		}
	}
	return true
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

// Progress returns how far Run has got. It is quick.
func (l *Lab) Progress() batch.Progress {
	l.mu.Lock()
	defer l.mu.Unlock()
	progress := batch.Progress{Done: l.played, Total: l.total()}
	progress.Share = float64(progress.Done) / float64(progress.Total)
	left := make([]time.Duration, len(l.playing))
	for i, b := range l.playing {
		if !b.repeats && !b.strikes.Out() && b.failure == nil {
			left[i] = b.tally.timeFor(l.options.Runs-b.tally.runs) / time.Duration(batch.Cores(l.options.Jobs))
			progress.Left += left[i]
		}
	}
	if slowest, ok := batch.Slowest(left); ok {
		progress.Slowest = words.Name(l.playing[slowest].Name)
	}
	return progress
}

// total returns how many runs there are, as far as is known.
func (l *Lab) total() int {
	total := 0
	for _, b := range l.playing {
		total += l.options.Runs - l.repeatsOf(b)
	}
	return total
}

// repeatsOf returns how many of a bot's runs are left out, since they would repeat its first.
func (l *Lab) repeatsOf(b *bot) int {
	if b.repeats {
		return l.options.Runs - 1
	}
	return 0
}
