package timeline_test

import (
	"math"
	"testing"
	"time"

	"regolith/engine/timeline"
)

func TestClockKeepsItsSpeedAtAnyFrameRate(t *testing.T) {
	for _, frames := range []int{1, 10, 50, 200} {
		clock := timeline.Clock{Speed: 15, Playing: true}
		for range 2 * frames {
			clock.Advance(time.Second/time.Duration(frames), 1000)
		}
		if clock.Turn() != 30 || math.Abs(clock.Fraction()-1) > 1e-6 {
			t.Errorf("at %d frames a second: turn %d and %.2f, want the end of turn 30", frames, clock.Turn(), clock.Fraction())
		}
	}
}

func TestClockStepIsOneTurn(t *testing.T) {
	clock := timeline.Clock{Speed: 2, Playing: true}
	clock.Advance(1250*time.Millisecond, 100)
	if clock.Turn() != 3 || clock.Fraction() != 0.5 {
		t.Fatalf("turn %d and %v, want half of turn 3", clock.Turn(), clock.Fraction())
	}
	clock.Step()
	clock.Advance(time.Hour, 100)
	if clock.Turn() != 4 || clock.Fraction() != 1 || clock.Moving() {
		t.Errorf("turn %d and %v, want it at rest after turn 4", clock.Turn(), clock.Fraction())
	}
}

func TestClockWaitsForALiveGameAndDoesNotRushAfterwards(t *testing.T) {
	clock := timeline.Clock{Speed: 10, Playing: true}
	clock.Advance(time.Minute, 5)
	clock.Advance(100*time.Millisecond, 1000)
	if clock.Turn() != 6 {
		t.Errorf("turn %d, want 6", clock.Turn())
	}
	clock.Speed = timeline.Fastest
	clock.Advance(time.Millisecond, 1000)
	if clock.Turn() != 1000 {
		t.Errorf("turn %d at the fastest speed, want 1000", clock.Turn())
	}
}
