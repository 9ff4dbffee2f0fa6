package scene

import (
	"image"
	"slices"

	"regolith/infsabot"
	"regolith/sprites"
)

const (
	// How many turns a blast burns, a wreck lies and a scorch shows, unless playback is fast.
	blastTurns  = 2
	wreckTurns  = 12
	scorchTurns = 150
	// mostWeighed is how many of the latest deaths leave heat and scorches.
	mostWeighed = 4000
	// mostSpectacles is how many blasts in view get more than their bare fire.
	mostSpectacles = 80

	flame sprites.Colour = 0xFF9A3C
	// ember is unlike either team's colour.
	ember sprites.Colour = 0xFF2848
)

// age returns how many turns ago a robot died. It is below 0 until the impact.
func (i instant) age(death *infsabot.Death) float32 { return float32(i.Turn-death.Turn) + i.t - Impact }

// eachKill visits the robots destroyed within some squares and so many turns, the latest first, with the share of that time that has gone.
func (i instant) eachKill(deaths []infsabot.Death, within image.Rectangle, turns float32, visit func(death *infsabot.Death, gone float32)) {
	for index := len(deaths) - 1; index >= max(len(deaths)-mostWeighed, 0); index-- {
		death := &deaths[index]
		gone := i.age(death) / turns
		if gone >= 1 {
			return
		}
		if gone >= 0 && Destroyed(death.Fate) && death.At.In(within) {
			visit(death, gone)
		}
	}
}

// drawScorches darkens the deck where robots were destroyed, so that a front leaves a scar as it moves.
func drawScorches(c *canvas, now instant, deaths []infsabot.Death) {
	if c.scale < 6 || c.crowded {
		return
	}
	now.eachKill(deaths, c.visible, scorchTurns, func(death *infsabot.Death, gone float32) {
		c.putSized(sprites.Scorch, death.ID&3, spotOf(death.At), 1.5, sprites.White.Alpha(min(2-2*gone, 0.8)))
	})
}

// heat is the glow of recent kills. It changes slowly, so it shows where the fighting is at any speed.
type heat struct{ overlay[hotspot] }

// A hotspot sums the kills of a cell, each weighted by how recent it is.
type hotspot struct{ weight, x, y float32 }

func (h *heat) draw(c *canvas, now instant, deaths []infsabot.Death) {
	const leastPixels = 12
	side := 2
	for float32(side)*c.scale < leastPixels {
		side *= 2
	}
	h.cover(c.around(2*side, side), side)
	turns := now.lasting(1.2, 24, 150)
	now.eachKill(deaths, h.squares, turns, func(death *infsabot.Death, gone float32) {
		weight, cell := 1-gone, h.under(death.At)
		if now.Calm {
			weight = 0.7 * swell(gone)
		}
		cell.weight += weight
		cell.x += weight * float32(death.At.X)
		cell.y += weight * float32(death.At.Y)
	})
	// A large cell, or a long memory, gathers more kills from the same fight.
	usual := 0.6 + turns*float32(side)/80
	brightest := 0.7 - 0.42*during(c.scale, 10, 24)
	for _, cell := range h.Cells {
		if cell.weight > 0 {
			at, strength := spot{x: cell.x / cell.weight, y: cell.y / cell.weight}, cell.weight/(cell.weight+usual)
			c.putSized(sprites.Glow, 0, at, 3.2*float32(side)*c.scale/c.side, ember.Light(brightest*strength))
		}
	}
}

// drawWrecks draws what is left of the robots that died lately.
func drawWrecks(c *canvas, now instant, deaths []infsabot.Death) {
	if c.scale < 6 || c.crowded {
		return
	}
	deaths = since(deaths, now.Turn-wreckTurns)
	for i := range deaths {
		if death := &deaths[i]; death.At.In(c.visible) && now.age(death) > 0 {
			opacity := 1 - during(now.age(death), wreckTurns/2, wreckTurns)
			c.put(sprites.Wreck, death.ID&1, spotOf(death.At), sprites.White.Alpha(opacity))
		}
	}
}

// drawDying draws how robots die: in a blast, with a flat battery, or by closing down.
func drawDying(c *canvas, now instant, deaths []infsabot.Death) {
	if now.hushed() {
		return
	}
	burns, room := now.lasting(0.45, blastTurns, 30), mostSpectacles
	deaths = since(deaths, now.Turn-int(burns))
	for i := range slices.Backward(deaths) {
		death := &deaths[i]
		at, age := spotOf(death.At), now.age(death)
		switch {
		case age < 0 || age >= burns || !death.At.In(c.visible.Inset(-2)):
		case Destroyed(death.Fate) && room > 0:
			room--
			drawBlast(c, now, death, age/burns)
		case age >= blastTurns:
		case Destroyed(death.Fate):
			drawFire(c, now, death, age/blastTurns, c.atLeast(1.5, 4))
		case c.scale < smallestArt:
		case death.Fate == infsabot.Starved:
			t := age / blastTurns
			c.putSized(sprites.Empty, 0, at.raised(0.6*t), c.atLeast(1, 12), sprites.White.Alpha(2-2*t))
		default:
			c.putSized(sprites.Ring, 0, at, 1.4*(1-age/blastTurns), sprites.Muted.Opaque())
		}
	}
}

// drawFire draws the ball of a blast, so many squares across. A calm one is only its smoke.
func drawFire(c *canvas, now instant, death *infsabot.Death, t, size float32) {
	frames := len(c.things[sprites.Blast]) / 2
	frame := int(t * float32(frames))
	if now.Calm {
		frame = frames - 1
	}
	c.putSized(sprites.Blast, death.ID&1*frames+frame, spotOf(death.At), size, plain)
}

// drawBlast draws a fireball, with a shock wave and shards in the colour of the team that lost the robot.
func drawBlast(c *canvas, now instant, death *infsabot.Death, t float32) {
	at, size := spotOf(death.At), c.atLeast(2, 12)
	if now.Calm {
		drawFire(c, now, death, t, size)
		return
	}
	colour := sprites.Muted
	if now.marked {
		colour = TeamColour(death.Team).Mix(sprites.White, 0.3)
	}
	flown := 1 - (1-t)*(1-t)
	c.glow(at, 2.2*size, flame, 0.6*(1-t))
	c.putSized(sprites.Ring, 0, at, size*(0.5+1.4*flown), colour.Alpha(1-flown*t))
	drawFire(c, now, death, t, size)
	if c.scale < 6 {
		return
	}
	const shards = 6
	for shard := range shards {
		pick := scatter(image.Pt(death.ID, shard))
		way := image.Pt(pick&31-16, pick>>5&31-16)
		place := at.moved(way, flown*size/15)
		c.link(place, place, 2*c.dot, colour.Alpha(2-2*t))
	}
}
