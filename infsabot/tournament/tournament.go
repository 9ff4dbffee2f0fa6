// Package tournament plays a round robin of Infsabot bots on seeded maps, each
// from both sides, and rates them. Given a time limit, it plays first the
// matches that tell the most.
package tournament

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"sync"
	"time"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/infsabot"
	"regolith/infsabot/matches"
)

// DefaultMaps is how many maps to offer a user who names no number.
const DefaultMaps = 10

// timedMaps is how many maps a time limit has to choose from, unless the user names a number.
const timedMaps = 1000

// The limits of one tournament.
const (
	MaxBots    = 200
	MaxMaps    = 100_000
	MaxMatches = 10_000_000
)

// Options is a tournament as a user asks for it.
type Options struct {
	// Bots holds built-in names, files and folders. Copies of one bot each get a row, and share their matches.
	Bots []string
	// Focus, unless empty, is the one bot whose matches are played. It need not be among Bots.
	Focus string
	// Maps is how many seeds are played, from Seed upward. With a Time, 0 means plenty.
	Maps int
	Seed uint64
	// Time, unless 0, is the longest that Run plays. It has settled matches stopped early, unless PlayOut is set.
	Time    time.Duration
	PlayOut bool
	matches.Terms
}

// Tournament is a round robin, to be Run once. Its other methods may be called meanwhile.
type Tournament struct {
	options  Options
	umpire   *matches.Umpire
	entrants []entrant
	// bots has one of each, however many entrants are copies of it.
	bots     []*matches.Bot
	schedule schedule
	// oneMap is set if every seed gives the same map, so that a match may repeat an earlier one.
	oneMap bool

	mu     sync.Mutex
	tally  tally
	began  time.Time
	timeUp bool
}

// New checks the options and loads the bots. A file that doesn't load is no
// error: it is reported in its row, and loses its games.
func New(ctx context.Context, options Options) (*Tournament, error) {
	plenty := options.Maps == 0 && options.Time > 0
	if plenty {
		options.Maps = int(min(timedMaps, engine.MaxSeed-min(options.Seed, engine.MaxSeed)+1))
	}
	if err := options.check(); err != nil {
		return nil, err
	}
	options.EndSettled = options.Time > 0 && !options.PlayOut
	umpire, err := matches.NewUmpire(options.Terms)
	if err != nil {
		return nil, err
	}
	t := &Tournament{options: options, umpire: umpire, oneMap: umpire.OneMap(options.Seed, options.Maps)}
	t.entrants, t.bots, err = enter(ctx, umpire, options)
	if err != nil {
		return nil, err
	}
	t.schedule = newSchedule(t.entrants, options.Maps)
	if plenty {
		t.schedule.maps = min(t.schedule.maps, MaxMatches/len(t.schedule.round))
	}
	if total := t.schedule.total(); total > MaxMatches {
		return nil, fmt.Errorf("%d bots on %d maps make %d matches, and the most is %d", len(t.entrants), options.Maps, total, MaxMatches)
	}
	t.tally = newTally(t.schedule, len(t.bots))
	for number := range t.kept() {
		t.tally.toPlay[t.schedule.slot(number)]--
	}
	return t, nil
}

// NewUnhurried is New, but plays every match out if they should all fit in the time.
func NewUnhurried(ctx context.Context, options Options) (*Tournament, error) {
	whole := options
	whole.PlayOut = true
	t, err := New(ctx, whole)
	if err != nil || t.Forecast().Fits() {
		return t, err
	}
	t.umpire.Close()
	return New(ctx, options)
}

func (o Options) check() error {
	switch {
	case o.Maps < 1 || o.Maps > MaxMaps:
		return fmt.Errorf("the number of maps must be from 1 to %d, not %d", MaxMaps, o.Maps)
	case o.Seed > engine.MaxSeed-uint64(o.Maps-1):
		return fmt.Errorf("%d maps from seed %d would pass the largest seed, %d", o.Maps, o.Seed, uint64(engine.MaxSeed))
	case o.Time < 0:
		return errors.New("the time can't be negative")
	}
	return nil
}

var errTimeUp = errors.New("the time is up")

// Run plays the matches. rows, unless nil, gets them one at a time: map by map
// whatever the number of jobs, unless there is a time limit. If ctx ends, Run
// returns its cause, and the Table holds what had finished.
func (t *Tournament) Run(ctx context.Context, rows func(Row) error) error {
	defer t.umpire.Close()
	all, err := infsabot.Settings().Complete(t.options.Settings)
	if err != nil {
		return err
	}
	changed := strings.Join(infsabot.Settings().Changed(all), " ")
	each := func(match matches.Match) error {
		if rows == nil {
			return nil
		}
		return rows(rowOf(match, changed))
	}
	t.mu.Lock()
	t.began = time.Now()
	t.mu.Unlock()
	if t.options.Time == 0 {
		return t.playInOrder(ctx, each)
	}
	timed, cancel := context.WithTimeoutCause(ctx, t.options.Time, errTimeUp)
	defer cancel()
	err = t.playMostTelling(timed, each)
	if err == nil {
		// What is left tells nothing of the ranking: forfeits, and a bot against its copy.
		err = t.playInOrder(timed, each)
	}
	if errors.Is(err, errTimeUp) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.timeUp = true
		return nil
	}
	return err
}

// playInOrder plays the matches that are left, map by map.
func (t *Tournament) playInOrder(ctx context.Context, each func(matches.Match) error) error {
	first := 0
	if t.oneMap {
		// The first map shows which matches the others would only repeat.
		first = len(t.schedule.round)
		if err := t.playRange(ctx, 0, first, each); err != nil {
			return err
		}
	}
	return t.playRange(ctx, first, t.schedule.total(), each)
}

func (t *Tournament) playRange(ctx context.Context, first, end int, each func(matches.Match) error) error {
	t.mu.Lock()
	var numbers []int32
	for number := first; number < end; number++ {
		if t.tally.isLeft(number) {
			numbers = append(numbers, int32(number))
		}
	}
	t.mu.Unlock()
	workers := make([]*matches.Worker, batch.Jobs(t.options.Jobs))
	return batch.Run(ctx, len(numbers), t.options.Jobs,
		func(ctx context.Context, w, i int) (matches.Match, error) {
			if workers[w] == nil {
				workers[w] = t.umpire.NewWorker()
			}
			return workers[w].Play(ctx, t.fixture(int(numbers[i])))
		},
		func(i int, match matches.Match) error { return each(t.accept(int(numbers[i]), match)) })
}

// accept counts a match, and returns it as it counted.
func (t *Tournament) accept(number int, match matches.Match) matches.Match {
	t.mu.Lock()
	defer t.mu.Unlock()
	match = t.umpire.Accept(t.fixture(number), match)
	t.tally.add(number, match, t.oneMap)
	return match
}

func (t *Tournament) fixture(number int) matches.Fixture {
	sides := t.schedule.round[t.schedule.slot(number)].sides
	return matches.Fixture{
		Bots: [2]*matches.Bot{t.bots[sides[0]], t.bots[sides[1]]},
		Seed: t.options.Seed + uint64(t.schedule.mapOf(number)),
	}
}

// kept yields the numbers of the matches that the cache has, in no order.
func (t *Tournament) kept() iter.Seq[int] {
	return func(yield func(int) bool) {
		for slot := range t.schedule.round {
			for seed := range t.umpire.Kept(t.fixture(slot).Bots) {
				// A seed below the first wraps around to a large number.
				if board := seed - t.options.Seed; board < uint64(t.schedule.maps) && !yield(t.schedule.number(int(board), slot)) {
					return
				}
			}
		}
	}
}
