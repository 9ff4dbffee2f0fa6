package batch

import (
	"context"
	"slices"
	"sync"
)

// span is the games from first up to, but not including, end.
type span struct{ first, end int }

// queue deals out games and puts their results back in order.
type queue[R any] struct {
	ctx   context.Context
	count int
	take  func(int, R) error
	stop  context.CancelCauseFunc

	mu sync.Mutex
	// changed wakes idle workers. They wait only while another is busy, and so will finish.
	changed        *sync.Cond
	busy           int
	claimed, taken int
	givenBack      []span      // in order
	waiting        map[int][]R // by first game
	refused        bool
}

// claim returns up to size games, or false when there are no more.
func (q *queue[R]) claim(size int) (span, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.ctx.Err() == nil {
		switch {
		case len(q.givenBack) > 0:
			rest := &q.givenBack[0]
			games := span{first: rest.first, end: rest.first + 1}
			rest.first++
			if rest.first == rest.end {
				q.givenBack = q.givenBack[1:]
			}
			q.busy++
			return games, true
		case q.claimed < q.count && len(q.waiting) < maxWaiting:
			games := span{first: q.claimed, end: min(q.claimed+size, q.count)}
			q.claimed = games.end
			q.busy++
			return games, true
		case q.busy == 0:
			return span{}, false
		}
		q.changed.Wait()
	}
	return span{}, false
}

// finish takes the results of the first of some claimed games, and takes back the others.
func (q *queue[R]) finish(games span, results []R) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.busy--
	if rest := (span{first: games.first + len(results), end: games.end}); rest.first < rest.end {
		q.givenBack = append(q.givenBack, rest)
		slices.SortFunc(q.givenBack, func(a, b span) int { return a.first - b.first })
	}
	q.waiting[games.first] = results
	for len(q.waiting[q.taken]) > 0 {
		q.deliver(q.taken)
	}
	q.changed.Broadcast()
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
