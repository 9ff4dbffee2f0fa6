package scene

import (
	"image"
	"image/color"
	"math"

	"regolith/sprites"
)

const (
	// plateSide is how many squares long a plate of the deck is. From afar, that many plates make a larger one.
	plateSide = 5
	// floorTilesFrom is the size of a square, in pixels, from which each has its own art.
	floorTilesFrom = 14

	// deckColour is that of the lightest plate, and of the floor's art.
	deckColour sprites.Colour = 0x1F2533
	seamColour sprites.Colour = 0x0E1119
	gridColour sprites.Colour = 0x141822
)

// drawFloor draws the arena: a deck of worn plates inside a wall. The plates also serve as a ruler.
func drawFloor(c *canvas) {
	side := plateSide
	for float32(side)*c.scale < 20 {
		side *= plateSide
	}
	drawWall(c, side)
	plates := image.Rectangle{Min: c.visible.Min.Div(side), Max: c.visible.Max.Add(image.Pt(side-1, side-1)).Div(side)}
	if c.scale >= floorTilesFrom && !c.exceeds(maxTiles) {
		eachSquare(c.visible, func(square image.Point) {
			c.tile(sprites.Floor, floorVariant(square), square, sprites.White.Mix(sprites.Black, wear(square.Div(side))).Opaque())
		})
	} else {
		eachSquare(plates, func(plate image.Point) {
			c.shade(plateSquares(plate, side).Intersect(c.visible), deckColour.Mix(sprites.Black, wear(plate)).Opaque())
		})
		if c.scale >= 6 {
			drawRules(c, 1, 1, sprites.Black.Alpha(0.13))
		}
	}
	if float32(side)*c.scale >= 30 {
		eachSquare(plates, func(plate image.Point) { drawFitting(c, plate, side) })
	}
	drawRules(c, side, c.dot, seamColour.Opaque())
	drawCentreCircle(c)
}

func plateSquares(plate image.Point, side int) image.Rectangle {
	return image.Rectangle{Min: plate.Mul(side), Max: plate.Add(image.Pt(1, 1)).Mul(side)}
}

// wear returns how much darker than the lightest a plate is.
func wear(plate image.Point) float32 { return 0.08 + float32(scatter(plate)%4)*0.055 }

// floorVariant favours the plain tiles, which come first, over rivets, cracks and vents.
func floorVariant(square image.Point) int {
	const plainTiles, allTiles = 5, 8
	if pick := scatter(square); pick%7 != 0 {
		return pick % plainTiles
	}
	return scatter(square) / 7 % allTiles
}

// drawFitting puts a grate, a drift of dust or the like on some plates.
func drawFitting(c *canvas, plate image.Point, side int) {
	const across, everyNth = 2, 3
	pick, unit := scatter(plate.Add(image.Pt(77, 31))), side/plateSide
	corner := plate.Mul(side).Add(image.Pt(pick>>9&3, pick>>11&3).Mul(unit))
	squares := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(across, across).Mul(unit))}
	if pick%everyNth == 0 && squares.In(image.Rectangle{Max: c.board}) {
		variants := sprites.Load().Sheet(c.scale * float32(unit))[sprites.Fitting]
		c.cover(spotOf(squares.Min), spotOf(squares.Max), variants[pick/everyNth%len(variants)], plain)
	}
}

// drawWall draws the wall around the board, with a lamp at each seam of the deck.
func drawWall(c *canvas, every int) {
	thick := min(max(round(c.scale/2), 2), 12)
	reach := thick / c.scale
	from, to := spot{x: -reach / 2, y: -reach / 2}, spot{x: float32(c.board.X) + reach/2, y: float32(c.board.Y) + reach/2}
	c.outline(from, to, thick+2*c.dot, sprites.Line.Opaque())
	c.outline(from, to, thick, sprites.Raised.Opaque())
	lamp, half := sprites.Accent.Mix(sprites.Raised, 0.35).Opaque(), float32(every)/16
	for along := every; along < c.board.X; along += every {
		first, last := float32(along)-half, float32(along)+half
		for _, edge := range [...]spot{from, to} {
			c.line(spot{x: first, y: edge.y}, spot{x: last, y: edge.y}, round(thick/3), lamp)
			c.line(spot{x: edge.x, y: first}, spot{x: edge.x, y: last}, round(thick/3), lamp)
		}
	}
}

// drawCentreCircle paints a ring around the middle of the board, in steps as coarse as the art.
func drawCentreCircle(c *canvas) {
	const outer, inner = 40, 38 // in steps
	middle, step := float32(c.board.X)/2, float32(c.board.X)/300
	paint := sprites.Muted.Alpha(0.07)
	for row := -outer; row < outer; row++ {
		halfWidth := func(radius float64) float32 {
			height := float64(row) + 0.5
			return step * float32(math.Round(math.Sqrt(max(radius*radius-height*height, 0))))
		}
		near, far, top := halfWidth(inner), halfWidth(outer), middle+float32(row)*step
		bottom := middle + float32(row+1)*step
		c.cover(spot{x: middle - far, y: top}, spot{x: middle - near, y: bottom}, c.solid, paint)
		c.cover(spot{x: middle + near, y: top}, spot{x: middle + far, y: bottom}, c.solid, paint)
	}
}

// drawRules draws a line between squares every so many, across and down.
func drawRules(c *canvas, every int, thickness float32, tint color.RGBA) {
	from, to := spotOf(c.visible.Min), spotOf(c.visible.Max)
	for x := (c.visible.Min.X/every + 1) * every; x < c.visible.Max.X; x += every {
		c.line(spot{x: float32(x), y: from.y}, spot{x: float32(x), y: to.y}, thickness, tint)
	}
	for y := (c.visible.Min.Y/every + 1) * every; y < c.visible.Max.Y; y += every {
		c.line(spot{x: from.x, y: float32(y)}, spot{x: to.x, y: float32(y)}, thickness, tint)
	}
}
