// Package words writes numbers, names and suggestions for people, and keeps users' text harmless.
package words

import (
	"fmt"
	"math"
	"strconv"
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

// Signed writes a change, with a true minus sign.
func Signed(n int) string {
	if n < 0 {
		return "−" + Number(-n)
	}
	return "+" + Number(n)
}

// Brief writes a number in a few characters: 0.25, 427, 12.5k, 3M.
func Brief(value float64) string { return string(AppendBrief(nil, value, 2)) }

// BriefCount is Brief without a decimal point, for where there is room for only four characters.
func BriefCount(n int) string { return string(AppendBrief(nil, float64(n), 0)) }

// AppendBrief appends a number with at most so many decimals, and fewer as it grows.
func AppendBrief(text []byte, value float64, decimals int) []byte {
	const suffixes = "kMGT"
	thousands := 0
	if math.Abs(value) >= 10_000 {
		for math.Round(math.Abs(value)) >= 1000 && thousands < len(suffixes) {
			value /= 1000
			thousands++
		}
	}
	if math.Abs(value) >= 100 {
		decimals = 0
	} else if math.Abs(value) >= 10 {
		decimals = min(decimals, 1)
	}
	scale := math.Pow10(decimals)
	text = strconv.AppendFloat(text, math.Round(value*scale)/scale, 'f', -1, 64)
	if thousands > 0 {
		text = append(text, suffixes[thousands-1])
	}
	return text
}
