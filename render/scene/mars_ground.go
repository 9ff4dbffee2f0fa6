package scene

import (
	"image"
	"image/color"

	"regolith/engine"
	"regolith/rover"
	"regolith/sprites"
)

// The sizes of a tile, in pixels, from which the ground has art, and fine detail.
const (
	tilesFrom  = 5
	detailFrom = 10
)

// What hasn't been sensed is mixed with this much of this colour.
const (
	duskShare = 0.5

	dusk sprites.Colour = 0x1C0F2A
)

// A land is the ground of Mars, and how much of it is known.
type land struct {
	terrain engine.Grid[rover.Terrain]
	sensed  []bool // by tile, or nil to show them all alike
	fog     bool
	// undrilled holds a tile whose sample is only now being taken.
	undrilled image.Rectangle
}

func (l *land) known(tile image.Point) bool {
	return l.sensed == nil || l.sensed[l.terrain.Index(tile)]
}

// shows reports whether a tile may be seen to be of a terrain. Tiles take
// their edges from their neighbours, which must not give away what is in fog.
func (l *land) shows(tile image.Point, terrain rover.Terrain) bool {
	return l.terrain.Contains(tile) && l.terrain.At(tile).Sampled() == terrain.Sampled() && (!l.fog || l.known(tile))
}

func tiled(c *canvas) bool { return c.scale >= tilesFrom && !c.exceeds(maxTiles) }

func (l *land) draw(c *canvas) {
	if !tiled(c) {
		l.drawBlocks(c)
		return
	}
	if l.fog {
		c.outline(spot{}, spotOf(c.board), 2, sprites.Line.Opaque())
		c.shade(c.visible, unseen.Opaque())
		drawRules(c, 1, 1, gridColour.Opaque())
	}
	eachSquare(c.visible, func(tile image.Point) {
		switch {
		case l.known(tile):
			l.drawTile(c, tile)
		case !l.fog:
			l.drawTile(c, tile)
			c.shade(oneSquare(tile), dusk.Alpha(duskShare))
		}
	})
}

func (l *land) drawTile(c *canvas, tile image.Point) {
	terrain := l.terrain.At(tile)
	pick := scatter(tile)
	light := dunes(tile)
	drilled := terrain >= rover.SmoothSampled && !tile.In(l.undrilled)
	switch terrain {
	case rover.Impassable:
		c.tile(sprites.Smooth, 0, tile, light)
		l.drawRock(c, tile)
	case rover.Smooth, rover.SmoothSampled:
		c.tile(sprites.Smooth, pick, tile, light)
	case rover.Rough, rover.RoughSampled:
		ground := sprites.Rough
		if drilled {
			ground = sprites.Gravel
		}
		c.tile(ground, pick, tile, light)
		for _, dir := range engine.Dirs {
			if c.scale >= detailFrom && !l.shows(tile.Add(dir.Delta()), rover.Rough) {
				c.tile(sprites.Drift, pick>>dir&1*4+int(dir), tile, light)
			}
		}
	}
	if drilled {
		c.tile(sprites.Hole, pick, tile, plain)
	}
}

// dunes returns a tint that swells and falls over several tiles, so that open sand isn't flat.
func dunes(tile image.Point) color.RGBA {
	wave := func(phase, period int) float32 { return ease(swell(float32(phase%period) / float32(period))) }
	depth := wave(2*tile.X+3*tile.Y, 29) + wave(3*tile.X+36*tile.Y, 37)
	return sprites.White.Mix(0xDCD2DC, depth/2).Opaque()
}

// walled reports whether a tile is rock in a straight run of three or more.
func (l *land) walled(tile image.Point) bool {
	rock := func(dir engine.Dir, steps int) bool {
		return l.shows(tile.Add(dir.Delta().Mul(steps)), rover.Impassable)
	}
	if !rock(engine.N, 0) {
		return false
	}
	for _, dir := range engine.Dirs {
		if rock(dir, 1) && (rock(dir, 2) || rock(dir, -1)) {
			return true
		}
	}
	return false
}

// drawRock draws a boulder or a crater, or else a piece of a wall, each
// quarter of which joins up with the two tiles beside it.
func (l *land) drawRock(c *canvas, tile image.Point) {
	if !l.walled(tile) {
		c.tile(sprites.Boulder, scatter(tile), tile, plain)
		return
	}
	joins := func(dx, dy int) int {
		if next := tile.Add(image.Pt(dx, dy)); !l.terrain.Contains(next) || l.walled(next) {
			return 1
		}
		return 0
	}
	across := [2]int{joins(-1, 0), joins(1, 0)}
	down := [2]int{joins(0, -1), joins(0, 1)}
	for y := range uint16(2) {
		for x := range uint16(2) {
			source := c.ground[sprites.Mesa][across[x]+2*down[y]]
			half := (source.X1 - source.X0) / 2
			source.X0 += x * half
			source.Y0 += y * half
			source.X1 = source.X0 + half
			source.Y1 = source.Y0 + half
			from := spot{x: float32(tile.X) + float32(x)/2, y: float32(tile.Y) + float32(y)/2}
			c.cover(from, spot{x: from.x + 0.5, y: from.y + 0.5}, source, plain)
		}
	}
}

// drawBlocks draws the ground from afar, each block of tiles in their mean colour.
func (l *land) drawBlocks(c *canvas) {
	colours := [...]sprites.Colour{
		rover.Impassable: sprites.Basalt, rover.Smooth: 0xC25E3A, rover.Rough: 0x8E3E2B,
		rover.SmoothSampled: 0xDE9466, rover.RoughSampled: 0xB87450,
	}
	// Each channel is summed in its own third of a number.
	const third = 20
	widen := func(colour sprites.Colour) uint64 {
		return uint64(colour>>16)<<(2*third) | uint64(colour>>8&0xFF)<<third | uint64(colour&0xFF)
	}
	var lit, dim [len(colours)]uint64
	for terrain, colour := range colours {
		lit[terrain] = widen(colour)
		dim[terrain] = widen(colour.Mix(dusk, duskShare))
		if l.fog {
			dim[terrain] = widen(unseen)
		}
	}
	eachBlock(c, func(block, sample image.Rectangle) {
		var sum uint64
		for y := sample.Min.Y; y < sample.Max.Y; y++ {
			for i := y*l.terrain.Width + sample.Min.X; i < y*l.terrain.Width+sample.Max.X; i++ {
				if l.sensed == nil || l.sensed[i] {
					sum += lit[l.terrain.Cells[i]]
				} else {
					sum += dim[l.terrain.Cells[i]]
				}
			}
		}
		share := 1 / float32(area(sample))
		mean := func(shift int) uint8 { return uint8(float32(int32(sum>>shift&(1<<third-1))) * share) }
		c.shade(block, color.RGBA{R: mean(2 * third), G: mean(third), B: mean(0), A: 0xFF})
	})
}
