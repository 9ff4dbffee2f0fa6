package versus

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"regolith/engine/batch"
	"regolith/engine/stats"
)

// leastMaps are played however much work they are, since fewer could show only the plainest difference.
const leastMaps = 30

// Comparison is to be Run once. Its other methods may be called meanwhile.
type Comparison struct {
	options Options
	field   Field
	test    stats.Running

	mu    sync.Mutex
	tally tally
	// judged holds the margins as of the last whole round, and lean what the test made of them.
	judged  stats.Sample
	lean    float64
	verdict Verdict
	ending  Ending
}

// Begin returns the comparison of two versions on a field.
func Begin(options Options, field Field) *Comparison {
	return &Comparison{
		options: options, field: field, tally: newTally(field), verdict: Unclear,
		test: stats.Running{Bound: field.Bound, Doubt: stats.Doubt / float64(max(options.Among, 1))},
	}
}

// ErrTimeUp makes Run give up as if the maps had run out, when it is the cause of the context's end.
var ErrTimeUp = errors.New("the time is up")

var errAnswered = errors.New("the comparison has its answer")

// Run plays until there is an answer. each, unless nil, gets a row for every map, in order.
// If ctx ends, Run returns its cause, and the Report holds what is known.
func (c *Comparison) Run(ctx context.Context, each func(Row) error) error {
	if c.field.SameCode {
		c.end(SameCode)
		return nil
	}
	err := c.field.Play(ctx, func(pair Pair) error {
		answered := c.take(pair)
		if each != nil {
			if err := each(c.rowOf(pair)); err != nil {
				return err
			}
		}
		if answered {
			return errAnswered
		}
		return nil
	})
	if err != nil && !errors.Is(err, errAnswered) && !errors.Is(err, ErrTimeUp) {
		c.end(Stopped)
		return err
	}
	c.end(Spent)
	return nil
}

// end gives the reason for the end, unless there is one already.
func (c *Comparison) end(ending Ending) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.ending != Playing:
	case ending == Spent && c.tally.alike && c.tally.maps > 0:
		c.ending = Alike
	default:
		c.ending = ending
	}
}

// take counts a pair, and reports whether that is enough.
func (c *Comparison) take(pair Pair) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tally.add(pair)
	newOut, oldOut := pair.Games[New].Forfeits != "", pair.Games[Old].Forfeits != ""
	switch {
	case newOut && oldOut:
		c.ending = Forfeit
	case newOut:
		c.verdict, c.ending = Worse, Forfeit
	case oldOut:
		c.verdict, c.ending = Better, Forfeit
	case c.due():
		c.judged = slices.Clone(c.tally.margins)
		c.lean = c.test.Lean(c.judged)
		c.verdict, c.ending = c.judge()
	}
	return c.ending != Playing
}

// due reports whether to ask the test. That is only when every opponent has been played equally often,
// and ever more seldom, since asking costs more than a quick game.
func (c *Comparison) due() bool {
	const growth = 50
	maps, judged := c.tally.maps, c.judged.Size()
	return maps%max(len(c.field.Opponents), 1) == 0 && (maps-judged > judged/growth || maps == c.field.Maps)
}

func (c *Comparison) judge() (Verdict, Ending) {
	t, mean := &c.tally, c.judged.Mean()
	patient := c.options.Maps > 0
	exact := t.seedless && t.maps == c.field.Cycle
	switch {
	case t.alike && (exact || t.maps >= c.field.AlikeAfter && !patient):
		return Unclear, Alike
	case exact && !t.outcomesDeny(mean):
		return verdictOf(mean), Exact
	case exact:
		return Unclear, Exact
	case math.Abs(c.lean) == 1 && !t.outcomesDeny(mean):
		return verdictOf(mean), Clear
	case c.field.Work > 0 && t.work >= c.field.Work && t.maps >= leastMaps && !patient:
		return Unclear, Spent
	}
	return Unclear, Playing
}

func verdictOf(mean float64) Verdict {
	switch {
	case mean > 0:
		return Better
	case mean < 0:
		return Worse
	}
	return Unclear
}

// Progress returns how near the end is: by the evidence, or else by the work that is worth doing.
func (c *Comparison) Progress() batch.Progress {
	c.mu.Lock()
	defer c.mu.Unlock()
	share := max(math.Abs(c.lean), float64(c.tally.maps)/float64(c.field.Maps))
	if c.field.Work > 0 && c.options.Maps == 0 {
		share = max(share, min(float64(c.tally.work)/float64(c.field.Work), float64(c.tally.maps)/leastMaps))
	}
	return batch.Progress{Done: c.tally.maps, Share: min(share, 1)}
}
