package scene

import (
	"image"
	"slices"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/sprites"
)

// maxCells is about the most cells along the side of an overlay. Where that is too few, a cell is several squares.
const maxCells = 128

// An overlay is a coarse grid over some squares.
type overlay[T any] struct {
	engine.Grid[T]
	squares image.Rectangle
	side    int // of a cell, in squares
}

// cover makes the overlay empty, over some squares.
func (o *overlay[T]) cover(squares image.Rectangle, side int) {
	o.squares = squares
	o.side = side
	size := squares.Size().Add(image.Pt(side-1, side-1)).Div(side)
	o.Grid = engine.Grid[T]{Width: size.X, Height: size.Y, Cells: emptied(o.Cells, size.X*size.Y)}
}

// emptied returns so many zeros, in a slice's memory if they fit.
func emptied[T any](cells []T, count int) []T {
	cells = slices.Grow(cells[:0], count)[:count]
	clear(cells)
	return cells
}

func (o *overlay[T]) under(square image.Point) *T {
	return &o.Cells[o.Index(square.Sub(o.squares.Min).Div(o.side))]
}

// each visits the cells in view, with the squares that they cover.
func (o *overlay[T]) each(c *canvas, visit func(cell image.Point, squares image.Rectangle)) {
	view := c.visible.Intersect(o.squares).Sub(o.squares.Min)
	for y := view.Min.Y / o.side; y*o.side < view.Max.Y; y++ {
		for x := view.Min.X / o.side; x*o.side < view.Max.X; x++ {
			squares := image.Rect(x*o.side, y*o.side, (x+1)*o.side, (y+1)*o.side)
			visit(image.Pt(x, y), squares.Add(o.squares.Min).Intersect(o.squares))
		}
	}
}

// around returns the squares in view and a margin, widened to multiples of a step, as far as they are on the board.
func (c *canvas) around(margin, step int) image.Rectangle {
	r := c.visible.Inset(-margin)
	r.Min = r.Min.Div(step).Mul(step)
	r.Max = r.Max.Add(image.Pt(step-1, step-1)).Div(step).Mul(step)
	return r.Intersect(image.Rectangle{Max: c.board})
}

// graves counts each team's deaths by cell.
type graves struct {
	overlay[[2]int32]
	counted int
}

// draw marks the cells where robots have died: the more deaths, the hotter.
func (g *graves) draw(c *canvas, deaths []infsabot.Death, anonymous bool) {
	if g.Cells == nil || len(deaths) < g.counted {
		g.cover(image.Rectangle{Max: c.board}, (c.board.X+maxCells-1)/maxCells)
		g.counted = 0
	}
	for _, death := range deaths[g.counted:] {
		g.under(death.At)[death.Team&1]++
	}
	g.counted = len(deaths)
	// Heat is measured against an even spread, so that a long match doesn't turn the whole board red.
	usual := 2 + 3*float32(len(deaths))/float32(len(g.Cells))
	g.each(c, func(cell image.Point, squares image.Rectangle) {
		count := g.At(cell)
		all := float32(count[0] + count[1])
		if all == 0 {
			return
		}
		heat := all / (all + usual)
		c.shade(squares, sprites.Danger.Mix(sprites.Power, 2*heat-1).Alpha(0.75*heat*heat+0.05))
		if g.side == 1 && c.scale >= 6 {
			team, colour := infsabot.A, sprites.Muted
			if !anonymous && count[infsabot.B] > count[infsabot.A] {
				team = infsabot.B
			}
			if !anonymous {
				colour = TeamColour(team)
			}
			c.put(sprites.Grave, int(team), spotOf(squares.Min), colour.Alpha(0.25+0.5*heat))
		}
	})
}
