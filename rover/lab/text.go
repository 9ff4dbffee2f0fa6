package lab

import (
	"fmt"
	"io"
	"strings"

	"regolith/engine/words"
	"regolith/rover"
)

// WriteText writes the table, the paired difference and what went wrong, for a terminal.
func (t Table) WriteText(w io.Writer) error {
	var out strings.Builder
	if t.Played < t.Total {
		fmt.Fprintf(&out, "Stopped after %d of %d runs. ", t.Played, t.Total)
	}
	fmt.Fprintf(&out, "Seeds %d to %d\n\n", t.Seed, t.Seed+uint64(t.Runs)-1)
	out.WriteString(words.Columns(t.cells(), 0))
	var notes []string
	if t.Paired != nil {
		notes = append(notes, t.Paired.String())
	}
	for _, row := range t.Rows {
		if problem := row.Problem(); problem != "" {
			notes = append(notes, row.Label+" "+problem)
		}
	}
	for _, row := range t.Rows {
		if row.Replay != "" {
			notes = append(notes, "Saved "+row.Replay)
		}
	}
	if len(notes) > 0 {
		fmt.Fprintf(&out, "\n%s\n", words.PrintableLines(strings.Join(notes, "\n")))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (t Table) cells() [][]string {
	row := func(label, figures string) []string { return append([]string{label}, strings.Split(figures, "|")...) }
	rows := [][]string{
		row("bot", fmt.Sprintf("runs|mean|95%%|sd|min|median|max|%d+|%d+|faults|worst seed|best seed", rover.MarkPass, rover.MarkGood)),
	}
	for _, r := range t.Rows {
		figures := "0" + strings.Repeat("|-", 11)
		if r.Runs > 0 {
			figures = fmt.Sprintf("%d|%.2f|%s|%.2f|%d|%g|%d|%s|%s|%d|%d|%d", r.Runs, r.Mean, r.Margin(), r.SD, r.Min, r.Median, r.Max,
				words.Percent(r.SharePass, 1), words.Percent(r.ShareGood, 1), r.Faults, r.WorstSeed, r.BestSeed)
		} else if r.LoadError != "" {
			figures = "0|did not load" + strings.Repeat("|-", 10)
		}
		rows = append(rows, row(r.Label, figures))
	}
	return rows
}

// Margin returns half the 95% interval as people read it, such as "±0.07", or "-" if there is none.
func (e Estimate) Margin() string {
	if e.Runs < 2 {
		return "-"
	}
	return fmt.Sprintf("±%.2f", e.High-e.Mean)
}

// Problem says what went wrong with a bot, in words that can follow its name. It is empty if nothing did.
func (r Row) Problem() string {
	switch {
	case r.LoadError != "":
		return "did not load: " + r.LoadError
	case r.Faults > 0:
		return fmt.Sprintf("faulted in %d of %d runs, first on seed %d: %s", r.Faults, r.Runs, r.FirstFault.Seed, r.FirstFault.Message)
	}
	return ""
}

// String says in a sentence whether the difference is real.
func (p Paired) String() string {
	ahead := p.First
	behind := p.Second
	mean := p.Mean
	low := p.Low
	high := p.High
	if mean < 0 {
		ahead, behind, mean, low, high = behind, ahead, -mean, -high, -low
	}
	switch {
	case p.Runs < 2:
		return fmt.Sprintf("One seed can't tell %s from %s.", p.First, p.Second)
	case mean == 0 && p.SD == 0:
		return fmt.Sprintf("%s and %s scored the same on every seed.", p.First, p.Second)
	}
	verdict := "that could be luck"
	if p.Real {
		verdict = "the difference is real"
	}
	return fmt.Sprintf("%s leads %s by %.2f on the same seeds (95%% interval %.2f to %.2f): %s.", ahead, behind, mean, low, high, verdict)
}
