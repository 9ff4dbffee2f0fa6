package batch_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"regolith/engine"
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

func TestASlowGamesResultIsNotHeldBackByTheRestOfItsChunk(t *testing.T) {
	const slow = 3000
	taken := 0
	err := batch.Run(t.Context(), slow+50, 1, func(_ context.Context, _, game int) (int, error) {
		if game == slow {
			time.Sleep(20 * time.Millisecond)
		}
		if game > slow && taken <= slow {
			return 0, errors.New("a later game began first")
		}
		return game, nil
	}, func(int, int) error {
		taken++
		return nil
	})
	if err != nil || taken != slow+50 {
		t.Errorf("took %d, %v", taken, err)
	}
}

func TestStrikesEndABotsGames(t *testing.T) {
	strikes := batch.NewStrikes()
	game, release := strikes.Guard(t.Context())
	defer release()
	for range batch.MaxTimeFaults {
		if strikes.Out() || game.Err() != nil {
			t.Fatal("the bot is out too soon")
		}
		strikes.Note(0)
		strikes.Note(engine.OutOfTime)
	}
	<-game.Done()
	if !strikes.Out() {
		t.Error("the bot is still in")
	}
}

func TestOnlyAnUnbrokenRunOfMemoryFaultsPutsABotOut(t *testing.T) {
	strikes := batch.NewStrikes()
	for _, last := range []engine.Overrun{0, engine.Stopped, engine.OutOfMemory} {
		for range batch.MaxMemoryFaults - 1 {
			strikes.Note(engine.OutOfMemory)
		}
		strikes.Note(last)
		if reason := strikes.Reason("run"); strings.Contains(reason, "memory in 10 runs") != (last == engine.OutOfMemory) {
			t.Errorf("after %v the reason is %q", last, reason)
		}
	}
}

func TestProgressInWords(t *testing.T) {
	for left, want := range map[time.Duration]string{
		0: "", 90 * time.Second: ", about 90 seconds left", 15 * time.Minute: ", about 15 minutes left", 31 * time.Hour: ", about 31 hours left",
	} {
		if got := (batch.Progress{Done: 3, Total: 2000, Left: left}).Text("runs"); got != "3 of 2,000 runs"+want {
			t.Errorf("%v is %q, want %q", left, got, want)
		}
	}
	if slowest, ok := batch.Slowest([]time.Duration{1, 50, 2}); !ok || slowest != 1 {
		t.Errorf("the slowest is %d, %v", slowest, ok)
	}
}
