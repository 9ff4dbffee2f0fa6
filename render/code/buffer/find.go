package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Find returns each place where a text stands, in order and without overlaps.
func (b *Buffer) Find(wanted string, matchCase bool) []Span {
	text := b.text
	if !matchCase {
		text = fold(text)
		wanted = fold(wanted)
	}
	var found []Span
	for from := 0; wanted != ""; {
		at := strings.Index(text[from:], wanted)
		if at < 0 {
			break
		}
		found = append(found, Span{From: from + at, To: from + at + len(wanted)})
		from += at + len(wanted)
	}
	return found
}

// fold puts text in lower case, as far as that leaves every offset where it is.
func fold(text string) string {
	folded := []byte(text)
	for i, r := range text {
		if r < utf8.RuneSelf && (r < 'A' || r > 'Z') {
			continue
		}
		lower := unicode.ToLower(unicode.ToUpper(r))
		if lower != r && utf8.RuneLen(lower) == utf8.RuneLen(r) {
			utf8.EncodeRune(folded[i:], lower)
		}
	}
	return string(folded)
}
