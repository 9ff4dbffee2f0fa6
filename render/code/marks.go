package code

import (
	"cmp"
	"maps"
	"slices"
	"sort"

	"regolith/engine/words"
	"regolith/render/code/buffer"
	"regolith/render/ui"
)

// longestNote is how many bytes of a note are kept.
const longestNote = 600

// Mark is what a debugger, a profile or a comparison shows on a line.
type Mark struct {
	Background ui.Colour // Translucent, as from ui.Fade.
	Icon       ui.Icon   // In the gutter.
	Colour     ui.Colour // Of the icon; the accent if unset.
	Arrow      bool      // The line is the current one. The arrow takes the icon's place.
	Dim        bool      // The text is faint, as for a line that never ran.
	Note       string    // Beside the line, or under it if there is no room.
	Inline     bool      // The note is cut short instead, so that no line moves.
	Tip        string    // Shown when the pointer rests in the gutter.
	Number     string    // In place of the line's own number.
}

// Problem is something wrong with the text.
type Problem struct {
	// The place counts from 1, and the column in runes. The word there is underlined, or with no column
	// the whole line. A problem with no line is only listed.
	Line, Column  int
	Message, Hint string
}

// placedProblem is a Problem that moves with its text.
type placedProblem struct {
	Problem
	span buffer.Span
}

// placedMark is a Mark that moves with its line.
type placedMark struct {
	Mark
	offset int
}

// annotations are the marks and the problems of a text. Both are in order, and stay with their text as it is edited.
type annotations struct {
	marks    []placedMark
	digits   int // The length of the longest Number of a mark.
	problems []placedProblem
}

func (a *annotations) setMarks(text *source, marks map[int]Mark) {
	a.marks = a.marks[:0]
	a.digits = 0
	for _, number := range slices.Sorted(maps.Keys(marks)) {
		if mark := marks[number]; number >= 1 && number <= text.Lines() {
			mark.Note = words.Printable(words.Shorten(mark.Note, longestNote))
			a.marks = append(a.marks, placedMark{Mark: mark, offset: text.LineSpan(number - 1).From})
			a.digits = max(a.digits, len(mark.Number))
		}
	}
}

// markIn returns the mark of a line. Where lines have been joined or removed, it is that of the last of them.
func (a *annotations) markIn(line buffer.Span) Mark {
	after := sort.Search(len(a.marks), func(i int) bool { return a.marks[i].offset > line.To })
	if after == 0 || a.marks[after-1].offset < line.From {
		return Mark{}
	}
	return a.marks[after-1].Mark
}

func (a *annotations) setProblems(text *source, problems []Problem) {
	a.problems = nil
	for _, problem := range problems {
		a.problems = append(a.problems, placedProblem{Problem: problem, span: underlined(text, problem)})
	}
	slices.SortStableFunc(a.problems, func(x, y placedProblem) int { return cmp.Compare(x.span.From, y.span.From) })
}

// underlined returns the part of the text that a problem is about.
func underlined(text *source, problem Problem) buffer.Span {
	offset := text.offsetOf(problem.Line, problem.Column)
	line := text.LineAt(offset)
	whole := text.LineSpan(line)
	word := text.WordAt(offset)
	switch {
	case problem.Line <= 0:
		return buffer.Span{}
	case problem.Column <= 0:
		return buffer.Span{From: whole.From + len(text.Indent(line)), To: whole.To}
	case word.To > offset:
		return word
	}
	return buffer.Span{From: offset, To: min(text.Next(offset), whole.To)}
}

func (a *annotations) follow(edits []buffer.Edit) {
	for i := range a.problems {
		span := &a.problems[i].span
		span.From = buffer.Follow(span.From, edits)
		span.To = max(buffer.Follow(span.To, edits), span.From)
	}
	for i := range a.marks {
		a.marks[i].offset = buffer.Follow(a.marks[i].offset, edits)
	}
}

// problemIn returns the first problem that touches a span.
func (a *annotations) problemIn(span buffer.Span) (placedProblem, bool) {
	for _, problem := range a.problems {
		if problem.Line > 0 && problem.span.From <= span.To && problem.span.To >= span.From {
			return problem, true
		}
	}
	return placedProblem{}, false
}

// problemAfter returns the first problem that starts after an offset, or failing that the first of all.
func (a *annotations) problemAfter(offset int) placedProblem {
	next := slices.IndexFunc(a.problems, func(problem placedProblem) bool { return problem.span.From > offset })
	return a.problems[max(next, 0)]
}
