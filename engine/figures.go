package engine

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// Plural returns a regular noun in the form that follows a number.
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "ch"):
		return noun + "es"
	}
	return noun + "s"
}

// Count words a number of things, such as "1 turn" or "2,000 matches".
func Count(n int, noun string) string { return Number(n) + " " + Plural(n, noun) }

// Number writes a number with commas between its thousands.
func Number[T int | int64 | uint64](n T) string {
	text := fmt.Sprint(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Percent writes a share from 0 to 1 with some decimals. Only none and all show as 0% and 100%.
func Percent(share float64, decimals int) string {
	if share == 0 || share == 1 {
		return fmt.Sprintf("%.0f%%", 100*share)
	}
	step := math.Pow10(-decimals)
	return fmt.Sprintf("%.*f%%", decimals, min(max(100*share, step), 100-step))
}

// Columns lines up rows of equal length for a terminal: one column of users' names to the left, and figures to the right.
func Columns(rows [][]string, names int) string {
	cell := func(row []string, column int) string { return strings.ReplaceAll(Printable(row[column]), "\t", `\t`) }
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for column := range row {
			widths[column] = max(widths[column], utf8.RuneCountInString(cell(row, column)))
		}
	}
	widths[names] *= -1
	var out strings.Builder
	for _, row := range rows {
		var line []byte
		for column := range row {
			line = fmt.Appendf(line, "%*s  ", widths[column], cell(row, column))
		}
		out.WriteString(strings.TrimRight(string(line), " ") + "\n")
	}
	return out.String()
}
