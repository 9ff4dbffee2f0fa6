package scene

import (
	"image"
	"math"
	"math/bits"

	"regolith/infsabot"
	"regolith/sprites"
)

// maxOre is the most squares in view whose ore is drawn one by one.
const maxOre = 70_000

const (
	gridColour  sprites.Colour = 0x141822
	majorColour sprites.Colour = 0x242B3B
	farOre      sprites.Colour = 0x1F8F8A
)

// drawFloor draws the arena's floor: tiles from close by, else a ruled slab.
func drawFloor(c *canvas) {
	c.outline(spot{}, spotOf(c.board), 2*c.dot+2, sprites.Line.Opaque())
	if c.scale >= 14 && !c.exceeds(maxTiles) {
		eachSquare(c.visible, func(square image.Point) { c.tile(sprites.Floor, floorVariant(square), square, plain) })
		return
	}
	c.shade(c.visible, sprites.Slate.Opaque())
	if c.scale >= 5 {
		drawRules(c, 1, gridColour)
	}
	every := 5
	for float32(every)*c.scale < 24 {
		every *= 5
	}
	drawRules(c, every, majorColour)
}

// floorVariant favours the plain tiles, which come first, over rivets, cracks and vents.
func floorVariant(square image.Point) int {
	const plainTiles, allTiles = 5, 8
	if pick := scatter(square); pick%7 != 0 {
		return pick % plainTiles
	}
	return scatter(square) / 7 % allTiles
}

// drawRules draws a line between squares every so many, across and down.
func drawRules(c *canvas, every int, colour sprites.Colour) {
	from, to := spotOf(c.visible.Min), spotOf(c.visible.Max)
	for x := (c.visible.Min.X/every + 1) * every; x < c.visible.Max.X; x += every {
		c.line(spot{x: float32(x), y: from.y}, spot{x: float32(x), y: to.y}, 1, colour.Opaque())
	}
	for y := (c.visible.Min.Y/every + 1) * every; y < c.visible.Max.Y; y += every {
		c.line(spot{x: from.x, y: float32(y)}, spot{x: to.x, y: float32(y)}, 1, colour.Opaque())
	}
}

// An oreReader returns a bit for each of up to 64 squares of a row, from one on, that holds ore.
type oreReader func(from image.Point, squares int) uint64

func drawPositionOre(c *canvas, position *infsabot.Position) {
	drawOre(c, func(from image.Point, squares int) (ore uint64) {
		for x := range squares {
			if position.MaterialAt(image.Point{X: from.X + x, Y: from.Y}) {
				ore |= 1 << (x & 63)
			}
		}
		return ore
	})
}

// drawOre draws the deposits in view.
func drawOre(c *canvas, read oreReader) {
	if c.scale < 1 || c.exceeds(maxOre) {
		drawOreBlocks(c, read)
		return
	}
	variants, far := c.things[sprites.Deposit], farOre.Alpha(0.7)
	for y := c.visible.Min.Y; y < c.visible.Max.Y; y++ {
		for x := c.visible.Min.X; x < c.visible.Max.X; x += 64 {
			for ore := read(image.Pt(x, y), min(64, c.visible.Max.X-x)); ore != 0; ore &= ore - 1 {
				square := image.Pt(x+bits.TrailingZeros64(ore), y)
				if c.scale < smallestArt {
					c.shade(oneSquare(square), far)
				} else {
					c.put(sprites.Deposit, scatter(square)*len(variants)/scatterRange, spotOf(square), plain)
				}
			}
		}
	}
}

// drawOreBlocks draws a speck for each block of squares, as large as its share of ore.
func drawOreBlocks(c *canvas, read oreReader) {
	tint := farOre.Alpha(0.45)
	eachBlock(c, func(block, sample image.Rectangle) {
		count := 0
		for y := sample.Min.Y; y < sample.Max.Y; y++ {
			count += bits.OnesCount64(read(image.Pt(sample.Min.X, y), sample.Dx()))
		}
		if count == 0 {
			return
		}
		room := float32(block.Dx()) * c.scale
		side := max(round(room*float32(math.Sqrt(float64(count)/float64(area(sample))))), 1)
		shift, pick := max(room-side, 0)/15, scatter(block.Min)
		x := round(c.left + float32(block.Min.X)*c.scale + shift*float32(pick&15))
		y := round(c.top + float32(block.Min.Y)*c.scale + shift*float32(pick>>4&15))
		c.Add(x, y, x+side, y+side, c.solid, tint)
	})
}

// drawPits draws the squares that have been dug, with the ore that is growing back in them.
func (a *Match) drawPits(c *canvas, position *infsabot.Position) {
	if c.scale < 6 || c.crowded {
		return
	}
	stages := len(c.things[sprites.Pit])
	for _, hole := range position.Holes {
		if square := image.Pt(int(hole.X), int(hole.Y)); square.In(c.visible) {
			stage := (position.Turn - int(hole.Dug)) * stages / a.rules.RegrowTurns
			c.put(sprites.Pit, min(stage, stages-1), spotOf(square), plain)
		}
	}
	if a.rules.RegrowTurns > 0 || c.exceeds(maxOre) {
		return
	}
	start := a.match.Setup().Map
	eachSquare(c.visible, func(square image.Point) {
		if start.At(square).Material() && !position.MaterialAt(square) {
			c.put(sprites.Pit, 0, spotOf(square), plain)
		}
	})
}
