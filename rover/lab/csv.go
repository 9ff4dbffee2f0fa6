package lab

import (
	"io"

	"regolith/engine/batch"
	"regolith/engine/stats"
)

// summaryRow is a Row as CSV shows it.
type summaryRow struct {
	Bot       string       `json:"bot"`
	Runs      int          `json:"runs"`
	Mean      float64      `json:"mean"`
	Low       stats.Figure `json:"mean_low"`
	High      stats.Figure `json:"mean_high"`
	SD        float64      `json:"sd"`
	Min       int          `json:"min"`
	Median    float64      `json:"median"`
	Max       int          `json:"max"`
	SharePass float64      `json:"share_150"`
	ShareGood float64      `json:"share_200"`
	Faults    int          `json:"faults"`
	WorstSeed uint64       `json:"worst_seed"`
	BestSeed  uint64       `json:"best_seed"`
	Remark    string       `json:"remark"`
	Problem   string       `json:"problem"`
}

// WriteCSV writes a row for each bot.
func (t Table) WriteCSV(w io.Writer) error {
	rows := make([]summaryRow, len(t.Rows))
	for i, r := range t.Rows {
		rows[i] = summaryRow{
			Bot: r.Bot, Runs: r.Runs, Mean: r.Mean, Low: r.Low, High: r.High, SD: r.SD, Min: r.Min, Median: r.Median, Max: r.Max,
			SharePass: r.SharePass, ShareGood: r.ShareGood, Faults: r.Faults, WorstSeed: r.WorstSeed, BestSeed: r.BestSeed,
			Remark: r.Remark(), Problem: r.Problem(),
		}
	}
	return batch.WriteCSV(w, rows)
}
