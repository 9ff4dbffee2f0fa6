package code

import (
	"maps"
	"slices"
	"strings"

	"regolith/engine/words"
)

const (
	noteGap      = 2 // The columns between a line and its note.
	mostNoteRows = 3
)

// layout sets a text's lines, and the notes beside them, in rows.
type layout struct {
	text    *source
	columns int // How many fit across.
	wraps   bool

	shapes    map[string]*shape // By the line's text, so that an edit spoils only its own.
	notes     map[int]note      // By line.
	firstRows []int             // Of each line, and then the number of rows.
	widest    int               // In columns, if lines don't wrap.
	stale     bool
}

// note is a text beside the end of a line or, if it doesn't fit there, in rows of its own below.
type note struct {
	text   string
	shape  *shape
	column int
	rows   int // Of its own.
}

// resize sets the room that there is.
func (l *layout) resize(columns int, wraps bool) {
	if columns != l.columns || wraps != l.wraps || l.shapes == nil {
		l.columns = columns
		l.wraps = wraps
		l.shapes = map[string]*shape{}
		l.stale = true
	}
}

func (l *layout) shape(line int) *shape {
	text := l.text.Line(line)
	s := l.shapes[text]
	if s == nil {
		columns := 0
		if l.wraps {
			columns = l.columns
		}
		s = shapeOf(text, columns)
		l.shapes[strings.Clone(text)] = s
	}
	s.used = true
	return s
}

// update counts the rows again, if anything has changed.
func (l *layout) update(marks []placedMark) {
	if !l.stale {
		return
	}
	l.stale = false
	maps.DeleteFunc(l.shapes, func(_ string, s *shape) bool {
		unused := !s.used
		s.used = false
		return unused
	})
	l.notes = map[int]note{}
	for i := range marks {
		if marks[i].Note != "" {
			line := l.text.LineAt(marks[i].offset)
			if n := l.place(line, marks[i].Mark); n.text != "" {
				l.notes[line] = n
			}
		}
	}
	l.firstRows = append(l.firstRows[:0], 0)
	l.widest = l.columns
	for line := range l.text.Lines() {
		rows := 1
		// No character is wider than its bytes, but a tab.
		if text := l.text.Line(line); len(text)+(tabWidth-1)*strings.Count(text, "\t") > l.widest {
			s := l.shape(line)
			rows = len(s.rows)
			if !l.wraps {
				l.widest = max(l.widest, s.end())
			}
		}
		l.firstRows = append(l.firstRows, l.firstRows[line]+rows+l.notes[line].rows)
	}
}

func (l *layout) place(line int, mark Mark) note {
	const shortestNote = 8
	text := mark.Note
	n := note{text: text, shape: shapeOf(text, 0), column: l.shape(line).end() + noteGap}
	room := l.columns - n.column
	switch {
	case n.shape.end() <= room:
	case mark.Inline && room < shortestNote:
		return note{}
	case mark.Inline:
		n.text = words.Shorten(text, room)
		n.shape = shapeOf(n.text, 0)
	default:
		n.column = min(shapeOf(l.text.Indent(line), 0).end()+noteGap, l.columns/3)
		n.shape = shapeOf(text, l.columns-n.column)
		n.rows = min(len(n.shape.rows), mostNoteRows)
	}
	return n
}

func (l *layout) rows() int { return l.firstRows[len(l.firstRows)-1] }

// lineOf returns the line that has a row, or the nearest.
func (l *layout) lineOf(row int) int {
	line, exact := slices.BinarySearch(l.firstRows, row)
	if !exact {
		line--
	}
	return clamp(line, 0, len(l.firstRows)-2)
}

// locate returns the row and the column of an offset.
func (l *layout) locate(offset int) (row, column int) {
	line := l.text.LineAt(offset)
	row, column = l.shape(line).locate(offset - l.text.LineSpan(line).From)
	return l.firstRows[line] + row, column
}

// nearest returns the offset that is nearest a column of a row. Beyond the first or the last row it is an end of the text.
func (l *layout) nearest(row int, column float64) int {
	if row < 0 {
		return 0
	}
	line := l.lineOf(row)
	s, span := l.shape(line), l.text.LineSpan(line)
	if row-l.firstRows[line] >= len(s.rows) {
		return span.To
	}
	return span.From + s.nearest(row-l.firstRows[line], column)
}

// below returns the offset at a column so many rows below another, or above if that is negative. It passes over notes.
func (l *layout) below(offset, rows, column int) int {
	row, _ := l.locate(offset)
	row += rows
	line := l.lineOf(row)
	if lastOfText := l.firstRows[line+1] - l.notes[line].rows - 1; row > lastOfText {
		row = lastOfText
		if rows > 0 {
			row = l.firstRows[line+1]
		}
	}
	return l.nearest(row, float64(column))
}
