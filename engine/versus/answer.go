package versus

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"regolith/engine/words"
)

// Answer is the report of one new version, or of the most promising of several that met the same old one.
type Answer struct {
	Report
	// Sweep has them all, if there were several.
	Sweep []Report `json:"sweep,omitempty"`
}

// AnswerOf sums up at least one report.
func AnswerOf(reports []Report, swept bool) Answer {
	order := []Verdict{Worse, Unclear, Better}
	answer := Answer{Report: slices.MaxFunc(reports, func(a, b Report) int {
		return cmp.Or(slices.Index(order, a.Verdict)-slices.Index(order, b.Verdict), cmp.Compare(a.Edge, b.Edge))
	})}
	if swept {
		answer.Sweep = reports
	}
	return answer
}

// WriteText writes a line for each version of a sweep, and then the report.
func (a Answer) WriteText(w io.Writer) error {
	if a.Sweep == nil {
		return a.Report.WriteText(w)
	}
	var bots []string
	for _, r := range a.Sweep {
		bots = append(bots, r.New)
	}
	rows := [][]string{{"version", "verdict", "maps", a.Scale.Unit + "s a map", "in the long run"}}
	for i, name := range words.Names(bots) {
		r, span := a.Sweep[i], "-"
		if r.Low.Known {
			span = down(r.Low.Value) + " to " + up(r.High.Value)
		}
		rows = append(rows, []string{name, string(r.Verdict), strconv.Itoa(r.Maps), Figure(r.Edge), span})
	}
	const caveat = "Each was compared with the old version only. The one that looks best:"
	if _, err := fmt.Fprintf(w, "%s\n%s\n\n", words.Columns(rows, 0), caveat); err != nil {
		return err
	}
	return a.Report.WriteText(w)
}
