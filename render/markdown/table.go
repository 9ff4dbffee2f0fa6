package markdown

import "slices"

// Columns shares some room among a table's columns, each of which also takes a gap. It reports false if words will have to be broken.
func (b Block) Columns(room, gap float64, measure Measure) (widths []float64, fits bool) {
	room -= gap * float64(len(b.RightAligned))
	// A column needs room for its longest word, and has no use for more than its longest cell takes.
	least, most := make([]float64, len(b.RightAligned)), make([]float64, len(b.RightAligned))
	for _, row := range b.Rows {
		for i, cell := range row {
			most[i] = max(most[i], cell.Width(measure))
			for _, word := range cell.words(func(Span) bool { return false }) {
				least[i] = max(least[i], word.trimmed().Width(measure))
			}
		}
	}
	if needed := sum(least); needed > room {
		return capped(make([]float64, len(least)), least, room), false
	}
	return capped(least, most, room), true
}

// capped returns the widths under the highest cap that leaves them within room, so that narrow columns
// keep their cells on one line and the wide ones share the rest. None gets less than its least.
func capped(least, most []float64, room float64) []float64 {
	under := func(limit float64) []float64 {
		widths := make([]float64, len(most))
		for i := range widths {
			widths[i] = max(least[i], min(most[i], limit))
		}
		return widths
	}
	limit := max(room, 1)
	for limit > 1 && sum(under(limit)) > room {
		limit--
	}
	return under(limit)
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
