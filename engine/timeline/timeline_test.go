package timeline_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"regolith/engine/timeline"
)

// adder is a game whose position is the sum of its records.
type adder struct {
	sum
	replayed int
}

type sum struct{ turn, total int }

func (a *adder) Turn() int     { return a.turn }
func (a *adder) Restore(s sum) { a.sum = s }
func (a *adder) Replay(record []byte) {
	a.turn, a.total, a.replayed = a.turn+1, a.total+int(record[0]), a.replayed+1
}

func record(line *timeline.Timeline[sum], turns int, step byte) {
	var live adder
	line.Seek(&live, line.Turns())
	for range turns {
		live.Replay([]byte{step})
		line.Append([]byte{step}, 1, 1, func() sum { return live.sum })
	}
}

func TestSeekingIsShortAndForgetsWhatWasTruncated(t *testing.T) {
	line := timeline.New(sum{})
	record(line, 1000, 1)
	line.Truncate(500)
	record(line, 500, 2)
	var machine adder
	for _, turn := range []int{1000, 0, 500, 520, 499, 777, 778} {
		machine.replayed = 0
		line.Seek(&machine, turn)
		if want := (sum{turn, turn + max(turn-500, 0)}); machine.sum != want || machine.replayed > 64 {
			t.Errorf("got %+v, want %+v", machine, want)
		}
	}
}

func TestASlowGameFollowsItsViewer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var gate timeline.Gate
		played := make(chan int, 100)
		gate.Start(t.Context(), func(ctx context.Context) error {
			for turn := 1; ; turn++ {
				if err := gate.Pass(ctx, turn); err != nil {
					return err
				}
				time.Sleep(time.Second)
				played <- turn
			}
		})
		for _, c := range []struct{ want, played int }{{0, 2}, {5, 5}, {3, 5}} {
			gate.Want(c.want)
			time.Sleep(time.Minute)
			if len(played) != c.played || gate.Done() {
				t.Errorf("wanting turn %d, it played %d", c.want, len(played))
			}
		}
		gate.Close()
		if err := gate.Wait(); !gate.Done() || !errors.Is(err, context.Canceled) {
			t.Errorf("after Close: %v", err)
		}
	})
}
