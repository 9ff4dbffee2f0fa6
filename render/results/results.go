// Package results plays a tournament or a batch in the background, and keeps
// its latest table in a file, so that it is still there after a restart or a crash.
package results

import (
	"context"
	"sync"
	"time"

	"regolith/engine/batch"
	"regolith/render/job"
)

// MaxGames is the most games whose rows are kept for export.
const MaxGames = 100_000

// Series is many games with a table, such as a tournament.
type Series[Table, Game any] interface {
	Run(ctx context.Context, each func(Game) error) error
	Table() Table
	Progress() batch.Progress
}

// Results is a series at one moment. Nothing changes it.
type Results[Setup, Table, Game any] struct {
	// Setup is what the user asked for.
	Setup Setup
	Table Table
	// Games holds the first MaxGames. Dropped counts the others.
	Games    []Game
	Dropped  int
	Progress batch.Progress
	// Finished is set if it ran to its end without being stopped.
	Finished bool
}

// Keeper has the results of the series that is running, or else of the last.
type Keeper[Setup, Table, Game any] struct {
	*job.Job[Results[Setup, Table, Game]]
	path string
	last *Results[Setup, Table, Game]
}

// Open returns a Keeper with the results in a file. One that is missing or damaged has none.
func Open[Setup, Table, Game any](path string) *Keeper[Setup, Table, Game] {
	return &Keeper[Setup, Table, Game]{path: path, last: read[Results[Setup, Table, Game]](path)}
}

// Latest returns the results to show, or nil.
func (k *Keeper[Setup, Table, Game]) Latest() *Results[Setup, Table, Game] {
	if state := k.State(); state != nil {
		return state
	}
	return k.last
}

// Finished reports whether the Latest results are of a series that ran to its end, even in an earlier sitting.
func (k *Keeper[Setup, Table, Game]) Finished() bool { return k.Latest() != nil && k.Latest().Finished }

// Start plays the series that prepare returns. The last results stay until it has begun.
func (k *Keeper[Setup, Table, Game]) Start(setup Setup, prepare func(ctx context.Context) (Series[Table, Game], error)) {
	k.Close()
	k.last = k.Latest()
	k.Job = job.Start(func(ctx context.Context, publish func(Results[Setup, Table, Game])) error {
		series, err := prepare(ctx)
		if err != nil {
			return err
		}
		r := recorder[Setup, Table, Game]{series: series, path: k.path, publish: publish}
		r.shown.Setup = setup
		err = job.Publishing(r.update, func() error { return series.Run(ctx, r.add) })
		r.shown.Finished = err == nil
		r.rating, r.saving = pace{}, pace{}
		r.update()
		return err
	})
}

// recorder follows one series.
type recorder[Setup, Table, Game any] struct {
	series         Series[Table, Game]
	path           string
	publish        func(Results[Setup, Table, Game])
	shown          Results[Setup, Table, Game]
	rating, saving pace

	mu      sync.Mutex
	games   []Game
	dropped int
}

func (r *recorder[Setup, Table, Game]) add(game Game) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.games) < MaxGames {
		r.games = append(r.games, game)
	} else {
		r.dropped++
	}
	return nil
}

func (r *recorder[Setup, Table, Game]) update() {
	r.shown.Progress = r.series.Progress()
	r.rating.do(0, func() {
		r.shown.Table = r.series.Table()
		r.mu.Lock()
		defer r.mu.Unlock()
		r.shown.Games = r.games
		r.shown.Dropped = r.dropped
	})
	r.publish(r.shown)
	// A series that has played nothing is not worth the last one's table.
	if len(r.shown.Games) > 0 {
		r.saving.do(2*time.Second, func() { write(r.path, r.shown) })
	}
}

// pace keeps a chore from taking more than a twentieth of the time.
type pace struct{ next time.Time }

// do does the chore if it is due. It is then not due again for at least rest.
func (p *pace) do(rest time.Duration, chore func()) {
	if began := time.Now(); !began.Before(p.next) {
		chore()
		p.next = time.Now().Add(max(rest, 20*time.Since(began)))
	}
}
