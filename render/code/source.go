package code

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"regolith/render/code/buffer"
	"regolith/render/code/syntax"
)

// tabWidth is how many columns lie between tab stops.
const tabWidth = 4

// source is a buffer in a language. It has the edits that depend on that, and needs no screen.
type source struct {
	*buffer.Buffer
	language syntax.Language
	index    *syntax.Index
}

func newSource(language syntax.Language, text string) *source {
	s := &source{Buffer: buffer.New(text), language: language}
	s.index = syntax.NewIndex(&s.language, s.Buffer)
	return s
}

func (s *source) caretLine() int { return s.LineAt(s.Caret()) }

// offsetOf returns the place of a line and a column that count from 1, the column in runes, or the nearest that exists.
func (s *source) offsetOf(line, column int) int {
	span := s.LineSpan(clamp(line-1, 0, s.Lines()-1))
	for offset := range s.Slice(span) {
		column--
		if column <= 0 {
			return s.Snap(span.From + offset)
		}
	}
	return span.To
}

// placeOf is the reverse of offsetOf.
func (s *source) placeOf(offset int) (line, column int) {
	line = s.LineAt(offset)
	return line + 1, utf8.RuneCountInString(s.Text()[s.LineSpan(line).From:offset]) + 1
}

// wholeLines returns the span from the start of one line to the start of the line after another.
func (s *source) wholeLines(first, last int) buffer.Span {
	return buffer.Span{From: s.LineSpan(first).From, To: s.Next(s.LineSpan(last).To)}
}

// selectedLines leaves out a last line of which nothing is selected.
func (s *source) selectedLines() (first, last int) {
	span := s.Selection().Span()
	return s.LineAt(span.From), s.LineAt(max(span.To-1, span.From))
}

func (s *source) isBlank(line int) bool { return len(s.Indent(line)) == len(s.Line(line)) }

// firstWord returns the name or keyword that a line's text starts with.
func (s *source) firstWord(line int) string {
	return s.Slice(s.WordAt(s.LineSpan(line).From + len(s.Indent(line))))
}

// code returns a line up to an offset, less a comment and blanks at its end.
func (s *source) code(line, end int) string {
	start := s.LineSpan(line).From
	for _, token := range s.index.Tokens(line) {
		if token.Kind == syntax.Comment && start+token.From < end && start+token.To >= end {
			end = start + token.From
		}
	}
	return strings.TrimRight(s.Text()[start:end], " \t")
}

// opensBlock reports whether a line, up to an offset, ends as the head of a block does.
func (s *source) opensBlock(line, end int) bool {
	code := s.code(line, end)
	for _, ending := range s.language.Opens {
		if strings.HasSuffix(code, ending) {
			return !s.index.InProse(s.LineSpan(line).From + len(code))
		}
	}
	return false
}

// level returns one level of indentation: that of the text's first block, or else the language's.
func (s *source) level() string {
	const linesSearched = 200
	for line := 1; line < min(s.Lines(), linesSearched); line++ {
		indent, above := s.Indent(line), s.LineSpan(line-1)
		if indent == "" || s.isBlank(line) || s.Indent(line-1) != "" {
			continue
		}
		if s.opensBlock(line-1, above.To) || strings.HasSuffix(s.code(line-1, above.To), "{") {
			if strings.Contains(indent, "\t") {
				return "\t"
			}
			// A level of one space, or a very wide one, is more likely a slip than a style.
			if len(indent) >= 2 && len(indent) <= 8 {
				return indent
			}
		}
	}
	return cmp.Or(s.language.Indent, "    ")
}

// deeper returns an indent taken on to the next whole level.
func deeper(indent, level string) string { return indent + level[len(indent)%len(level):] }

// shallower returns an indent taken back to the last whole level.
func shallower(indent, level string) string {
	spaces := len(indent) - len(strings.TrimRight(indent, " "))
	if spaces == 0 {
		return strings.TrimSuffix(indent, "\t")
	}
	width := len(strings.ReplaceAll(level, "\t", strings.Repeat(" ", tabWidth)))
	return indent[:len(indent)-(spaces-1)%width-1]
}

// clamp holds v between lo and hi; lo wins when they cross.
func clamp[T int | float64](v, lo, hi T) T { return max(lo, min(v, hi)) }
