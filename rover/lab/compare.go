package lab

import (
	"cmp"
	"context"

	"regolith/engine/versions"
	"regolith/engine/versus"
	"regolith/engine/words"
	"regolith/rover"
)

// alikeAfter is many, since a change that matters on one map in a hundred is worth finding, and runs are quick.
const alikeAfter = 200

// Compare returns the comparison of two versions of a rover. A margin is the difference of their scores on one seed.
func Compare(ctx context.Context, options versus.Options) (*versus.Comparison, error) {
	runs, err := options.MostMaps(DefaultRuns)
	if err != nil {
		return nil, err
	}
	l, err := New(ctx, Options{
		Bots: options.Bots[:], Map: options.Map, Runs: runs, Seed: options.Seed, Settings: options.Settings, Jobs: options.Jobs,
	})
	if err != nil {
		return nil, err
	}
	if err := l.firstFailure(options); err != nil {
		return nil, err
	}
	most := max(ceiling(l.maps.Rules()), 1)
	field := versus.Field{
		Scale: versus.Scale{
			Bound: most, Small: float64(most) / 100, Large: float64(most) / 20, Unit: "sample", Game: "run",
			Books: "The largest differences, at the end of an average run",
		},
		Accounts: []versus.Account{
			{Name: "transmitted", Label: "Samples transmitted", Kind: "score"},
			{Name: "processed", Label: "Processed, but not sent", Kind: "samples"},
			{Name: "hopper", Label: "Left in the hopper", Kind: "samples"},
			{Name: "moves", Label: "Moves left", Kind: "moves"},
			{Name: "power", Label: "Power left", Kind: "power"},
		},
		Maps: runs, AlikeAfter: alikeAfter, SameCode: len(l.playing) == 1,
		First: l.pairOf([2]Trial{}, options.Seed),
		Play:  func(ctx context.Context, take func(versus.Pair) error) error { return l.playPairs(ctx, options, take) },
	}
	if l.oneMap {
		field.Cycle = 1
	}
	return versus.Begin(options, field), nil
}

// KeepVersions puts the bots' files in their histories as they are now, so that later versions can be compared with them.
func (l *Lab) KeepVersions(store versions.Store) {
	for _, b := range l.playing {
		if b.Source.Path == b.Name {
			_ = store.Note(b.Source) // The runs are worth having without it.
		}
	}
}

// firstFailure returns why some bot can't play, or nil if all can.
func (l *Lab) firstFailure(options versus.Options) error {
	for _, e := range l.entrants {
		if e.failure != nil {
			return options.NotLoaded(e.typed, e.failure.Error())
		}
	}
	return nil
}

// playPairs runs a lab of two bots, and hands over each seed that both have played.
func (l *Lab) playPairs(ctx context.Context, options versus.Options, take func(versus.Pair) error) error {
	var latest [2]Trial
	next := l.options.Seed
	err := l.Run(ctx, func(trial Trial) error {
		if err := l.firstFailure(options); err != nil {
			return err
		}
		played := 0
		for version, e := range l.entrants {
			if trial.Bot == e.typed {
				latest[version] = trial
			}
			if latest[version].Bot != "" && (latest[version].Seed == next || e.repeats) {
				played++
			}
		}
		if played < len(latest) {
			return nil
		}
		next++
		return take(l.pairOf(latest, next-1))
	})
	return cmp.Or(l.firstFailure(options), err)
}

func (l *Lab) pairOf(trials [2]Trial, seed uint64) versus.Pair {
	table := Table{Map: l.maps.Name(), Settings: l.options.Settings}
	pair := versus.Pair{Gap: trials[versus.New].Transmitted - trials[versus.Old].Transmitted, Seedless: true}
	for version, trial := range trials {
		e := l.entrants[version]
		pair.Games[version] = versus.Game{
			Plan: table.Plan(e.typed, seed), Words: "transmitted " + words.Number(trial.Transmitted),
			Figures: []int{trial.Transmitted, trial.Processed, trial.Hopper, trial.Moves, trial.Power},
			Fault:   trial.Fault, Forfeits: e.strikes.Reason("run"),
		}
		if trial.End == rover.Faulted.String() {
			pair.Games[version].Words += " and faulted"
		}
		pair.Seedless = pair.Seedless && e.repeats
		trials[version].Bot, trials[version].Seed, trials[version].Fault = "", 0, ""
	}
	pair.Alike = trials[versus.New] == trials[versus.Old]
	return pair
}
