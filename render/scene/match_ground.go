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

const farOre sprites.Colour = 0x1F8F8A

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
	// From afar, a board full of pits would be a board full of specks.
	stages, tint := len(c.things[sprites.Pit]), sprites.White.Alpha(0.5+0.5*during(c.scale, 8, 20))
	for _, hole := range position.Holes {
		if square := image.Pt(int(hole.X), int(hole.Y)); square.In(c.visible) {
			stage := (position.Turn - int(hole.Dug)) * stages / a.rules.RegrowTurns
			c.put(sprites.Pit, min(stage, stages-1), spotOf(square), tint)
		}
	}
	if a.rules.RegrowTurns > 0 || c.exceeds(maxOre) {
		return
	}
	start := a.match.Setup().Map
	eachSquare(c.visible, func(square image.Point) {
		if start.At(square).Material() && !position.MaterialAt(square) {
			c.put(sprites.Pit, 0, spotOf(square), tint)
		}
	})
}
