package code

import (
	"slices"
	"strings"
	"unicode/utf8"

	"regolith/render/code/buffer"
	"regolith/render/code/syntax"
)

// typeRune puts a character in place of the selection. Each word, with the blanks after it, is one step of undo.
func (s *source) typeRune(r rune) {
	span := s.Selection().Span()
	if last, _ := utf8.DecodeLastRuneInString(s.Text()[:span.From]); last == ' ' && r != ' ' {
		s.EndGroup()
	}
	s.Put(buffer.Typing, buffer.Edit{Span: span, Text: string(r)})

	line := s.caretLine()
	start := s.LineSpan(line).From
	end := start + len(s.Indent(line))
	model, found := 0, false
	switch {
	case syntax.IsCloser(string(r)) && s.Caret() == end+1 && s.index.IsBracket(end):
		model, found = s.index.Partner(end)
		model = s.statementStart(model)
	case r == ':' && s.Caret() == s.LineSpan(line).To && s.opensBlock(line, s.Caret()):
		model, found = s.headFor(line)
	}
	if found {
		s.Apply(buffer.Typing, buffer.Replace(start, end, s.Indent(model)))
	}
}

// headFor returns the line that one such as "else:" lines up with.
func (s *source) headFor(line int) (int, bool) {
	heads := s.language.Follows[s.firstWord(line)]
	deepest := len(s.Indent(line))
	for above := line - 1; above >= 0 && deepest >= 0 && heads != nil; above-- {
		depth := len(s.Indent(above))
		if depth > deepest || s.firstWord(above) == "" {
			continue
		}
		if slices.Contains(heads, s.firstWord(above)) {
			return above, true
		}
		deepest = depth - 1
	}
	return 0, false
}

// statementStart returns the line of an offset, or the earlier one that opened the brackets which that line closes before it.
func (s *source) statementStart(offset int) int {
	line := s.LineAt(offset)
	around, enclosed := s.index.Enclosing(offset)
	for {
		open, found := s.index.Enclosing(s.LineSpan(line).From)
		if !found || enclosed && open <= around {
			return line
		}
		line = s.LineAt(open)
	}
}

// newLine breaks the line at the selection, and indents the new one as the language would have it.
func (s *source) newLine() {
	span := s.Selection().Span()
	line := s.LineAt(span.From)
	start := s.LineSpan(line).From
	before, after := s.Text()[start:span.From], s.Text()[span.To:s.LineSpan(s.LineAt(span.To)).To]
	if strings.TrimLeft(before, " \t") == "" {
		// The line goes down as it is, and leaves no blanks behind.
		s.Put(buffer.Alone, buffer.Replace(start, span.To, "\n"+before))
		return
	}
	if s.index.InProse(span.From) && s.code(line, span.From) == strings.TrimRight(before, " \t") {
		s.Put(buffer.Alone, buffer.Edit{Span: span, Text: "\n" + s.Indent(line)})
		return
	}

	rest := strings.TrimLeft(after, " \t")
	open, enclosed := s.index.Enclosing(span.From)
	head := s.statementStart(span.From)
	indent, closing := s.Indent(head), ""
	switch {
	case enclosed && open >= start:
		if open == start+len(s.code(line, span.From))-1 && syntax.IsCloser(rest[:min(len(rest), 1)]) {
			closing = "\n" + indent
		}
		indent += s.level()
	case s.opensBlock(line, span.From):
		indent += s.level()
	case rest == "" && !enclosed && slices.Contains(s.language.Ends, s.firstWord(head)):
		indent = shallower(indent, s.level())
	}
	from := start + len(strings.TrimRight(before, " \t"))
	caret := from + 1 + len(indent)
	edit := buffer.Replace(from, span.To+len(after)-len(rest), "\n"+indent+closing)
	s.ApplyAndSelect(buffer.Alone, buffer.Selection{Anchor: caret, Caret: caret}, edit)
}

// backspaceTo returns where Backspace erases to: a level back within an indent, and otherwise a character.
func (s *source) backspaceTo() int {
	line := s.caretLine()
	start := s.LineSpan(line).From
	if depth := s.Caret() - start; depth > 0 && depth <= len(s.Indent(line)) {
		return start + len(shallower(s.Indent(line)[:depth], s.level()))
	}
	return s.Previous(s.Caret())
}

// erase removes the selection, or if there is none what lies between the caret and an offset.
func (s *source) erase(to int) {
	span := s.Selection().Span()
	if !span.Empty() {
		s.Put(buffer.Alone, buffer.Edit{Span: span})
		return
	}
	s.Put(buffer.Erasing, buffer.Edit{Span: buffer.Selection{Anchor: s.Caret(), Caret: to}.Span()})
}

// tidyPasted gives text from elsewhere the line ends of the buffer, and its tabs or spaces in each indent.
// Web pages often indent with no-break spaces.
func (s *source) tidyPasted(text string, atIndent bool) string {
	level, tab := s.level(), strings.Repeat(" ", tabWidth)
	indents := strings.NewReplacer("\t", level, "\u00a0", " ")
	if level == "\t" {
		indents = strings.NewReplacer(tab, "\t", "\u00a0", " ")
	}
	var tidy strings.Builder
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		rest := line
		if atIndent || tidy.Len() > 0 {
			rest = strings.TrimLeft(line, " \t\u00a0")
		}
		tidy.WriteString(indents.Replace(line[:len(line)-len(rest)]))
		tidy.WriteString(rest)
	}
	return tidy.String()
}
