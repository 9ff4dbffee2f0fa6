package lab

import (
	"fmt"
	"io"
	"math"
	"strings"

	"regolith/engine/stats"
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
	notes = append(notes, t.Notes()...)
	for _, row := range t.Rows {
		if row.Replay != "" && row.SameAs == "" {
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
		row(
			"bot",
			fmt.Sprintf("runs|mean|95%% interval|sd|min|median|max|%d+|%d+|faults|worst seed|best seed", rover.MarkPass, rover.MarkGood),
		),
	}
	for _, r := range t.Rows {
		figures := "0" + strings.Repeat("|-", 11)
		if r.Runs > 0 {
			figures = fmt.Sprintf(
				"%d|%.2f|%s|%.2f|%d|%g|%d|%s|%s|%d|%d|%d",
				r.Runs,
				r.Mean,
				stats.Span(r.Low, r.High, 2),
				r.SD,
				r.Min,
				r.Median,
				r.Max,
				words.Percent(r.SharePass, 1),
				words.Percent(r.ShareGood, 1),
				r.Faults,
				r.WorstSeed,
				r.BestSeed,
			)
		} else if r.LoadError != "" {
			figures = "0|did not load" + strings.Repeat("|-", 10)
		}
		rows = append(rows, row(r.Label, figures))
	}
	return rows
}

// Notes returns each bot's Remark and Problem, after its name.
func (t Table) Notes() []string {
	var notes []string
	for _, row := range t.Rows {
		for _, note := range []string{row.Remark(), row.Problem()} {
			if note != "" {
				notes = append(notes, row.Label+" "+note)
			}
		}
	}
	return notes
}

// Remark says which of a bot's runs were played only once, in words that can follow its name. It is empty if none were.
func (r Row) Remark() string {
	switch {
	case r.SameAs != "":
		return "is the same bot as " + r.SameAs + ", so its runs were played once for both."
	case r.Repeats > 0:
		return "drew no random number, and every seed gives the same map, so its one run is played and counted once."
	}
	return ""
}

// Problem says what went wrong with a bot, in words that can follow its name. It is empty if nothing did.
func (r Row) Problem() string {
	switch {
	case r.LoadError != "":
		return "did not load: " + r.LoadError
	case r.Forfeits != "":
		return fmt.Sprintf("%s. It first faulted on seed %d: %s", r.Forfeits, r.FirstFault.Seed, r.FirstFault.Message)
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
	low := p.Low.Value
	high := p.High.Value
	more := p.Ahead
	fewer := p.Behind
	if mean < 0 {
		more, fewer = fewer, more
		ahead, behind, mean, low, high = behind, ahead, -mean, -high, -low
	}
	switch {
	case mean == 0 && p.SD == 0 && (p.Exact || p.Runs > 1):
		return fmt.Sprintf("%s and %s scored the same on every seed.", p.First, p.Second)
	case p.Exact:
		return fmt.Sprintf("%s leads %s by %.0f on this map, whatever the seed.", ahead, behind, mean)
	case !p.Low.Known:
		return fmt.Sprintf("One seed can't tell %s from %s.", p.First, p.Second)
	}
	verdict := "that could be luck"
	if p.Real {
		verdict = "the difference is real"
	} else if float64(more-fewer-1) > stats.Z*math.Sqrt(float64(more+fewer)) { // The sign test.
		verdict = fmt.Sprintf("it wins more seeds, %d to %d, but it takes more runs to rule out rare disasters", more, fewer)
	}
	return fmt.Sprintf("%s leads %s by %.2f on the same seeds (95%% interval %.2f to %.2f): %s.", ahead, behind, mean, low, high, verdict)
}
