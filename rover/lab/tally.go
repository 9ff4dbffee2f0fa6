package lab

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"regolith/rover"
)

// Bar counts the runs that scored from Low to High.
type Bar struct {
	Low, High int
	Count     int
	// Seed is the first on which the bar's lowest score was made. It means nothing if Count is 0.
	Seed uint64
}

// counts holds a bar for each value that has come up, which is all that the
// statistics need, in memory that doesn't grow with the number of runs.
type counts map[int]*Bar

func (c *counts) add(value int, seed uint64) {
	if *c == nil {
		*c = counts{}
	}
	if bar := (*c)[value]; bar != nil {
		bar.Count++
	} else {
		(*c)[value] = &Bar{Low: value, High: value, Count: 1, Seed: seed}
	}
}

// sorted returns a copy of the bars, lowest first.
func (c counts) sorted() []Bar {
	bars := make([]Bar, 0, len(c))
	for _, value := range slices.Sorted(maps.Keys(c)) {
		bars = append(bars, *c[value])
	}
	return bars
}

// tally is one bot's runs.
type tally struct {
	scores     counts
	faults     int
	firstFault Fault
}

// Fault is a run that a bot faulted in.
type Fault struct {
	Seed    uint64 `json:"seed"`
	Message string `json:"message"`
}

func (t *tally) add(seed uint64, result rover.Result) {
	t.scores.add(result.Transmitted, seed)
	if result.End == rover.Faulted {
		t.faults++
		if t.faults == 1 {
			t.firstFault = Fault{Seed: seed, Message: result.Fault}
		}
	}
}

// pairing counts the differences between two bots, seed by seed.
type pairing struct {
	differences counts
	// The first bot's latest run waits here for the second's.
	waiting bool
	seed    uint64
	score   int
}

func (p *pairing) add(bot int, seed uint64, score int) {
	// A cancelled batch may have finished only one run of a seed.
	if bot == 1 && p.waiting && seed == p.seed {
		p.differences.add(p.score-score, seed)
	}
	p.waiting = bot == 0
	p.seed = seed
	p.score = score
}

// Estimate is the mean of some runs, with its 95% interval by Student's t. One run gives no interval: Low and High are then the mean.
type Estimate struct {
	Runs int     `json:"runs"`
	Mean float64 `json:"mean"`
	Low  float64 `json:"mean_low"`
	High float64 `json:"mean_high"`
	// SD is the sample standard deviation.
	SD float64 `json:"sd"`
}

func estimate(bars []Bar) Estimate {
	var e Estimate
	sum := 0
	for _, bar := range bars {
		e.Runs += bar.Count
		sum += bar.Count * bar.Low
	}
	e.Mean = float64(sum) / float64(max(e.Runs, 1))
	e.Low = e.Mean
	e.High = e.Mean
	if e.Runs < 2 {
		return e
	}
	squares := 0.0
	for _, bar := range bars {
		gap := float64(bar.Low) - e.Mean
		squares += float64(bar.Count) * gap * gap
	}
	e.SD = math.Sqrt(squares / float64(e.Runs-1))
	// Beyond a million runs the quantile no longer changes, and is only harder to compute.
	t := distuv.StudentsT{Sigma: 1, Nu: float64(min(e.Runs-1, 1e6))}.Quantile(0.975)
	margin := t * e.SD / math.Sqrt(float64(e.Runs))
	e.Low = e.Mean - margin
	e.High = e.Mean + margin
	return e
}

// nth returns the value at a rank, from 0, among sorted bars.
func nth(bars []Bar, rank int) int {
	for _, bar := range bars {
		rank -= bar.Count
		if rank < 0 {
			return bar.Low
		}
	}
	return 0
}
