// Package evolve breeds Infsabot strategies by typed genetic programming, judging them by real matches.
package evolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/words"
	"regolith/infsabot"
)

// DefaultTime is how long an evolution runs when it is given neither Generations nor Time.
const DefaultTime = 10 * time.Minute

// DefaultOpponents returns the bots that strategies are bred against unless others are named.
func DefaultOpponents() []string { return []string{"expander", "soldier"} }

// CheckpointExt ends the usual name of a checkpoint.
const CheckpointExt = ".checkpoint"

// Options describes an evolution. Only Out is needed.
type Options struct {
	// Out is the .strategy file that always holds the best so far.
	Out string
	// Checkpoint is the file that the evolution goes on from, if it exists. Empty means Out with CheckpointExt added.
	Checkpoint string
	// From is a strategy file to start from instead of random trees.
	From string
	// Against holds the opponents' names or paths. Empty means DefaultOpponents.
	Against []string
	// Map is a generator's name or a path. Empty means scatter and veins.
	Map      string
	Settings settings.Values
	Seed     uint64

	// Generations and Time each end the evolution, unless 0. Both count what was done before the checkpoint.
	Generations int
	Time        time.Duration
	// Jobs is how many matches are played at once; 0 means all cores. It never changes the result.
	Jobs int

	// Heading, if set, words the comment on the first line of Out, which says how it was bred.
	Heading func(options Options, generation int) string
	// Progress, if set, is called on Run's goroutine after each generation, and at once when going on from a checkpoint.
	Progress func(Progress)
	// Resumed, if set, is told that the evolution goes on from a generation in a checkpoint.
	Resumed func(generation int, checkpoint string)
	// Kept, if set, is told that Out held something of the user's, and which file has it now.
	Kept func(out, kept string)
}

// Progress is how an evolution stands after a generation.
type Progress struct {
	Generation int `json:"generation"`
	// Fitness is the best strategy's score in this generation's last matches, from 0 to 1. Level with its opponents is 0.5.
	Fitness float64 `json:"fitness"`
	// History holds the Fitness of the latest generations, oldest first, up to 10,000 of them. The receiver may keep it.
	History []float64 `json:"-"`
	// Stage names the kind of match that is being played. Fitness may drop when it changes.
	Stage string `json:"stage"`
	// Out is the file that holds the best.
	Out string `json:"-"`
	// Best is the text of Out, and Nodes is the size of its tree.
	Best    string        `json:"-"`
	Nodes   int           `json:"nodes"`
	Matches int           `json:"matches"`
	Elapsed time.Duration `json:"-"`
}

// Report is how an evolution ended.
type Report struct {
	Progress
	// Trials holds the best strategy's results against each opponent, in full matches on maps that selection never saw.
	Trials []Trial `json:"trials"`
}

// Trial is the best strategy's record against one opponent.
type Trial struct {
	Opponent string `json:"opponent"`
	Wins     int    `json:"wins"`
	Draws    int    `json:"draws"`
	Losses   int    `json:"losses"`
	// Eliminations is how many of the wins left the opponent no robot, and Ledger the sum of the strategy's accounts.
	Eliminations int             `json:"-"`
	Ledger       infsabot.Ledger `json:"-"`
	// Games holds the plan of each match, to play it again.
	Games []engine.Plan `json:"-"`
}

// Points returns the share of the points, from 0 to 1, with a draw as half a win.
func (t Trial) Points() float64 {
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Wins+t.Draws+t.Losses)
}

// String words the trial as in "85% of the points against expander (won 17, drew 0, lost 3)".
func (t Trial) String() string {
	return fmt.Sprintf("%.0f%% of the points against %s (won %d, drew %d, lost %d)",
		100*t.Points(), words.Printable(t.Opponent), t.Wins, t.Draws, t.Losses)
}

// Run breeds until the generations or the time are used up, and then tries the best strategy on unseen maps.
// If ctx ends first, it returns the last finished generation's Progress, no Trials, and ctx's cause.
// Running it again with the same options goes on as if nothing had happened; with others it gives a *CheckpointError.
func Run(ctx context.Context, options Options) (Report, error) {
	e, err := open(options.withDefaults())
	if err != nil {
		return Report{}, err
	}
	if err := e.breed(ctx); err != nil {
		return Report{Progress: e.latest}, err
	}
	trials, err := e.referee.trials(ctx, e.state.champion(), e.Out)
	return Report{Progress: e.latest, Trials: trials}, err
}

func (o Options) withDefaults() Options {
	o.Checkpoint = cmp.Or(o.Checkpoint, o.Out+CheckpointExt)
	if len(o.Against) == 0 {
		o.Against = DefaultOpponents()
	}
	if o.Generations == 0 && o.Time == 0 {
		o.Time = DefaultTime
	}
	if o.Heading == nil {
		o.Heading = plainHeading
	}
	if o.Progress == nil {
		o.Progress = func(Progress) {}
	}
	if o.Resumed == nil {
		o.Resumed = func(int, string) {}
	}
	if o.Kept == nil {
		o.Kept = func(string, string) {}
	}
	return o
}

var errTimeUp = errors.New("the time is up")

// breed plays generations until a limit is reached. One that is cut short leaves no trace.
func (e *evolution) breed(ctx context.Context) error {
	began := time.Now().Add(-e.state.elapsed)
	timed := ctx
	if e.Time > 0 {
		var cancel context.CancelFunc
		timed, cancel = context.WithDeadlineCause(ctx, began.Add(e.Time), errTimeUp)
		defer cancel()
	}
	for e.Generations == 0 || e.state.generation < e.Generations {
		limited := timed
		if e.state.generation == 0 {
			limited = ctx // However short the time, there is a result.
		}
		next, err := e.referee.advance(limited, e.state)
		if errors.Is(err, errTimeUp) {
			return nil
		} else if err != nil {
			return err
		}
		next.elapsed = time.Since(began)
		if err := e.commit(next); err != nil {
			return err
		}
	}
	return nil
}
