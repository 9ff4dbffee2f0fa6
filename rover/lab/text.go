package lab

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"regolith/engine"
	"regolith/rover"
)

// WriteJSON writes the rows as a JSON list. Of two bots, the first one's row has their paired difference.
func (t Table) WriteJSON(w io.Writer) error {
	type pairedRow struct {
		Row
		Paired *Paired `json:"paired,omitempty"`
	}
	rows, paired := make([]pairedRow, len(t.Rows)), t.Paired
	for i, row := range t.Rows {
		if rows[i].Row = row; row.Runs > 0 {
			rows[i].Paired, paired = paired, nil
		}
	}
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(rows)
}

// WriteText writes the table, the paired difference and what went wrong, for a terminal.
func (t Table) WriteText(w io.Writer) error {
	var out strings.Builder
	if t.Played < t.Total {
		fmt.Fprintf(&out, "Stopped after %d of %d runs. ", t.Played, t.Total)
	}
	fmt.Fprintf(&out, "Seeds %d to %d\n\n", t.Seed, t.Seed+uint64(t.Runs)-1)
	if err := t.writeColumns(&out); err != nil {
		return err
	}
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
		fmt.Fprintf(&out, "\n%s\n", engine.PrintableLines(strings.Join(notes, "\n")))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (t Table) writeColumns(out io.Writer) error {
	labels, width := make([]string, len(t.Rows)), len("bot")
	for i, row := range t.Rows {
		labels[i] = strings.ReplaceAll(engine.Printable(row.Label), "\t", `\t`)
		width = max(width, utf8.RuneCountInString(labels[i]))
	}
	// Names are padded here so that they line up on the left, and the figures on the right.
	columns := tabwriter.NewWriter(out, 0, 0, 0, ' ', tabwriter.AlignRight)
	line := func(label, cells string) {
		fmt.Fprintf(columns, "%-*s\t  %s\t\n", width, label, strings.ReplaceAll(cells, "|", "\t  "))
	}
	line("bot", fmt.Sprintf("runs|mean|95%%|sd|min|median|max|%d+|%d+|faults|worst seed|best seed", rover.MarkPass, rover.MarkGood))
	for i, r := range t.Rows {
		switch {
		case r.Runs > 0:
			line(labels[i], fmt.Sprintf("%d|%.2f|%s|%.2f|%d|%g|%d|%s|%s|%d|%d|%d", r.Runs, r.Mean, r.Margin(), r.SD,
				r.Min, r.Median, r.Max, Percent(r.SharePass), Percent(r.ShareGood), r.Faults, r.WorstSeed, r.BestSeed))
		case r.LoadError != "":
			line(labels[i], "0|did not load"+strings.Repeat("|-", 10))
		default:
			line(labels[i], "0"+strings.Repeat("|-", 11))
		}
	}
	return columns.Flush()
}

// Margin returns half the 95% interval as people read it, such as "±0.07", or "-" if there is none.
func (e Estimate) Margin() string {
	if e.Runs < 2 {
		return "-"
	}
	return fmt.Sprintf("±%.2f", e.High-e.Mean)
}

// Percent returns a share as people read it. Only all and none show as 100% and 0%.
func Percent(share float64) string {
	if share == 0 || share == 1 {
		return fmt.Sprintf("%.0f%%", 100*share)
	}
	return fmt.Sprintf("%.1f%%", min(max(100*share, 0.1), 99.9))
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
	ahead, behind, mean, low, high := p.First, p.Second, p.Mean, p.Low, p.High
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
