package scene

import (
	"image"
	"image/color"
	"math"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/sprites"
)

// territory is the ground that each team holds. It is worked out for the part of the board that is
// in view, in grains of a few pixels, so that it is as fine at any zoom and on any board.
type territory struct {
	chart    chart // that patches are of
	presence presence
	holders  engine.Grid[holder]
	patches  []patch
}

// A chart says what territory is wanted of, and how finely.
type chart struct {
	turn    int
	squares image.Rectangle
	// A cell is side squares across, and grains grains.
	side, grains int
}

// A patch is a run of like grains in a row.
type patch struct {
	y, from, to int16
	ground      ground
}

// ground says whose a grain is, and what lies beside it.
type ground struct {
	holder holder
	edge   edge
}

type edge uint8

const (
	inland edge = iota
	border      // beside nobody's ground
	front       // beside the other team's
)

func chartOf(c *canvas, turn int) chart {
	const snap = 4 // cells, so that a gliding camera seldom needs a new chart
	mostGrains := 120_000.0
	if c.crowded {
		mostGrains /= 4
	}
	side := 1
	for area(c.visible) > maxCells*maxCells*side*side {
		side *= 2
	}
	squares := c.around(reach*side, snap*side)
	wanted := round(c.scale * float32(side) / max(2.4, c.scale/8))
	most := math.Sqrt(mostGrains*float64(max(c.Detail, 1))/float64(max(area(squares), 1))) * float64(side)
	return chart{turn: turn, squares: squares, side: side, grains: max(min(int(wanted), int(most)), 1)}
}

// draw washes each team's ground in its colour and dots it with its marker. The front is a bright line in both colours.
func (t *territory) draw(c *canvas, position *infsabot.Position) {
	if c.visible.Empty() {
		return
	}
	if wanted := chartOf(c, position.Turn); wanted != t.chart {
		t.chart = wanted
		t.survey(position)
	}
	var tints [3][front + 1]color.RGBA
	for _, team := range infsabot.Teams {
		tints[team+1] = groundTints(team, c.scale)
	}
	origin, grain := spotOf(t.chart.squares.Min), float32(t.chart.side)/float32(t.chart.grains)
	corner := func(x, y int16) spot {
		return spot{x: min(origin.x+float32(x)*grain, float32(c.board.X)), y: min(origin.y+float32(y)*grain, float32(c.board.Y))}
	}
	for _, p := range t.patches {
		c.cover(corner(p.from, p.y), corner(p.to, p.y+1), c.solid, tints[p.ground.holder][p.ground.edge])
	}
	t.drawMarkers(c)
}

// groundTints returns the tint of each edge. From close by, where robots speak for themselves, they are fainter.
func groundTints(team infsabot.Team, scale float32) [front + 1]color.RGBA {
	colour, strength := TeamColour(team), 1-0.45*during(scale, 12, 32)
	return [...]color.RGBA{
		inland: colour.Alpha(
			0.2 * strength,
		),
		border: colour.Alpha(0.34 * strength),
		front:  colour.Mix(sprites.White, 0.12).Alpha(0.9 * strength),
	}
}

func (t *territory) drawMarkers(c *canvas) {
	every := plateSide
	for float32(every)*c.scale < 30 {
		every *= 2
	}
	for y := t.chart.squares.Min.Y/every*every + every/2; y < c.visible.Max.Y; y += every {
		for x := t.chart.squares.Min.X/every*every + every/2; x < c.visible.Max.X; x += every {
			square := image.Pt(x, y)
			if !square.In(c.visible) {
				continue
			}
			if held := t.holders.At(square.Sub(t.chart.squares.Min).Mul(t.chart.grains).Div(t.chart.side)); held != nobody {
				drawGroundMarker(c, square, held.team())
			}
		}
	}
}

func drawGroundMarker(c *canvas, square image.Point, team infsabot.Team) {
	c.putSized(sprites.Marker, int(team), spotOf(square), c.atLeast(0.5, 6), TeamColour(team).Alpha(0.25))
}

func (t *territory) survey(position *infsabot.Position) {
	t.presence.survey(position.Robots, t.chart.squares, t.chart.side)
	width, height := t.presence.Width*t.chart.grains, t.presence.Height*t.chart.grains
	t.holders = engine.Grid[holder]{Width: width, Height: height, Cells: emptied(t.holders.Cells, width*height)}
	row := func(y int) []holder { return t.holders.Cells[min(max(y, 0), height-1)*width:][:width] }
	for y := range height {
		t.presence.holders(row(y), y, t.chart.grains)
	}
	t.patches = t.patches[:0]
	for y := range height {
		t.addPatches(y, row(y-1), row(y), row(y+1))
	}
}

func (t *territory) addPatches(y int, above, row, below []holder) {
	run := patch{y: int16(y)}
	end := func(x int) {
		run.to = int16(x)
		if run.ground.holder != nobody {
			t.patches = append(t.patches, run)
		}
	}
	for x := 0; x < len(row); x++ {
		own := row[x]
		here := ground{holder: own}
		left, right := row[max(x-1, 0)], row[min(x+1, len(row)-1)]
		switch {
		case own == nobody:
		// The two holders have a bit each.
		case (left|right|above[x]|below[x])&^own != 0:
			here.edge = front
		case left&right&above[x]&below[x] == nobody:
			here.edge = border
		}
		if here != run.ground {
			end(x)
			run = patch{y: int16(y), from: int16(x), ground: here}
		}
		// Most ground is far from any edge, and is passed over a word at a time.
		const word = 8
		like := [word]holder{own, own, own, own, own, own, own, own}
		for here.edge == inland && x+word+1 < len(row) && row[x+word+1] == own &&
			[word]holder(row[x+1:]) == like && [word]holder(above[x+1:]) == like && [word]holder(below[x+1:]) == like {
			x += word
		}
	}
	end(len(row))
}
