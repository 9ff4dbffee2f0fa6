package tournament

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"regolith/engine"
)

// WriteJSON writes the table as one JSON object.
func (t Table) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(t)
}

// WriteText writes the standings, the head-to-head table and what went wrong, for a terminal.
func (t Table) WriteText(w io.Writer) error {
	var out strings.Builder
	if t.Played < t.Total {
		fmt.Fprintf(&out, "Stopped after %d of ", t.Played)
	}
	fmt.Fprintf(&out, "%s on %s from seed %d\n\n", count(t.Total, "match", "matches"), count(t.Maps, "map", "maps"), t.Seed)
	writeColumns(&out, t.standingRows())
	out.WriteString("\nShare of the points that each row took from each column\n\n")
	writeColumns(&out, t.headToHeadRows())
	for _, s := range t.Standings {
		for _, problem := range s.Problems() {
			fmt.Fprintf(&out, "\n%s %s\n", engine.Printable(s.Label), engine.PrintableLines(problem))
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
		problems = append(problems, fmt.Sprintf("faulted in %s, first in %s", count(s.Faults, "match", "matches"), s.FirstFault))
	}
	if s.Errors > 0 {
		problems = append(problems, fmt.Sprintf("made %s, first in %s", count(s.Errors, "error", "errors"), s.FirstError))
	}
	return problems
}

// Percent returns the Share as people read it, or "-" before any match. Only a clean sweep shows as 0% or 100%.
func (s Score) Percent() string {
	if s.Games() == 0 {
		return "-"
	}
	percent := 100 * s.Share()
	if percent > 0 && percent < 100 {
		percent = min(max(math.RoundToEven(percent), 1), 99)
	}
	return fmt.Sprintf("%.0f%%", percent)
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

// writeColumns aligns rows: names, in the second column, to the left, and the rest to the right.
func writeColumns(out *strings.Builder, rows [][]string) {
	const nameColumn = 1
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		row[nameColumn] = strings.ReplaceAll(engine.Printable(row[nameColumn]), "\t", `\t`)
		for column, text := range row {
			widths[column] = max(widths[column], utf8.RuneCountInString(text))
		}
	}
	widths[nameColumn] *= -1
	for _, row := range rows {
		var line []byte
		for column, text := range row {
			line = fmt.Appendf(line, "%*s  ", widths[column], text)
		}
		out.WriteString(strings.TrimRight(string(line), " ") + "\n")
	}
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
