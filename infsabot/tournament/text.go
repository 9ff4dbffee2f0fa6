package tournament

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"regolith/engine/stats"
	"regolith/engine/words"
)

// WriteText writes the standings, the head-to-head table and what went wrong, for a terminal.
func (t Table) WriteText(w io.Writer) error {
	const nameColumn = 1
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n%s", t.heading(), words.Columns(t.standingRows(), nameColumn))
	if t.Focus == "" {
		out.WriteString("\nShare of the points that each row took from each column\n\n")
		out.WriteString(words.Columns(t.headToHeadRows(), nameColumn))
	}
	for _, note := range t.Notes() {
		fmt.Fprintf(&out, "\n%s\n", note)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (t Table) heading() string {
	maps := fmt.Sprintf("%s from seed %d", words.Count(t.Maps, "map"), t.Seed)
	if t.Repeats > 0 {
		maps = fmt.Sprintf("one map, with %s from %d", words.Count(t.Maps, "seed"), t.Seed)
	}
	switch {
	case t.TimeUp && t.Played < t.Total:
		return fmt.Sprintf("%s in the time allowed, chosen from %s", words.Count(t.Played, "match"), maps)
	case t.Played < t.Total:
		return fmt.Sprintf("Stopped after %s of %s on %s", words.Number(t.Played), words.Count(t.Total, "match"), maps)
	}
	return words.Count(t.Total, "match") + " on " + maps
}

// Notes returns the Remarks, then each bot's Problems after its name. They are safe for a terminal.
func (t Table) Notes() []string {
	notes := t.Remarks()
	for _, s := range t.Standings {
		for _, problem := range s.Problems() {
			notes = append(notes, words.Printable(s.Label)+" "+words.PrintableLines(problem))
		}
	}
	return notes
}

// Remarks says which games were played and counted only once, or stopped early.
func (t Table) Remarks() []string {
	var remarks, originals []string
	if t.Repeats > 0 {
		remarks = append(remarks, fmt.Sprintf(
			"A repeated game is played and counted once. That leaves out %s: every seed gives the same map, and those bots drew no random number.",
			words.Count(t.Repeats, "match"),
		))
	}
	if t.Settled > 0 {
		remarks = append(remarks, fmt.Sprintf(
			"To save time, %s stopped early, and counted for the bot whose chance of winning had reached 99%%.",
			words.Count(t.Settled, "match"),
		))
	}
	copies := map[string][]string{}
	for _, s := range t.Standings {
		if s.SameAs != "" {
			if copies[s.SameAs] == nil {
				originals = append(originals, s.SameAs)
			}
			copies[s.SameAs] = append(copies[s.SameAs], s.Label)
		}
	}
	for _, original := range originals {
		remarks = append(remarks, words.Printable(fmt.Sprintf(
			"%s and %s are the same bot. Its matches are played and counted once, and those against itself count as draws.",
			original, strings.Join(copies[original], ", "))))
	}
	return remarks
}

// Problems says what went wrong with a bot, in words that can follow its name.
func (s Standing) Problems() []string {
	switch {
	case s.LoadError != "":
		return []string{"did not load: " + s.LoadError}
	case s.Forfeits != "":
		return []string{s.Forfeits + ". It first faulted in " + s.FirstFault}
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

// Status says in a word or two why a bot has no rating. It is empty if it has one, or has won only by forfeit.
func (s Standing) Status() string {
	switch {
	case s.LoadError != "":
		return "did not load"
	case s.Forfeits != "":
		return "forfeits the rest"
	case s.Games() == 0:
		return "not played"
	}
	return ""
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
		rows = append(rows, []string{
			strconv.Itoa(i + 1), s.Label, s.Elo.Text(0), stats.Span(s.Low, s.High, 0), s.Percent(),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), strconv.Itoa(s.Faults), strconv.Itoa(s.Errors), s.Status(),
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
