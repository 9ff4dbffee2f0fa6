// Package batch plays many games in parallel and hands over their results in order.
package batch

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"
)

// MaxJobs is the most games that are played at once.
const MaxJobs = 256

const (
	// A worker takes as many games at a time as last about chunkTime, so that
	// the lock costs nothing next to even the shortest games.
	chunkTime = time.Millisecond
	maxChunk  = 512
	// After overrun it gives back the rest, so that slow games among quick ones are shared and their results not held back.
	overrun = 10 * chunkTime
	// maxWaiting bounds the finished chunks that wait behind a slow one.
	maxWaiting = 1024
)

// Jobs returns how many workers to use when a user asks for jobs; 0 means all cores.
func Jobs(jobs int) int {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	return min(jobs, MaxJobs)
}

// Cores returns how many of those workers really run at once.
func Cores(jobs int) int { return min(Jobs(jobs), runtime.GOMAXPROCS(0)) }

// Run plays games 0 to count-1 on Jobs(jobs) workers, in memory that does not grow with count.
//
// play gets the number of its worker, below Jobs(jobs), under which it may
// keep things to reuse. take gets the results one at a time, in order. Run
// stops at the first error from either or when ctx ends, and returns the
// cause; results that had finished are still taken, and only those may have gaps.
func Run[R any](ctx context.Context, count, jobs int,
	play func(ctx context.Context, worker, game int) (R, error),
	take func(game int, result R) error,
) error {
	ctx = WithCores(ctx, min(Jobs(jobs), CoresForGame(ctx))/max(min(Jobs(jobs), count), 1))
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	q := &queue[R]{ctx: ctx, count: count, take: take, stop: stop, waiting: map[int][]R{}}
	q.changed = sync.NewCond(&q.mu)

	var workers sync.WaitGroup
	for worker := range min(Jobs(jobs), count) {
		workers.Go(func() {
			for size := 1; ; {
				games, ok := q.claim(size)
				if !ok {
					return
				}
				began, took := time.Now(), time.Duration(0)
				results := make([]R, 0, games.end-games.first)
				for game := games.first; game < games.end && took < overrun && ctx.Err() == nil; game++ {
					result, err := play(ctx, worker, game)
					if err != nil {
						stop(err)
						break
					}
					results = append(results, result)
					took = time.Since(began)
				}
				size = nextSize(len(results), took)
				q.finish(games, results)
			}
		})
	}
	workers.Wait()
	for _, first := range slices.Sorted(maps.Keys(q.waiting)) {
		q.deliver(first)
	}
	if q.taken == count {
		return nil
	}
	return context.Cause(ctx)
}

func nextSize(size int, took time.Duration) int {
	if took < chunkTime {
		return min(max(size*2, 1), maxChunk)
	}
	return max(int(time.Duration(size)*chunkTime/took), 1)
}
