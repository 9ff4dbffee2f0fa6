package scene

import (
	"regolith/sprites"
)

// The sizes of a square, in pixels, from which a robot gains each detail.
const (
	smallestArt = 4 // below this it is a speck
	crowdGauges = 8 // below this, the robots of a crowd have no gauges
	eyesFrom    = 12
	healthFrom  = 14 // below this, hit points show only once some are lost
	numberFrom  = 28
	bothFrom    = 56 // hit points get a number too
)

const (
	// halfGauge is the material that fills half of the gauge, which never quite fills up.
	halfGauge = 200
	// darkBody is the brightness below which a body needs a pale rim.
	darkBody = 72

	gaugeColour sprites.Colour = 0x9CF5DC
	gaugeBack   sprites.Colour = 0x05060A
)

func (a *Match) drawRobots(c *canvas, now instant) {
	if c.scale < smallestArt {
		a.specks.draw(c, now.position().Robots, a.teamShare(halfTheRobots))
		return
	}
	if !a.shown.HideMarkers && !c.crowded {
		// A beacon is only a few pixels from afar. The light that it throws tells the teams apart at a glance.
		strength := 0.3 - 0.18*during(c.scale, 6, 24)
		now.each(c.visible, func(f figure) { c.glow(f.at, 3, TeamColour(f.Team), strength*f.opacity) })
	}
	gauged := !c.crowded || c.side >= crowdGauges
	now.each(c.visible, func(f figure) {
		drawBody(c, &f, !a.shown.HideMarkers)
		if gauged {
			drawGauges(c, &f, a.rules.HP)
		}
	})
}

// drawBody draws what other robots can see of a robot, and its team's beacon if it is marked.
func drawBody(c *canvas, f *figure, marked bool) {
	x, y := c.corner(f.at)
	side := c.side
	if f.size < 1 {
		margin := round(side * (1 - f.size) / 2)
		x += margin
		y += margin
		side -= 2 * margin
	}
	colour := sprites.Colour(f.Appearance)
	if f.flash > 0 {
		colour = colour.Mix(sprites.White, f.flash)
	}
	c.Add(x, y, x+side, y+side, c.things[sprites.Robot][f.step], colour.Alpha(f.opacity))
	if colour.Brightness() < darkBody {
		c.Add(x, y, x+side, y+side, c.things[sprites.Rim][0], colour.Mix(sprites.White, 0.55).Alpha(f.opacity))
	}
	if c.side >= eyesFrom {
		dx, dy := float32(f.look.X)*c.dot, float32(f.look.Y)*floor(c.side/32)
		c.Add(x+dx, y+dy, x+dx+side, y+dy+side, c.things[sprites.Eyes][0], sprites.White.Alpha(f.opacity))
	}
	if marked {
		tint := TeamColour(f.Team).Mix(sprites.White, 0.15).Alpha(f.opacity)
		c.Add(x, y, x+side, y+side/2, c.things[sprites.Beacon][f.Team&1], tint)
	}
}

// drawGauges draws a robot's material along its foot, and its hit points up its right side.
func drawGauges(c *canvas, f *figure, fullHP int) {
	if f.size < 1 || f.opacity < 1 {
		return
	}
	x, y := c.corner(f.at)
	right, foot := x+c.side, y+c.side
	margin, thick := floor(c.side/8), max(floor(c.side/14), 1)
	length := c.side - max(2*margin, 1)
	health := float32(f.HP) / float32(fullHP)
	if c.side >= healthFrom {
		c.Add(x+margin-c.dot, foot-thick-2*c.dot, right-margin+c.dot, foot, c.solid, gaugeBack.Opaque())
		foot -= c.dot
	}
	if f.Material > 0 {
		filled := floor(length*float32(f.Material)/float32(f.Material+halfGauge)) + 1
		c.Add(x+margin, foot-thick, x+margin+min(filled, length), foot, c.solid, gaugeColour.Opaque())
	}
	if health < 1 && c.side > smallestArt || c.side >= healthFrom {
		height, bottom := round(c.side/2), foot-thick-c.dot
		if !c.crowded {
			c.Add(right-thick, bottom-height, right, bottom, c.solid, gaugeBack.Opaque())
		}
		c.Add(right-thick, bottom-max(round(height*health), 1), right, bottom, c.solid, healthColour(health).Opaque())
	}
	if c.side < numberFrom {
		return
	}
	zoom := max(floor(c.side/numberFrom), 1)
	c.number(f.Material, x+0.72*c.side, y+floor(c.side/4)-(digitHeight-1)*zoom, zoom, gaugeColour.Opaque())
	if c.side >= bothFrom {
		c.number(int(f.HP), x+c.side/2, y+round(0.66*c.side), floor(c.side/bothFrom), healthColour(health).Opaque())
	}
}

func healthColour(health float32) sprites.Colour {
	switch {
	case health == 1:
		return sprites.Good
	case health > 0.5:
		return sprites.Power
	}
	return sprites.Danger
}
