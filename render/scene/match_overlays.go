package scene

import (
	"image"
	"slices"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/sprites"
)

// maxCells is the most cells along the side of an overlay. On a larger board a cell is several squares.
const maxCells = 128

// An overlay is a coarse grid over the board.
type overlay[T any] struct {
	engine.Grid[T]
	side int // of a cell, in squares
}

// cover makes the overlay empty, over a board of a size.
func (o *overlay[T]) cover(size int) {
	o.side = (size + maxCells - 1) / maxCells
	cells := (size + o.side - 1) / o.side
	o.Grid = engine.Grid[T]{Width: cells, Height: cells, Cells: slices.Grow(o.Cells[:0], cells*cells)[:cells*cells]}
	clear(o.Cells)
}

func (o *overlay[T]) under(square image.Point) *T { return &o.Cells[o.Index(square.Div(o.side))] }

// each visits the cells in view, with the squares that they cover.
func (o *overlay[T]) each(c *canvas, visit func(cell image.Point, squares image.Rectangle)) {
	for y := c.visible.Min.Y / o.side; y*o.side < c.visible.Max.Y; y++ {
		for x := c.visible.Min.X / o.side; x*o.side < c.visible.Max.X; x++ {
			squares := image.Rect(x*o.side, y*o.side, min((x+1)*o.side, c.board.X), min((y+1)*o.side, c.board.Y))
			visit(image.Pt(x, y), squares)
		}
	}
}

// territory is each team's presence, spread over the ground around its robots:
// above 0 where A has more, and below where B has.
type territory struct {
	overlay[int32]
	turn int
	line []int32
}

const (
	spreadPasses = 4
	// holding is the least presence that holds a cell. A lone robot has 19 × 19 on its own.
	holding = 40
)

func (t *territory) survey(position *infsabot.Position) {
	t.cover(position.Size)
	t.turn = position.Turn
	for i := range position.Robots {
		*t.under(position.Robots[i].At()) += 1 - 2*int32(position.Robots[i].Team)
	}
	for range spreadPasses {
		for i := range t.Width {
			t.spread(i*t.Width, 1)
		}
		for i := range t.Width {
			t.spread(i, t.Width)
		}
	}
}

// spread adds to each cell of a row or a column its two neighbours.
func (t *territory) spread(first, stride int) {
	t.line = append(t.line[:0], 0)
	for i := range t.Width {
		t.line = append(t.line, t.Cells[first+i*stride])
	}
	t.line = append(t.line, 0)
	for i := range t.Width {
		t.Cells[first+i*stride] += t.line[i] + t.line[i+2]
	}
}

func (t *territory) holder(cell image.Point) (infsabot.Team, bool) {
	if !t.Contains(cell) {
		return 0, false
	}
	presence := t.At(cell)
	if presence < 0 {
		return infsabot.B, presence <= -holding
	}
	return infsabot.A, presence >= holding
}

// draw washes each team's ground in its colour, borders it, and dots it with its marker.
func (t *territory) draw(c *canvas, position *infsabot.Position) {
	if t.Cells == nil || t.turn != position.Turn {
		t.survey(position)
	}
	t.each(c, func(cell image.Point, squares image.Rectangle) {
		team, held := t.holder(cell)
		if !held {
			return
		}
		colour := TeamColour(team)
		c.shade(squares, colour.Alpha(0.2))
		if cell.X%4 == 2 && cell.Y%4 == 2 {
			c.putSized(sprites.Marker, int(team), spotOf(squares.Min), 0.6*float32(t.side), colour.Alpha(0.35))
		}
		from, to := spotOf(squares.Min), spotOf(squares.Max)
		corners := [...]spot{from, {x: to.x, y: from.y}, to, {x: from.x, y: to.y}}
		for _, dir := range engine.Dirs {
			if other, held := t.holder(cell.Add(dir.Delta())); !held || other != team {
				inward := -0.5 * c.dot / c.scale
				c.line(corners[dir].moved(dir.Delta(), inward), corners[dir.Turned(1)].moved(dir.Delta(), inward),
					c.dot, colour.Mix(sprites.Slate, 0.25).Opaque())
			}
		}
	})
}

// graves counts each team's deaths by cell.
type graves struct {
	overlay[[2]int32]
	counted int
}

// draw marks the cells where robots have died: the more deaths, the hotter.
func (g *graves) draw(c *canvas, deaths []infsabot.Death, anonymous bool) {
	if g.Cells == nil || len(deaths) < g.counted {
		g.cover(c.board.X)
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
