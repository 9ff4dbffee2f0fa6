// Package buffer holds a text that is being edited, with its selection and its history.
//
// Places are byte offsets, and lines count from 0. Every line but the last ends in "\n". Bytes that
// aren't UTF-8 are kept as they are, and each counts as a character.
package buffer

import (
	"slices"
	"strings"
)

// Span is the bytes from From up to To.
type Span struct{ From, To int }

// Empty reports whether s holds nothing.
func (s Span) Empty() bool { return s.From == s.To }

// Edit replaces a span by a text.
type Edit struct {
	Span
	Text string
}

// Insert returns the edit that puts text at an offset.
func Insert(at int, text string) Edit { return Replace(at, at, text) }

// Replace returns the edit that puts text in place of the bytes from one offset up to another.
func Replace(from, to int, text string) Edit { return Edit{Span: Span{From: from, To: to}, Text: text} }

// Selection runs from where it was begun to the caret, in either direction.
type Selection struct{ Anchor, Caret int }

// Span returns what is selected.
func (s Selection) Span() Span { return Span{From: min(s.Anchor, s.Caret), To: max(s.Anchor, s.Caret)} }

// Buffer is a text. It is one string: copying the largest bot takes a fraction of a millisecond.
type Buffer struct {
	// OnChange, if set, is told of each change once it is made, undoing included.
	OnChange func(edits []Edit)

	text      string
	starts    []int // Of each line.
	selection Selection
	history   history
}

// New returns a buffer with the caret at its start.
func New(text string) *Buffer {
	b := &Buffer{text: text, starts: []int{0}}
	b.findLinesAfter(0)
	return b
}

// Text returns the whole text.
func (b *Buffer) Text() string { return b.text }

// Slice returns a part of the text.
func (b *Buffer) Slice(s Span) string { return b.text[s.From:s.To] }

// Lines returns the number of lines, which is at least 1.
func (b *Buffer) Lines() int { return len(b.starts) }

// LineSpan returns where a line is, without its "\n".
func (b *Buffer) LineSpan(line int) Span {
	if line+1 < len(b.starts) {
		return Span{From: b.starts[line], To: b.starts[line+1] - 1}
	}
	return Span{From: b.starts[line], To: len(b.text)}
}

// Line returns the text of a line, without its "\n".
func (b *Buffer) Line(line int) string { return b.Slice(b.LineSpan(line)) }

// LineAt returns the line that holds an offset.
func (b *Buffer) LineAt(offset int) int {
	line, exact := slices.BinarySearch(b.starts, offset)
	if exact {
		return line
	}
	return max(line-1, 0)
}

// Selection returns the selection.
func (b *Buffer) Selection() Selection { return b.selection }

// Caret returns the end of the selection that moves.
func (b *Buffer) Caret() int { return b.selection.Caret }

// Select sets the selection, each end of it on the nearest start of a character at or before the offset.
func (b *Buffer) Select(anchor, caret int) {
	b.selection = Selection{Anchor: b.Snap(anchor), Caret: b.Snap(caret)}
}

// Apply makes edits, which must be in order and not overlap, as one change. The selection stays with its text.
func (b *Buffer) Apply(group Group, edits ...Edit) {
	b.ApplyAndSelect(group, Selection{Anchor: Follow(b.selection.Anchor, edits), Caret: Follow(b.selection.Caret, edits)}, edits...)
}

// Put makes one edit, and leaves the caret after its text.
func (b *Buffer) Put(group Group, edit Edit) {
	end := edit.From + len(edit.Text)
	b.ApplyAndSelect(group, Selection{Anchor: end, Caret: end}, edit)
}

// ApplyAndSelect is Apply with the selection that is to result.
func (b *Buffer) ApplyAndSelect(group Group, after Selection, edits ...Edit) {
	before := b.selection
	changes := slices.ContainsFunc(edits, func(e Edit) bool { return b.Slice(e.Span) != e.Text })
	if !changes {
		b.Select(after.Anchor, after.Caret)
		return
	}
	inverse := b.splice(edits)
	// What was typed may have joined the character after it.
	b.selection = Selection{Anchor: b.snapForward(after.Anchor), Caret: b.snapForward(after.Caret)}
	b.history.add(group, inverse, before, b.selection)
}

// splice makes edits, and returns those that would take them back.
func (b *Buffer) splice(edits []Edit) []Edit {
	var text strings.Builder
	text.Grow(Follow(len(b.text), edits))
	inverse := make([]Edit, len(edits))
	kept := 0
	for i, edit := range edits {
		text.WriteString(b.text[kept:edit.From])
		// A copy, so that the history doesn't keep every version of the whole text alive.
		inverse[i] = Replace(text.Len(), text.Len()+len(edit.Text), strings.Clone(b.Slice(edit.Span)))
		text.WriteString(edit.Text)
		kept = edit.To
	}
	text.WriteString(b.text[kept:])
	b.text = text.String()
	b.findLinesAfter(b.LineAt(edits[0].From))
	if b.OnChange != nil {
		b.OnChange(edits)
	}
	return inverse
}

func (b *Buffer) findLinesAfter(line int) {
	b.starts = b.starts[:line+1]
	for start := b.starts[line]; ; {
		length := strings.IndexByte(b.text[start:], '\n')
		if length < 0 {
			return
		}
		start += length + 1
		b.starts = append(b.starts, start)
	}
}

// Follow returns where an offset is after edits. What is inserted at the offset goes before it. An offset
// within what is replaced keeps its distance from the start of that, as far as the new text reaches.
func Follow(offset int, edits []Edit) int {
	shift := 0
	for _, edit := range edits {
		if offset < edit.To {
			return min(offset, edit.From+len(edit.Text)) + shift
		}
		shift += len(edit.Text) - (edit.To - edit.From)
	}
	return offset + shift
}
