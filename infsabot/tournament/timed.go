package tournament

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"regolith/engine/batch"
	"regolith/engine/cache"
	"regolith/engine/rating"
	"regolith/infsabot/matches"
)

// dealer hands out the matches of a tournament with a time limit, the most telling first.
type dealer struct {
	*Tournament
	each func(matches.Match) error

	// dealing guards what follows, and is taken before the Tournament's lock. ended wakes those who wait for a match.
	dealing  sync.Mutex
	ended    *sync.Cond
	picker   *rating.Picker
	courses  []course // by pair
	underWay int
}

// course is the order in which a pair plays its matches: every map from one side, and then from the other.
// Each pair starts at a map of its own, so that a few matches of each are spread over many maps.
type course struct {
	firstMap, firstSide int
	// dealt counts the matches that have been handed out or passed over, and underWay those that have not ended.
	dealt, underWay int
}

// playMostTelling plays the matches that bear on the ranking. What the cache has is counted first.
func (t *Tournament) playMostTelling(ctx context.Context, each func(matches.Match) error) error {
	d := &dealer{Tournament: t, each: each, picker: rating.NewPicker(t.schedule.field)}
	d.ended = sync.NewCond(&d.dealing)
	for _, pair := range t.schedule.field.Pairs {
		// The start follows from the bots' contents, so it is the same when others come or go.
		lot := cache.KeyOf(t.bots[pair[0]].ID, t.bots[pair[1]].ID)
		d.courses = append(
			d.courses,
			course{firstMap: int(binary.LittleEndian.Uint32(lot[:])>>1) % t.schedule.maps, firstSide: int(lot[4] % 2)},
		)
	}
	if err := d.countKept(ctx); err != nil {
		return err
	}
	jobs := batch.Jobs(t.options.Jobs)
	return batch.Run(ctx, jobs, jobs,
		func(ctx context.Context, _, _ int) (struct{}, error) { return struct{}{}, d.work(ctx) },
		func(int, struct{}) error { return nil })
}

func (d *dealer) countKept(ctx context.Context) error {
	for _, number := range slices.Sorted(d.kept()) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		pair, telling := d.schedule.pairOf(d.schedule.slot(number))
		match, ok := d.umpire.Recall(d.fixture(number))
		// Only the first map can show that a match is repeated, so on one map the others wait their turn.
		if !ok || !telling || d.oneMap && d.schedule.mapOf(number) > 0 {
			continue
		}
		d.picker.Begin(pair)
		if err := d.count(pair, number, match); err != nil {
			return err
		}
	}
	return nil
}

func (d *dealer) work(ctx context.Context) error {
	worker := d.umpire.NewWorker()
	for ctx.Err() == nil {
		pair, number, ok := d.deal(ctx)
		if !ok {
			break
		}
		match, err := worker.Play(ctx, d.fixture(number))
		d.dealing.Lock()
		if err == nil {
			err = d.count(pair, number, match)
		}
		d.courses[pair].underWay--
		d.underWay--
		d.ended.Broadcast()
		d.dealing.Unlock()
		if err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (d *dealer) count(pair, number int, match matches.Match) error {
	match = d.accept(number, match)
	if !match.Walkover {
		d.picker.End(pair, d.tally.firstsPoints(number))
	}
	return d.each(match)
}

// deal returns the next match to play, or false when there are no more.
func (d *dealer) deal(ctx context.Context) (pair, number int, ok bool) {
	d.dealing.Lock()
	defer d.dealing.Unlock()
	for ctx.Err() == nil {
		pair, ok = d.picker.Best(d.prices())
		if !ok && d.underWay == 0 {
			break
		}
		if !ok {
			d.ended.Wait()
			continue
		}
		if number, ok := d.advance(pair); ok {
			d.picker.Begin(pair)
			d.courses[pair].underWay++
			d.underWay++
			return pair, number, true
		}
	}
	return 0, 0, false
}

// prices returns what another match of each pair costs, or 0 if it can't be played now. It grows only
// slowly with the time, so that a slow bot gets fewer matches but quick ones don't crowd out the rest.
func (d *dealer) prices() func(pair int) float64 {
	costs, _ := d.umpire.Costs(d.bots)
	out := make([]bool, len(d.bots))
	var sum time.Duration
	for i, bot := range d.bots {
		out[i] = bot.Out()
		sum += costs[i]
	}
	const negligible = time.Second / 4
	usual := negligible + 2*sum/time.Duration(len(costs))
	return func(pair int) float64 {
		bots, c := d.schedule.field.Pairs[pair], d.courses[pair]
		// On one map, a pair's first two matches show whether any more are needed.
		waiting := d.oneMap && c.dealt == 2 && c.underWay > 0
		if out[bots[0]] || out[bots[1]] || waiting || c.dealt == 2*d.schedule.maps {
			return 0
		}
		return math.Sqrt(float64(costs[bots[0]] + costs[bots[1]] + usual))
	}
}

// advance returns the next match on a pair's course that is left to play.
func (d *dealer) advance(pair int) (int, bool) {
	c, maps := &d.courses[pair], d.schedule.maps
	for c.dealt < 2*maps {
		// The side changes at every second map, since the kind of map changes at each.
		step, lap := c.dealt%maps, c.dealt/maps
		board, side := (c.firstMap+step)%maps, (c.firstSide+step/2+lap)%2
		if d.oneMap {
			board, side = c.dealt/2, c.dealt%2
		}
		c.dealt++
		if number := d.schedule.number(board, slotsOf(pair)[side]); d.tally.isLeft(number) {
			return number, true
		}
	}
	return 0, false
}
