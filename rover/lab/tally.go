package lab

import (
	"maps"
	"slices"
	"time"

	"regolith/engine/stats"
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
	scores                  counts
	runs, faults, walkovers int
	firstFault              Fault
	lastSeed                uint64
	lastScore               int
	// So many of the runs were timed, and took this long together.
	timed int
	took  time.Duration
}

// Fault is a run that a bot faulted in.
type Fault struct {
	Seed    uint64 `json:"seed"`
	Message string `json:"message"`
}

func (t *tally) add(seed uint64, a attempt) {
	t.scores.add(a.Transmitted, seed)
	t.runs++
	t.lastSeed = seed
	t.lastScore = a.Transmitted
	if a.took > 0 {
		t.timed++
		t.took += a.took
	}
	if a.forfeited {
		t.walkovers++
	}
	if a.End == rover.Faulted {
		t.faults++
		if t.faults == 1 {
			t.firstFault = Fault{Seed: seed, Message: a.Fault}
		}
	}
}

// timeFor returns about how long some more runs would take, or 0 if none has been timed.
func (t *tally) timeFor(runs int) time.Duration {
	const century = 100 * 365 * 24 * time.Hour
	return time.Duration(min(float64(t.took)/float64(max(t.timed, 1))*float64(runs), float64(century)))
}

// Estimate is the mean of some runs, with its 95% interval. One run gives no interval.
type Estimate struct {
	Runs int          `json:"runs"`
	Mean float64      `json:"mean"`
	Low  stats.Figure `json:"mean_low"`
	High stats.Figure `json:"mean_high"`
	// SD is the sample standard deviation.
	SD float64 `json:"sd"`
}

// estimate sums up values that could have been anything from least to most.
func estimate(bars []Bar, least, most int) Estimate {
	sample := make(stats.Sample, len(bars))
	for i, bar := range bars {
		sample[i] = stats.Count{Value: bar.Low, Times: bar.Count}
	}
	e := Estimate{Runs: sample.Size(), Mean: sample.Mean(), SD: sample.SD()}
	e.Low, e.High = sample.Interval(least, most)
	return e
}

// leavesOutZero reports whether there is an interval, and it is all on one side of 0.
func (e Estimate) leavesOutZero() bool { return e.Low.Known && (e.Low.Value > 0 || e.High.Value < 0) }

// ceiling returns a score that no run can pass. Each sample needs a tile, a move to it, a Sample and its part of a Process.
func ceiling(rules rover.Rules) int {
	processed := min(rules.ProcessBatch, rules.HopperSize)
	return min(rules.Width*rules.Height, rules.Moves*processed/(2*processed+1))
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
