package engine

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxSide is the most squares along one side of a board, in either arena.
const MaxSide = 1024

// MaxMapBytes is the size of the largest map file.
const MaxMapBytes = 4 << 20

// ParseGrid reads the text of a map file, one row a line. Each cell is the
// place of its character in alphabet. Blank lines, and spaces around a row,
// mean nothing. Errors begin with name and the line.
func ParseGrid[T ~uint8](name, text, alphabet string) (Grid[T], error) {
	var grid Grid[T]
	number := 0
	for line := range strings.Lines(text) {
		number++
		row := strings.TrimSpace(line)
		if row == "" {
			continue
		}
		if len(row) > MaxSide*utf8.UTFMax || grid.Height == MaxSide {
			return Grid[T]{}, tooManySquares(name, number)
		}
		indent := len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
		for column, symbol := range row {
			cell := strings.IndexRune(alphabet, symbol)
			if cell < 0 {
				return Grid[T]{}, fmt.Errorf("%s:%d:%d: %q is not a map character; use %s",
					name, number, indent+column+1, symbol, strings.Join(strings.Split(alphabet, ""), " "))
			}
			grid.Cells = append(grid.Cells, T(cell))
		}
		if len(row) > MaxSide {
			return Grid[T]{}, tooManySquares(name, number)
		}
		if grid.Height > 0 && len(row) != grid.Width {
			return Grid[T]{}, fmt.Errorf("%s:%d: this row has %d squares, but the first has %d", name, number, len(row), grid.Width)
		}
		grid.Width = len(row)
		grid.Height++
	}
	if grid.Height == 0 {
		return Grid[T]{}, fmt.Errorf("%s: the map is empty", name)
	}
	return grid, nil
}

func tooManySquares(name string, line int) error {
	return fmt.Errorf("%s:%d: a map has at most %d squares a side", name, line, MaxSide)
}
