package scene

import (
	"regolith/engine"
	"regolith/rover"
	"regolith/rover/record"
	"regolith/sprites"
)

// facing returns the way that the rover points in a frame, given the way that it last moved.
func facing(frame *record.Frame, last engine.Dir) engine.Dir {
	if dir, moved := frame.Action.Dir(); moved && frame.Turn > 0 {
		return dir
	}
	return last
}

// drawRover draws the rover a little larger than a tile, so that it is the first thing seen.
func drawRover(c *canvas, at spot, dir engine.Dir, step int) {
	if c.scale < detailFrom {
		drawLocator(c, at, sprites.White)
		return
	}
	const size = 1.15
	variant := 4*step + int(dir)
	c.putSized(sprites.Rover, variant, spot{x: at.x + 0.07, y: at.y + 0.1}, size, sprites.Black.Alpha(0.35))
	c.putSized(sprites.Rover, variant, at, size, plain)
}

// drawLocator marks a thing that is too small to see as itself.
func drawLocator(c *canvas, at spot, colour sprites.Colour) {
	side := max(c.side, 3)
	c.link(at, at, side+2, sprites.Void.Opaque())
	c.link(at, at, side, colour.Opaque())
	c.putSized(sprites.Ring, 0, at, (2*side+10)/c.side, colour.Opaque())
}

// drawLooks marks the tiles that the rover senses to choose its next action.
func drawLooks(c *canvas, frame *record.Frame, t float32) {
	if c.scale < detailFrom || t < 0.6 {
		return
	}
	for _, dir := range engine.Dirs {
		if tile := frame.After.At.Add(dir.Delta()); frame.Looked&record.Look(dir) != 0 && frame.Ground.Contains(tile) {
			drawLook(c, spotOf(tile), during(t, 0.6, 1))
		}
	}
}

func drawLook(c *canvas, at spot, strength float32) {
	c.putSized(sprites.Brackets, 0, at, 0.8, pathColour.Alpha(0.6*strength))
}

// drawWork draws the frame's action, and what it gained.
func drawWork(c *canvas, frame *record.Frame, at spot, t float32) {
	before, after := &frame.Before, &frame.After
	sign := func(id sprites.ID, variant, gain int, colour sprites.Colour) {
		// It rises to a corner, clear of the four tiles that the rover can move to.
		aside := 0.4 + 0.5*ease(t)
		if int(at.x) == c.board.X-1 {
			aside = -aside
		}
		drawSign(c, id, variant, spot{x: at.x + aside, y: at.y}.raised(0.4+0.4*ease(t)), gain, colour)
	}
	switch {
	case frame.End == rover.OutOfPower && t > Impact:
		sign(sprites.Empty, 0, 0, sprites.White)
	case frame.Outcome != rover.Worked || frame.End == rover.Faulted && t > Impact:
		sign(sprites.Failure, 0, 0, sprites.White)
	case frame.Action == rover.Sample:
		c.putSized(sprites.Sparkle, int(t*3.9), at, 1.5, sprites.Colour(0xF0C08C).Alpha(flare(t)))
		sign(sprites.Vial, 0, 0, sprites.White)
	case frame.Action == rover.Process:
		sign(sprites.Cog, int(t*4)&1, after.Processed-before.Processed, sprites.White)
	case frame.Action == rover.Transmit:
		for ring := range 3 {
			c.putSized(sprites.Ring, 0, at, 1+float32(ring+1)*1.4*t, sprites.Radio.Alpha(flare(t)*(1.3-0.3*float32(ring))))
		}
		sign(sprites.Wave, int(engine.N), after.Transmitted-before.Transmitted, sprites.White)
	case frame.Action == rover.Charge:
		c.glow(at, 3.5, sprites.Power, 0.5*flare(t))
		sign(sprites.Bolt, 0, after.Power-before.Power, sprites.Power)
	}
}

// drawSign draws a sign over the rover, with a number above it if there is a gain.
func drawSign(c *canvas, id sprites.ID, variant int, at spot, gain int, colour sprites.Colour) {
	if c.scale < detailFrom {
		return
	}
	at.y = max(at.y, 0)
	c.putSized(id, variant, at, 1, plain)
	if gain > 0 {
		x, y := c.corner(at)
		zoom := max(floor(c.side/12), 1)
		c.number(gain, x+c.side/2, round(max(y+c.side/6-digitHeight*zoom, c.top)), zoom, colour.Opaque())
	}
}
