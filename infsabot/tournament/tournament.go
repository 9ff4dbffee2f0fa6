// Package tournament plays a round robin of Infsabot bots on seeded maps, each
// from both sides, and rates them.
package tournament

import (
	"context"
	"fmt"
	"maps"
	"sync"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/settings"
	"regolith/infsabot"
)

// DefaultMaps is how many maps to offer a user who names no number.
const DefaultMaps = 10

// The limits of one tournament.
const (
	MaxBots    = 200
	MaxMaps    = 100_000
	MaxMatches = 10_000_000
)

// Options is a tournament as a user asks for it.
type Options struct {
	// Bots holds built-in names, files and folders. One that is named twice plays twice.
	Bots []string
	// Map is a generator's name or a path. Empty means scatter for odd seeds and veins for even ones.
	Map string
	// Maps is how many seeds are played, from Seed upward.
	Maps     int
	Seed     uint64
	Settings settings.Values
	// Jobs is how many matches are played at once; 0 means one for each core.
	Jobs int
	// SaveDir, unless empty, is the folder that gets a replay of every match.
	SaveDir string
}

// Tournament is a round robin, to be Run once. Its other methods may be called meanwhile.
type Tournament struct {
	options  Options
	entrants []entrant
	schedule schedule
	rules    infsabot.Rules
	mix      infsabot.Mix

	mu    sync.Mutex
	tally tally
}

// New checks the options and loads the bots. A file that doesn't load is no
// error: it is reported in its row, and loses its games.
func New(ctx context.Context, options Options) (*Tournament, error) {
	if options.Maps < 1 || options.Maps > MaxMaps {
		return nil, fmt.Errorf("the number of maps must be from 1 to %d, not %d", MaxMaps, options.Maps)
	}
	if options.Seed > engine.MaxSeed-uint64(options.Maps-1) {
		return nil, fmt.Errorf("%d maps from seed %d would pass the largest seed, %d", options.Maps, options.Seed, uint64(engine.MaxSeed))
	}
	options.Settings = maps.Clone(options.Settings)
	rules, err := infsabot.Settings().Rules(options.Settings)
	if err != nil {
		return nil, err
	}
	t := &Tournament{options: options, rules: rules}
	t.mix, err = infsabot.LoadMix(options.Map)
	if err != nil {
		return nil, err
	}
	t.entrants, err = enter(ctx, options.Bots)
	if err != nil {
		return nil, err
	}
	t.schedule = schedule{bots: len(t.entrants), maps: options.Maps}
	if total := t.schedule.total(); total > MaxMatches {
		return nil, fmt.Errorf("%d bots on %d maps make %d matches, and the most is %d", len(t.entrants), options.Maps, total, MaxMatches)
	}
	t.tally.troubles = make([]Trouble, len(t.entrants))
	return t, nil
}

// Progress returns how many matches have finished, and how many there are. It costs nothing.
func (t *Tournament) Progress() (played, total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.tally.played, t.schedule.total()
}

// Run plays the matches, map by map. each, unless nil, gets them one at a time
// in that order, whatever the number of jobs. If ctx ends, Run returns its
// cause, and the Table holds what had finished.
func (t *Tournament) Run(ctx context.Context, each func(Match) error) error {
	workers := make([]*worker, batch.Jobs(t.options.Jobs))
	return batch.Run(ctx, t.schedule.total(), t.options.Jobs,
		func(ctx context.Context, w, number int) (Match, error) {
			if workers[w] == nil { // Made here, its memory lies apart from that of the other cores.
				workers[w] = &worker{Tournament: t}
			}
			return workers[w].play(ctx, t.schedule.fixture(number))
		},
		func(number int, match Match) error {
			t.mu.Lock()
			t.tally.add(number, t.schedule.fixture(number), match)
			t.mu.Unlock()
			if each == nil {
				return nil
			}
			return each(match)
		})
}

// plan returns what a user would ask for to see a fixture alone.
func (t *Tournament) plan(f fixture) engine.Plan {
	seed := t.options.Seed + uint64(f.round)
	return engine.Plan{
		Arena: engine.Infsabot, Bots: []string{t.entrants[f.sides[infsabot.A]].Name, t.entrants[f.sides[infsabot.B]].Name},
		Map: t.mix.For(seed).Name, Seed: seed, Settings: t.options.Settings,
	}
}
