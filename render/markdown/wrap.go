package markdown

import (
	"slices"
	"strings"
)

// Measure returns the width of a span, in any unit.
type Measure func(Span) float64

// slack forgives the rounding in a width that was measured for its text.
const slack = 0.01

// Width returns that of the text on one line.
func (t Text) Width(measure Measure) float64 {
	width := 0.0
	for _, span := range t {
		width += measure(span)
	}
	return width
}

// Wrap breaks the text into lines no wider than width: between words, or failing that within one.
// A short piece of code stays whole if it can.
func (t Text) Wrap(width float64, measure Measure) []Text {
	var lines []Text
	var line Text
	for _, word := range t.pieces(width, measure) {
		if len(line) > 0 && line.Width(measure)+word.trimmed().Width(measure) > width+slack {
			lines = append(lines, line.trimmed())
			line = nil
		}
		for _, span := range word {
			line = line.with(span)
		}
	}
	return append(lines, line.trimmed())
}

// pieces splits the text wherever a line may end, and no piece is wider than width unless it is one letter.
func (t Text) pieces(width float64, measure Measure) []Text {
	fits := func(piece Text) bool { return piece.trimmed().Width(measure) <= width+slack }
	var pieces []Text
	for _, word := range t.words(func(code Span) bool { return isShort(code) && measure(code) <= width*0.9 }) {
		if fits(word) {
			pieces = append(pieces, word)
			continue
		}
		for _, span := range word {
			for _, letter := range span.Text {
				span.Text = string(letter)
				pieces = append(pieces, Text{span})
			}
		}
	}
	return pieces
}

func isShort(code Span) bool { return len(code.Text) <= 30 }

// words splits the text after each space, except in the code that is to stay whole.
func (t Text) words(staysWhole func(code Span) bool) []Text {
	all := []Text{nil}
	for _, span := range t {
		parts := strings.SplitAfter(span.Text, " ")
		if span.Code && staysWhole(span) {
			parts = []string{span.Text}
		}
		for _, part := range parts {
			if part == "" {
				continue
			}
			span.Text = part
			all[len(all)-1] = append(all[len(all)-1], span)
			if strings.HasSuffix(part, " ") {
				all = append(all, nil)
			}
		}
	}
	return all
}

// trimmed returns the text without a space at its end.
func (t Text) trimmed() Text {
	if len(t) == 0 {
		return t
	}
	t = slices.Clone(t)
	t[len(t)-1].Text = strings.TrimRight(t[len(t)-1].Text, " ")
	return t
}
