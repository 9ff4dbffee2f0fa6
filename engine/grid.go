package engine

import (
	"image"
	"slices"
)

// Grid is a rectangle of cells, stored row by row from the top left.
type Grid[T any] struct {
	Width, Height int
	Cells         []T
}

// NewGrid returns a grid of zero cells.
func NewGrid[T any](width, height int) Grid[T] {
	return Grid[T]{Width: width, Height: height, Cells: make([]T, width*height)}
}

// Contains reports whether p is on the grid.
func (g Grid[T]) Contains(p image.Point) bool {
	return uint(p.X) < uint(g.Width) && uint(p.Y) < uint(g.Height)
}

// Index returns the place of p in Cells.
func (g Grid[T]) Index(p image.Point) int { return p.Y*g.Width + p.X }

// Point is the inverse of Index.
func (g Grid[T]) Point(index int) image.Point { return image.Pt(index%g.Width, index/g.Width) }

// At returns the cell at p, which must be on the grid.
func (g Grid[T]) At(p image.Point) T { return g.Cells[g.Index(p)] }

// Set changes the cell at p, which must be on the grid.
func (g Grid[T]) Set(p image.Point, cell T) { g.Cells[g.Index(p)] = cell }

// Clone returns a copy that shares no memory with g.
func (g Grid[T]) Clone() Grid[T] {
	g.Cells = slices.Clone(g.Cells)
	return g
}

// Rows draws the grid as text, one character a cell.
func (g Grid[T]) Rows(symbol func(T) byte) []string {
	rows := make([]string, g.Height)
	row := make([]byte, g.Width)
	for y := range rows {
		for x := range row {
			row[x] = symbol(g.Cells[y*g.Width+x])
		}
		rows[y] = string(row)
	}
	return rows
}
