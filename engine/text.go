package engine

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Printable escapes what a terminal would obey rather than show, such as
// escape sequences, line breaks and changes of writing direction.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// PrintableLines is Printable for a message that has several lines.
func PrintableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}

// CSVText prepares users' text for a CSV cell, so that a spreadsheet does not run it as a formula.
func CSVText(text string) string {
	text = Printable(text)
	if start := strings.TrimSpace(text); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + text
	}
	return text
}

// CommandWord quotes text for a command line that a user may copy, unless it is plainly one word.
func CommandWord(text string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-/=:+,", r)
	}
	switch text = Printable(text); {
	case strings.TrimFunc(text, plain) == "":
		return text
	case !strings.ContainsAny(text, "\"$`!"):
		return `"` + text + `"` // Every shell knows these quotes.
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// Unknown returns the error for a name that is not among those allowed,
// such as Unknown("setting", "sigth", names).
func Unknown(what, name string, allowed []string) error {
	hint := ""
	if near, ok := Suggest(name, allowed); ok {
		hint = fmt.Sprintf(" (did you mean %s?)", near)
	}
	return fmt.Errorf("unknown %s %q%s; choose from: %s", what, Shorten(name, 200), hint, strings.Join(allowed, ", "))
}

// Suggest returns the choice that word is most likely a slip for, if any is close.
func Suggest(word string, choices []string) (string, bool) {
	best, least := "", max(len(word)/3, 1)+1
	for _, choice := range choices {
		if max(len(word)-len(choice), len(choice)-len(word)) >= least {
			continue
		}
		if slips := editDistance(strings.ToLower(word), strings.ToLower(choice)); slips < least {
			best, least = choice, slips
		}
	}
	return best, best != ""
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	earlier, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		earlier, previous, row = previous, row, earlier
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := previous[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, previous[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], earlier[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
