package lab

import (
	"encoding/json"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/stats"
	"regolith/rover"
)

// Table is a batch at one moment. Nothing changes it.
type Table struct {
	// Rows has a row for each bot, in the order that they were named.
	Rows []Row
	// Paired compares the bots if exactly two play, and is nil otherwise.
	Paired *Paired
	// Played of the Total runs have finished; each bot has Runs of them, from Seed upward.
	Played, Total, Runs int
	Seed                uint64
	// Map and Settings are those of every run.
	Map      string
	Settings settings.Values
}

// Plan returns the plan that plays one of the batch's runs again.
func (t Table) Plan(bot string, seed uint64) engine.Plan {
	return engine.Plan{Arena: engine.Rover, Bots: []string{bot}, Map: t.Map, Seed: seed, Settings: t.Settings}
}

// MarshalJSON gives the rows as a list. Of two bots, the first one's row has their paired difference.
func (t Table) MarshalJSON() ([]byte, error) {
	type pairedRow struct {
		Row
		Paired *Paired `json:"paired,omitempty"`
	}
	rows, paired := make([]pairedRow, len(t.Rows)), t.Paired
	for i, row := range t.Rows {
		rows[i].Row = row
		if row.Runs > 0 {
			rows[i].Paired = paired
			paired = nil
		}
	}
	return json.Marshal(rows)
}

// Row is one bot's scores. Its figures are all 0 while it has no runs.
type Row struct {
	// Bot is as typed. Label is shorter, unless that would confuse it with another.
	Bot   string `json:"bot"`
	Label string `json:"-"`
	Estimate
	Min    int     `json:"min"`
	Median float64 `json:"median"`
	Max    int     `json:"max"`
	// SharePass and ShareGood are the shares of runs, from 0 to 1, that reached rover.MarkPass and rover.MarkGood.
	SharePass  float64 `json:"share_150"`
	ShareGood  float64 `json:"share_200"`
	Faults     int     `json:"faults"`
	FirstFault Fault   `json:"first_fault,omitzero"`
	// Forfeits says why it forfeits the rest, such as for being too slow, or is empty.
	// Walkovers counts those runs, which are among the Faults and score 0.
	Forfeits  string `json:"forfeits,omitempty"`
	Walkovers int    `json:"walkovers"`
	// Repeats counts the runs that are left out, since each would repeat the first move for move.
	Repeats int `json:"repeats"`
	// SameAs is the label of the entrant that this is a copy of, or empty.
	SameAs string `json:"same_as,omitempty"`
	// WorstSeed and BestSeed are the first that gave Min and Max.
	WorstSeed uint64 `json:"worst_seed"`
	BestSeed  uint64 `json:"best_seed"`
	// LoadError says why the bot's file did not load, or is empty.
	LoadError string `json:"load_error,omitempty"`
	// Replay is the path of its saved worst run, or empty.
	Replay string `json:"replay,omitempty"`
	// Scores has a bar for each score that was made, lowest first.
	Scores []Bar `json:"-"`
}

// Paired is the first bot's score less the second's, on the seeds that both have played.
type Paired struct {
	// First and Second are the bots' labels.
	First  string `json:"-"`
	Second string `json:"against"`
	Estimate
	// Real is set if the 95% interval of the difference leaves out 0, or the difference is Exact and not 0.
	Real bool `json:"real"`
	// Ahead and Behind count the seeds on which the first bot scored more, and less.
	Ahead  int `json:"ahead"`
	Behind int `json:"behind"`
	// Exact is set if no seed could give another difference.
	Exact bool `json:"exact"`
}

// Table sums up the runs that have finished. It is cheap enough to ask for at every frame.
func (l *Lab) Table() Table {
	l.mu.Lock()
	defer l.mu.Unlock()
	table := Table{
		Played: l.played, Total: l.total(), Runs: l.options.Runs, Seed: l.options.Seed,
		Map: l.maps.Name(), Settings: l.options.Settings, Paired: l.paired(),
	}
	for _, e := range l.entrants {
		table.Rows = append(table.Rows, l.row(e))
	}
	return table
}

func (l *Lab) paired() *Paired {
	if len(l.differences) == 0 || l.compared[0].strikes.Out() || l.compared[1].strikes.Out() {
		return nil
	}
	first, second, most := l.compared[0], l.compared[1], ceiling(l.maps.Rules())
	p := &Paired{First: first.label, Second: second.label, Estimate: estimate(l.differences.sorted(), -most, most)}
	for difference, bar := range l.differences {
		if difference > 0 {
			p.Ahead += bar.Count
		} else if difference < 0 {
			p.Behind += bar.Count
		}
	}
	p.Exact = first.bot == second.bot || first.repeats && second.repeats
	p.Real = p.leavesOutZero() || p.Exact && p.Mean != 0
	return p
}

func (l *Lab) row(e entrant) Row {
	scores := e.tally.scores.sorted()
	row := Row{
		Bot: e.typed, Label: e.label, Estimate: estimate(scores, 0, ceiling(l.maps.Rules())), Scores: scores,
		Faults: e.tally.faults, FirstFault: e.tally.firstFault, Replay: e.replay,
		Forfeits: e.strikes.Reason("run"), Walkovers: e.tally.walkovers, Repeats: l.repeatsOf(e.bot), SameAs: e.copyOf,
	}
	if e.failure != nil {
		row.LoadError = e.failure.Error()
	}
	if row.Runs == 0 {
		return row
	}
	worst, best := scores[0], scores[len(scores)-1]
	row.Min = worst.Low
	row.WorstSeed = worst.Seed
	row.Max = best.Low
	row.BestSeed = best.Seed
	if row.Forfeits != "" {
		// Forfeits are no sample of anything, and there is nothing in them to watch.
		row.Low, row.High = stats.Figure{}, stats.Figure{}
		row.WorstSeed = row.FirstFault.Seed
	}
	row.Median = float64(nth(scores, (row.Runs-1)/2)+nth(scores, row.Runs/2)) / 2
	row.SharePass, row.ShareGood = row.shareReaching(rover.MarkPass), row.shareReaching(rover.MarkGood)
	return row
}

func (r Row) shareReaching(mark int) float64 {
	reached := 0
	for _, bar := range r.Scores {
		if bar.Low >= mark {
			reached += bar.Count
		}
	}
	return float64(reached) / float64(r.Runs)
}

// Range returns the lowest and the highest score of any bot, for histograms that share an axis.
func (t Table) Range() (low, high int) {
	first := true
	for _, row := range t.Rows {
		if row.Runs > 0 {
			if first || row.Min < low {
				low = row.Min
			}
			high = max(high, row.Max)
			first = false
		}
	}
	return low, high
}

// Histogram groups the scores from low to high into bars of one width, as narrow as most bars allow.
func (r Row) Histogram(low, high, most int) []Bar {
	if high < low || most < 1 {
		return nil
	}
	width := (high-low)/most + 1
	bars := make([]Bar, (high-low)/width+1)
	for i := range bars {
		bars[i].Low = low + i*width
		bars[i].High = low + (i+1)*width - 1
	}
	for _, score := range r.Scores {
		if score.Low < low || score.Low > high {
			continue
		}
		bar := &bars[(score.Low-low)/width]
		if bar.Count == 0 {
			bar.Seed = score.Seed
		}
		bar.Count += score.Count
	}
	return bars
}
