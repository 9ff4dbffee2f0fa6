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

func TestSeekingIsShortAndSnapshotsKeepWithinTheirRoom(t *testing.T) {
	for room, longestSeek := range map[int]int{1000: 32, 8: 256, 0: 1000} {
		line, taken := timeline.New(sum{}), 0
		var live adder
		for range 1000 {
			live.Replay([]byte{2})
			line.Append([]byte{2}, timeline.Cost{Work: 1, Size: 1, Room: room}, func() sum { return live.sum })
		}
		for turn := 1000; turn >= 0; turn-- {
			machine := adder{sum: sum{turn: 2000}}
			line.Seek(&machine, turn)
			if machine.sum != (sum{turn, 2 * turn}) || machine.replayed > longestSeek {
				t.Fatalf("with room for %d, turn %d is %+v", room, turn, machine)
			}
			if machine.replayed == 0 && turn > 0 {
				taken++
			}
		}
		if taken > room {
			t.Errorf("%d snapshots in room for %d", taken, room)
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
