package code

import (
	"strings"

	"regolith/render/code/buffer"
)

// tab indents the selected lines, or the caret's. In the blanks that start a line, it goes on to the next level.
func (s *source) tab() {
	line := s.caretLine()
	if !s.Selection().Span().Empty() || s.Caret() > s.LineSpan(line).From+len(s.Indent(line)) {
		s.reindent(deeper)
		return
	}
	level := s.level()
	_, column := s.placeOf(s.Caret())
	s.Put(buffer.Typing, buffer.Insert(s.Caret(), level[(column-1)%len(level):]))
}

// reindent changes the indent of each selected line. In a block, blank lines are left alone.
func (s *source) reindent(change func(indent, level string) string) {
	first, last := s.selectedLines()
	level := s.level()
	// Every line moves as far as the first, which keeps what is lined up within the block.
	for first < last && s.isBlank(first) {
		first++
	}
	old := s.Indent(first)
	moved := change(old, level)
	var edits []buffer.Edit
	for line := first; line <= last; line++ {
		start, indent := s.LineSpan(line).From, s.Indent(line)
		switch {
		case line > first && s.isBlank(line):
		case len(moved) > len(old):
			edits = append(edits, buffer.Insert(start, moved[len(old):]))
		case old == "":
			edits = append(edits, buffer.Replace(start+len(change(indent, level)), start+len(indent), ""))
		default:
			edits = append(edits, buffer.Replace(start, start+min(len(old)-len(moved), len(indent)), ""))
		}
	}
	s.applyToLines(edits)
}

// toggleComment comments the selected lines out, or back in if all of them are comments.
func (s *source) toggleComment() {
	mark := s.language.LineComment
	if mark == "" {
		return
	}
	first, last := s.selectedLines()
	var lines []int
	depth, commented := len(s.Text()), true
	for line := first; line <= last; line++ {
		if first == last || !s.isBlank(line) {
			lines = append(lines, line)
			depth = min(depth, len(s.Indent(line)))
			commented = commented && strings.HasPrefix(s.Line(line)[len(s.Indent(line)):], mark)
		}
	}
	var edits []buffer.Edit
	for _, line := range lines {
		span := s.LineSpan(line)
		edit := buffer.Insert(span.From+depth, mark+" ")
		if commented {
			start := span.From + len(s.Indent(line))
			rest := strings.TrimPrefix(s.Text()[start+len(mark):span.To], " ")
			edit = buffer.Replace(start, span.To-len(rest), "")
		}
		edits = append(edits, edit)
	}
	s.applyToLines(edits)
}

// applyToLines makes edits near the starts of the selected lines. A line that was selected whole still is.
func (s *source) applyToLines(edits []buffer.Edit) {
	before := s.Selection()
	span := before.Span()
	follow := func(offset int) int {
		if offset == span.From && !span.Empty() && offset == s.LineSpan(s.LineAt(offset)).From {
			return offset
		}
		return buffer.Follow(offset, edits)
	}
	s.ApplyAndSelect(buffer.Alone, buffer.Selection{Anchor: follow(before.Anchor), Caret: follow(before.Caret)}, edits...)
}

// moveLines swaps the selected lines with the one above (-1) or below (1).
func (s *source) moveLines(direction int) {
	first, last := s.selectedLines()
	block := buffer.Span{From: s.LineSpan(first).From, To: s.LineSpan(last).To}
	var edit buffer.Edit
	var shift int
	switch {
	case direction < 0 && first > 0:
		other := s.LineSpan(first - 1)
		edit = buffer.Replace(other.From, block.To, s.Slice(block)+"\n"+s.Slice(other))
		shift = other.From - block.From
	case direction > 0 && last+1 < s.Lines():
		other := s.LineSpan(last + 1)
		edit = buffer.Replace(block.From, other.To, s.Slice(other)+"\n"+s.Slice(block))
		shift = other.To - block.To
	default:
		return
	}
	before := s.Selection()
	s.ApplyAndSelect(buffer.Alone, buffer.Selection{Anchor: before.Anchor + shift, Caret: before.Caret + shift}, edit)
}
