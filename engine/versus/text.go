package versus

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"regolith/engine/words"
)

// WriteText writes the report for a terminal.
func (r Report) WriteText(w io.Writer) error {
	parts := []string{r.Headline() + "\n" + r.Size() + "\n"}
	if len(r.Problems) > 0 {
		parts = append(parts, strings.Join(r.Problems, "\n")+"\n")
	}
	if r.HasDetails() {
		parts = append(parts, r.details()...)
	}
	if notes := strings.TrimSpace(r.Scale.Meaning + "\n" + r.Scale.Method); notes != "" && r.HasDetails() {
		parts = append(parts, notes+"\n")
	}
	_, err := io.WriteString(w, words.PrintableLines(strings.Join(parts, "\n")))
	return err
}

// HasDetails reports whether the versions have been seen to differ.
func (r Report) HasDetails() bool { return r.Maps > 0 && r.Ending != Alike }

func (r Report) details() []string {
	var parts []string
	if len(r.Opponents) > 0 {
		rows := [][]string{{"against", "better", "same", "worse", r.Scale.Unit + "s", "new won", "lost", "old won", "lost"}}
		for _, o := range r.Opponents {
			row := []string{words.Name(o.Name)}
			for _, figure := range []int{o.Better, o.Same, o.Worse, int(math.Round(o.Edge)), o.New.Won, o.New.Lost, o.Old.Won, o.Old.Lost} {
				row = append(row, strconv.Itoa(figure))
			}
			rows = append(rows, row)
		}
		parts = append(parts, words.Columns(rows, 0))
	}
	if len(r.Differences) > 0 {
		rows := [][]string{{"", "new", "old", "change"}}
		for _, d := range r.Differences {
			rows = append(rows, []string{d.Label, Figure(d.New), Figure(d.Old), d.Change()})
		}
		parts = append(parts, r.Scale.Books+":\n"+words.Columns(rows, 0))
	}
	return append(parts, fmt.Sprintf("The worst map. %s\n  %s\n  %s\n", r.WorstWords(), r.Watch[New].Command(), r.Watch[Old].Command()))
}
