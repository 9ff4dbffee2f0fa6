package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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
	text = Printable(text)
	switch {
	case strings.TrimFunc(text, plain) == "":
		return text
	case !strings.ContainsAny(text, "\"$`!"):
		return `"` + text + `"` // Every shell knows these quotes.
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// Shorten returns text in at most limit bytes, ending in an ellipsis if it was cut.
func Shorten(text string, limit int) string {
	const ellipsis = "…"
	if len(text) <= limit {
		return text
	}
	end := max(limit-len(ellipsis), 0)
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + ellipsis
}
