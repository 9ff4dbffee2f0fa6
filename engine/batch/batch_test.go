package batch_test

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"

	"regolith/engine/batch"
)

func TestResultsComeInOrder(t *testing.T) {
	for _, jobs := range []int{0, 1, 7} {
		busy, next := make([]atomic.Bool, batch.Jobs(jobs)), 0
		err := batch.Run(t.Context(), 20_000, jobs, func(_ context.Context, worker, game int) (int, error) {
			if busy[worker].Swap(true) {
				t.Errorf("worker %d plays two games at once", worker)
			}
			defer busy[worker].Store(false)
			if game%100 == 0 {
				runtime.Gosched()
			}
			return game * 2, nil
		}, func(game, result int) error {
			if game != next || result != game*2 {
				t.Errorf("got game %d with %d, want game %d", game, result, next)
			}
			next++
			return nil
		})
		if err != nil || next != 20_000 {
			t.Errorf("%d jobs: took %d, %v", jobs, next, err)
		}
	}
}

func TestCancellingKeepsWhatFinishedBehindASlowGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var finished atomic.Int64
	taken := int64(0)
	err := batch.Run(ctx, 1<<40, 2, func(ctx context.Context, _, game int) (int, error) {
		if game == 0 {
			<-ctx.Done()
			return 0, ctx.Err()
		}
		if finished.Add(1) == 50 {
			cancel()
		}
		return game, nil
	}, func(int, int) error {
		taken++
		return nil
	})
	if !errors.Is(err, context.Canceled) || taken != finished.Load() {
		t.Errorf("took %d of %d, %v", taken, finished.Load(), err)
	}
}

func TestAnErrorStopsTheBatch(t *testing.T) {
	full, calls := errors.New("disk full"), 0
	err := batch.Run(t.Context(), 1<<40, 3,
		func(context.Context, int, int) (int, error) { return 0, nil },
		func(int, int) error {
			calls++
			return full
		})
	if !errors.Is(err, full) || calls != 1 {
		t.Errorf("%d calls, %v", calls, err)
	}
}
