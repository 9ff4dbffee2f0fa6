package scene

import (
	"image"
	"strconv"

	"regolith/engine"
	"regolith/render/quads"
	"regolith/rover/record"
	"regolith/sprites"
)

const pathColour sprites.Colour = 0x7DF5FF

// A trail is the way that the rover has come.
type trail struct {
	// exits has a bit for each edge of a tile that the rover has crossed.
	exits   engine.Grid[uint8]
	turn    int
	end     image.Point
	heading engine.Dir
}

// follow brings the trail up to a frame. The frame's own move joins it once it is nearly made.
func (t *trail) follow(frame *record.Frame, fraction float32) {
	turn := frame.Turn
	if fraction < 0.7 {
		turn = max(turn-1, 0)
	}
	if t.exits.Cells == nil {
		t.exits = engine.NewGrid[uint8](frame.Ground.Width, frame.Ground.Height)
	}
	if turn < t.turn || frame.Path[t.turn] != t.end {
		clear(t.exits.Cells)
		t.turn = 0
		t.end = frame.Path[0]
		t.heading = engine.N
	}
	for ; t.turn < turn; t.turn++ {
		next := frame.Path[t.turn+1]
		for _, dir := range engine.Dirs {
			if t.end.Add(dir.Delta()) == next {
				t.exits.Cells[t.exits.Index(t.end)] |= 1 << dir
				t.exits.Cells[t.exits.Index(next)] |= 1 << dir.Opposite()
				t.heading = dir
			}
		}
		t.end = next
	}
}

func (t *trail) crossed(tile image.Point, dir engine.Dir) bool { return t.exits.At(tile)>>dir&1 != 0 }

// drawTracks draws the marks of the rover's wheels.
func (t *trail) drawTracks(c *canvas) {
	if !tiled(c) || c.scale < detailFrom {
		return
	}
	eachSquare(c.visible, func(tile image.Point) {
		for _, dir := range engine.Dirs {
			if t.crossed(tile, dir) {
				c.tile(sprites.Track, int(dir), tile, plain)
			}
		}
	})
}

// drawPath draws the trail as a line, and marks the tiles that it comes to more than once.
func (t *trail) drawPath(c *canvas, visits engine.Grid[int32]) {
	if !tiled(c) {
		eachBlock(c, func(block, sample image.Rectangle) {
			var most int32
			eachSquare(sample, func(tile image.Point) { most = max(most, visits.At(tile)) })
			if most > 1 {
				c.shade(block, sprites.Power.Alpha(0.8))
			} else if most > 0 {
				c.shade(block, pathColour.Alpha(0.6))
			}
		})
		return
	}
	near := c.visible.Inset(-1).Intersect(image.Rectangle{Max: c.board})
	eachSquare(near, func(tile image.Point) {
		for _, dir := range [...]engine.Dir{engine.E, engine.S} {
			if t.crossed(tile, dir) {
				c.link(spotOf(tile), spotOf(tile.Add(dir.Delta())), c.dot, pathColour.Opaque())
			}
		}
	})
	eachSquare(c.visible, func(tile image.Point) { drawVisits(c, tile, int(visits.At(tile))) })
}

func drawVisits(c *canvas, tile image.Point, count int) {
	if count < 2 {
		return
	}
	c.link(spotOf(tile), spotOf(tile), round(0.6*c.side), sprites.Power.Mix(sprites.Danger, float32(count-2)/6).Opaque())
	if zoom := int(c.side+10) / 28; zoom > 0 {
		x, y := c.corner(spotOf(tile))
		text := strconv.Itoa(min(count, 99))
		middle := image.Pt(int(x+c.side/2), int(y+c.side/2))
		c.Write(middle.Sub(image.Pt(quads.TextWidth(zoom, text)-zoom, quads.CapitalHeight*zoom).Div(2)), zoom, sprites.Void, text)
	}
}
