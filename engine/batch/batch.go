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
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	q := &queue[R]{count: count, take: take, stop: stop, waiting: map[int][]R{}}
	q.room = sync.NewCond(&q.mu)
	defer context.AfterFunc(ctx, q.close)()

	var workers sync.WaitGroup
	for worker := range min(Jobs(jobs), count) {
		workers.Go(func() {
			for size := 1; ; {
				first, end := q.claim(size)
				if first == end {
					return
				}
				began := time.Now()
				results := make([]R, 0, end-first)
				for game := first; game < end && ctx.Err() == nil; game++ {
					result, err := play(ctx, worker, game)
					if err != nil {
						stop(err)
						break
					}
					results = append(results, result)
				}
				size = nextSize(size, time.Since(began))
				q.finish(first, results)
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
		return min(size*2, maxChunk)
	}
	return max(int(time.Duration(size)*chunkTime/took), 1)
}

// queue deals out games and puts their results back in order.
type queue[R any] struct {
	count int
	take  func(int, R) error
	stop  context.CancelCauseFunc

	mu              sync.Mutex
	room            *sync.Cond
	claimed, taken  int
	waiting         map[int][]R // by first game
	closed, refused bool
}

func (q *queue[R]) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	q.room.Broadcast()
}

// claim returns the next range of games, which is empty when there are no more.
func (q *queue[R]) claim(size int) (first, end int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.waiting) >= maxWaiting && !q.closed {
		q.room.Wait()
	}
	first = q.claimed
	if !q.closed {
		q.claimed = min(first+size, q.count)
	}
	return first, q.claimed
}

func (q *queue[R]) finish(first int, results []R) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting[first] = results
	for len(q.waiting[q.taken]) > 0 {
		q.deliver(q.taken)
	}
	q.room.Broadcast()
}

func (q *queue[R]) deliver(first int) {
	results := q.waiting[first]
	delete(q.waiting, first)
	for i := 0; i < len(results) && !q.refused; i++ {
		if err := q.take(first+i, results[i]); err != nil {
			q.refused = true
			q.stop(err)
			return
		}
		q.taken++
	}
}
