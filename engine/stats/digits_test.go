package stats_test

import (
	"fmt"
	"testing"

	"regolith/engine/stats"
)

// These digits must be the same on every processor. A product that isn't guarded by Mul changes them on arm64.
func TestDigitsAreTheSameEverywhere(t *testing.T) {
	var sample stats.Sample
	for value := range 200 {
		sample = append(sample, stats.Count{Value: value * value % 427, Times: 1 + value%7})
	}
	low, high := sample.Interval(0, 428)
	const want = "128.77163571660006 202.66553515341568 221.10357367452667 0.0006755387751938444 3.7135720667043075 2.2621435719200265"
	if got := fmt.Sprint(sample.SD(), low.Value, high.Value, stats.Exp(-7.3), stats.Log(41), stats.T(9)); got != want {
		t.Errorf("got %s", got)
	}
}
