package stats

import (
	"math"
	"testing"

	"regolith/engine"
)

// drawers each draw numbers from -100 to 100, with a known mean.
var drawers = map[string]struct {
	mean float64
	draw func(r *engine.Rand) int
}{
	"a coin":         {mean: 0, draw: func(r *engine.Rand) int { return 200*r.IntN(2) - 100 }},
	"mostly level":   {mean: 0, draw: func(r *engine.Rand) int { return []int{-100, -20, 0, 0, 0, 0, 20, 100}[r.IntN(8)] }},
	"rare disasters": {mean: 0, draw: func(r *engine.Rand) int { return []int{10, -100}[r.IntN(11)/10] }},
	"a clear lead":   {mean: 50, draw: func(r *engine.Rand) int { return []int{100, 100, 100, -100}[r.IntN(4)] }},
}

func TestARunningTestIsSeldomWrongHoweverOftenItIsAsked(t *testing.T) {
	const trials, draws = 400, 150
	test := Running{Bound: 100, Doubt: Doubt}
	for name, d := range drawers {
		random, wrong := engine.NewRand(1, name), 0
		for range trials {
			var sample Sample
			for range draws {
				sample = sample.With(d.draw(&random))
				if test.evidence(sample, d.mean, 1) >= 1 || test.evidence(sample, d.mean, -1) >= 1 {
					wrong++
					break
				}
			}
		}
		if wrong > trials*Doubt {
			t.Errorf("%s: the true mean was ruled out in %d of %d trials", name, wrong, trials)
		}
	}
}

func TestARunningIntervalAgreesWithTheLeanAndNarrows(t *testing.T) {
	test := Running{Bound: 100, Doubt: Doubt}
	random := engine.NewRand(1, "lead")
	var sample Sample
	calledAt := 0
	for range 400 {
		sample = sample.With(drawers["a clear lead"].draw(&random))
		low, high := test.Interval(sample)
		called := test.Lean(sample) == 1
		if called != (low >= 0) || low > sample.Mean() || high < sample.Mean() {
			t.Fatalf("%v: the lean is %g, and the interval %g to %g", sample, test.Lean(sample), low, high)
		}
		if called && calledAt == 0 {
			calledAt = sample.Size()
		}
	}
	if low, high := test.Interval(sample); calledAt < 7 || calledAt > 60 || high-low > 32 {
		t.Errorf("it was called after %d, and ends at %g to %g", calledAt, low, high)
	}
}

func TestARunningTestTreatsBothDirectionsAlike(t *testing.T) {
	test := Running{Bound: 100, Doubt: Doubt}
	for times, want := range map[int]bool{6: false, 7: true} {
		up, down := test.Lean(Sample{{Value: 100, Times: times}}), test.Lean(Sample{{Value: -100, Times: times}})
		if up != -down || (math.Abs(up) == 1) != want {
			t.Errorf("%d full margins lean %g and %g", times, up, down)
		}
	}
}
