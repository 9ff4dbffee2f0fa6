package tournament

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"regolith/engine/words"
)

// WriteText writes the standings, the head-to-head table and what went wrong, for a terminal.
func (t Table) WriteText(w io.Writer) error {
	const nameColumn = 1
	var out strings.Builder
	if t.Played < t.Total {
		fmt.Fprintf(&out, "Stopped after %d of ", t.Played)
	}
	fmt.Fprintf(&out, "%s on %s from seed %d\n\n", words.Count(t.Total, "match"), words.Count(t.Maps, "map"), t.Seed)
	out.WriteString(words.Columns(t.standingRows(), nameColumn))
	out.WriteString("\nShare of the points that each row took from each column\n\n")
	out.WriteString(words.Columns(t.headToHeadRows(), nameColumn))
	for _, s := range t.Standings {
		for _, problem := range s.Problems() {
			fmt.Fprintf(&out, "\n%s %s\n", words.Printable(s.Label), words.PrintableLines(problem))
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// Problems says what went wrong with a bot, in words that can follow its name.
func (s Standing) Problems() []string {
	if s.LoadError != "" {
		return []string{"did not load: " + s.LoadError}
	}
	var problems []string
	if s.Faults > 0 {
		problems = append(problems, fmt.Sprintf("faulted in %s, first in %s", words.Count(s.Faults, "match"), s.FirstFault))
	}
	if s.Errors > 0 {
		problems = append(problems, fmt.Sprintf("made %s, first in %s", words.Count(s.Errors, "error"), s.FirstError))
	}
	return problems
}

// Percent returns the Share as people read it, or "-" before any match. Only a clean sweep shows as 0% or 100%.
func (s Score) Percent() string {
	if s.Games() == 0 {
		return "-"
	}
	return words.Percent(s.Share(), 0)
}

func (t Table) standingRows() [][]string {
	rows := [][]string{{"#", "bot", "rating", "95% interval", "points", "won", "drawn", "lost", "faults", "errors", ""}}
	for i, s := range t.Standings {
		note := ""
		if s.LoadError != "" {
			note = "did not load"
		}
		rows = append(rows, []string{
			strconv.Itoa(i + 1), s.Label, fmt.Sprintf("%.0f", s.Elo), fmt.Sprintf("%.0f to %.0f", s.Low, s.High), s.Percent(),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), strconv.Itoa(s.Faults), strconv.Itoa(s.Errors), note,
		})
	}
	return rows
}

func (t Table) headToHeadRows() [][]string {
	rows := [][]string{{"#", "bot"}}
	for i, s := range t.Standings {
		rows[0] = append(rows[0], strconv.Itoa(i+1))
		row := []string{strconv.Itoa(i + 1), s.Label}
		for _, cell := range s.Against {
			row = append(row, cell.Percent())
		}
		rows = append(rows, row)
	}
	return rows
}
