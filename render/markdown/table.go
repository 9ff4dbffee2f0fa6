package markdown

import (
	"math"
	"slices"
)

// Columns shares some room among a table's columns, each of which also takes a gap. It reports false if words will have to be broken.
func (b Block) Columns(room, gap float64, measure Measure) (widths []float64, fits bool) {
	room -= gap * float64(len(b.RightAligned))
	columns := make([]column, len(b.RightAligned))
	for _, row := range b.Rows {
		for i, cell := range row {
			columns[i].add(cell, measure)
		}
	}
	if sum(widthsAt(columns, 0)) <= room {
		return share(columns, room), true
	}
	for i, c := range columns {
		columns[i] = column{least: 1, most: c.least, total: 1}
	}
	return share(columns, room), false
}

// column needs room for its longest word, and has no use for more than its longest cell takes. total is the width of all its cells.
type column struct{ least, most, total float64 }

func (c *column) add(cell Text, measure Measure) {
	c.most = max(c.most, cell.Width(measure))
	c.total += cell.Width(measure)
	for _, word := range cell.words(func(Span) bool { return false }) {
		c.least = max(c.least, word.trimmed().Width(measure))
	}
}

// widthsAt makes widths follow the square root of how much each column holds, which is what makes a table shortest.
func widthsAt(columns []column, scale float64) []float64 {
	widths := make([]float64, len(columns))
	for i, c := range columns {
		widths[i] = max(c.least, min(c.most, math.Floor(scale*math.Sqrt(c.total))))
	}
	return widths
}

// share finds, by halving, the largest widths that stay within room.
func share(columns []column, room float64) []float64 {
	low, high := 0.0, max(room, 1)
	for range 24 {
		if middle := (low + high) / 2; sum(widthsAt(columns, middle)) <= room {
			low = middle
		} else {
			high = middle
		}
	}
	return widthsAt(columns, low)
}

func sum(values []float64) float64 {
	total := 0.0
	for _, value := range values {
		total += value
	}
	return total
}

// Split returns a table whose columns can't stand side by side as several that can, each with the first column.
func (b Block) Split(room, gap float64, measure Measure) []Block {
	var parts []Block
	for from, count := 1, len(b.RightAligned); from < count; {
		to := count
		for ; to > from+1; to-- {
			if _, fits := b.withColumns(from, to).Columns(room, gap, measure); fits {
				break
			}
		}
		parts = append(parts, b.withColumns(from, to))
		from = to
	}
	if len(parts) == 0 {
		return []Block{b}
	}
	return parts
}

func (b Block) withColumns(from, to int) Block {
	part := Block{Kind: Table, RightAligned: slices.Concat(b.RightAligned[:1], b.RightAligned[from:to])}
	for _, row := range b.Rows {
		part.Rows = append(part.Rows, slices.Concat(row[:1], row[from:to]))
	}
	return part
}
