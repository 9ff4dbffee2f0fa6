package code

import (
	"cmp"
	"slices"
	"strings"

	"regolith/render/code/buffer"
)

// cell is a character of a line, placed in its row.
type cell struct {
	offset int32 // From the start of the line.
	column int32
	width  int32
}

// shape is a line laid out on a grid, in one row or several.
type shape struct {
	cells []cell // The last is empty, and stands for the end of the line.
	rows  []int  // The first cell of each.
	used  bool   // Since the cache was last swept.
}

// shapeOf lays a line out in rows of at most so many columns, or in one row if that is 0.
// It breaks after a space, a comma or the bracket of a call where it can, and indents the later rows.
func shapeOf(line string, columns int) *shape {
	s := &shape{cells: make([]cell, 0, len(line)+1), rows: []int{0}}
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	column, hang, lastBreak := 0, 0, 0
	for offset := 0; offset < len(line); {
		length, width := buffer.FirstCharacter(line[offset:])
		width = clamp(width, 1, 2)
		if line[offset] == '\t' {
			width = tabWidth - column%tabWidth
		}
		if offset <= indent {
			hang = min(column+2, columns/3)
		}
		// One space may stand past the edge, so that a row doesn't begin with it.
		overflows := column+width > columns && (line[offset] != ' ' || column > columns)
		if columns > 0 && overflows && len(s.cells) > s.rows[len(s.rows)-1] {
			column = s.breakRow(lastBreak, column, hang, columns)
		}
		s.cells = append(s.cells, cell{offset: int32(offset), column: int32(column), width: int32(width)})
		column += width
		if offset > indent && (line[offset] == ' ' || line[offset] == ',' || line[offset] == '(' && line[offset-1] != ' ') {
			lastBreak = len(s.cells)
		}
		offset += length
	}
	s.cells = append(s.cells, cell{offset: int32(len(line)), column: int32(column)})
	return s
}

// breakRow starts a row at a cell, or after the last one if what would move is too long. It returns the next free column.
func (s *shape) breakRow(at, column, hang, columns int) int {
	if at <= s.rows[len(s.rows)-1] || at < len(s.cells) && column-int(s.cells[at].column) > columns/2 {
		at = len(s.cells)
	}
	s.rows = append(s.rows, at)
	column = hang
	for i := at; i < len(s.cells); i++ {
		s.cells[i].column = int32(column)
		column += int(s.cells[i].width)
	}
	return column
}

// row returns the cells of a row.
func (s *shape) row(row int) []cell {
	if row+1 < len(s.rows) {
		return s.cells[s.rows[row]:s.rows[row+1]]
	}
	return s.cells[s.rows[row]:]
}

// end returns the column after the last row's text.
func (s *shape) end() int { return int(s.cells[len(s.cells)-1].column) }

// cellFrom returns the index of the first cell that starts at or after an offset, or the number of cells.
func cellFrom(cells []cell, offset int) int {
	i, _ := slices.BinarySearchFunc(cells, offset, func(c cell, offset int) int { return cmp.Compare(int(c.offset), offset) })
	return i
}

// cellAt returns the index of the cell that covers a column, or of the nearest.
func cellAt(cells []cell, column float64) int {
	i, _ := slices.BinarySearchFunc(cells, column, func(c cell, column float64) int {
		if float64(c.column+c.width) <= column {
			return -1
		}
		return 1
	})
	return min(i, len(cells)-1)
}

// locate returns the row and the column of an offset in the line.
func (s *shape) locate(offset int) (row, column int) {
	i := min(cellFrom(s.cells, offset), len(s.cells)-1)
	row, exact := slices.BinarySearch(s.rows, i)
	if !exact {
		row--
	}
	return row, int(s.cells[i].column)
}

// nearest returns the offset of the gap between characters that is nearest a column of a row.
func (s *shape) nearest(row int, column float64) int {
	cells := s.row(row)
	i := cellAt(cells, column)
	if i+1 < len(cells) && column > float64(cells[i].column)+float64(cells[i].width)/2 {
		i++
	}
	return int(cells[i].offset)
}
