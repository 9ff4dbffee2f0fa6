package stats_test

import (
	"encoding/json"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"regolith/engine/stats"
)

func TestFunctionsAgreeWithTheLibraries(t *testing.T) {
	for x := -60.0; x < 60; x += 0.37 {
		if got := stats.Exp(x); math.Abs(got/math.Exp(x)-1) > 1e-13 {
			t.Errorf("Exp(%v) is %v", x, got)
		}
		if got := stats.Log(math.Exp(x)); math.Abs(got-x) > 1e-13 {
			t.Errorf("Log(Exp(%v)) is %v", x, got)
		}
	}
	for _, freedom := range []int{4, 5, 9, 30, 1000} {
		want := distuv.StudentsT{Sigma: 1, Nu: float64(freedom)}.Quantile(0.975)
		if got := stats.T(freedom); math.Abs(got-want) > 1e-3 {
			t.Errorf("T(%d) is %v, want %v", freedom, got, want)
		}
	}
}

// For two values Gaffke's interval is Clopper and Pearson's, which is known exactly.
func TestIntervalOfTwoValuesIsTheExactOne(t *testing.T) {
	for _, c := range []struct{ ones, size int }{{ones: 1, size: 1000}, {ones: 3, size: 10}, {ones: 50, size: 100}, {ones: 19, size: 20}} {
		low, high := stats.Sample{{Value: 0, Times: c.size - c.ones}, {Value: 1, Times: c.ones}}.Interval(0, 1)
		wantLow := distuv.Beta{Alpha: float64(c.ones), Beta: float64(c.size - c.ones + 1)}.Quantile(0.025)
		wantHigh := distuv.Beta{Alpha: float64(c.ones + 1), Beta: float64(c.size - c.ones)}.Quantile(0.975)
		if slack := 0.05 * (wantHigh - wantLow); math.Abs(low.Value-wantLow) > slack || math.Abs(high.Value-wantHigh) > slack {
			t.Errorf("%+v gives %v to %v, want %v to %v", c, low.Value, high.Value, wantLow, wantHigh)
		}
	}
}

func TestUnknownFigures(t *testing.T) {
	low, high := stats.Sample{{Value: 7, Times: 1}}.Interval(0, 9)
	data, err := json.Marshal([]stats.Figure{low, stats.Known(0)})
	if err != nil || string(data) != "[null,0]" || stats.Span(low, high, 0) != "-" || low.Cell() != "" {
		t.Errorf("got %s, %v", data, err)
	}
}
