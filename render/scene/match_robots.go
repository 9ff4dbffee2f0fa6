package scene

import (
	"image/color"

	"regolith/sprites"
)

// The sizes of a square, in pixels, from which a robot gains each detail.
const (
	smallestArt   = 4 // below this it is a speck
	crowdGauges   = 8 // below this, the robots of a crowd have no gauges
	plainFaceFrom = 8 // below this, a face in its hull's colour can't be seen, and is left out
	eyesFrom      = 12
	healthFrom    = 14 // below this, hit points show only once some are lost
	numberFrom    = 28
	bothFrom      = 56 // hit points get a number too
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
		a.specks.draw(c, now.position().Robots, now.marked)
		return
	}
	gauged := c.side > smallestArt && !c.crowded || c.side >= crowdGauges
	now.each(c.visible, func(f figure) {
		if !gauged {
			f.dimness = dimness(f.Material)
		}
		drawBody(c, &f, now.marked)
		if gauged {
			drawGauges(c, &f, a.rules.HP)
		}
	})
}

// fullness returns how much of its gauge some material fills.
func fullness(material int) float32 { return float32(material) / float32(material+halfGauge) }

// dimness stands in for the gauge of a robot that is too small for one: the poorer, the darker.
func dimness(material int) float32 { return max(0.4-0.6*fullness(material), 0) }

// drawBody draws a robot in its appearance. If it is marked, that is only its face, in a hull of its team's shape and colour.
func drawBody(c *canvas, f *figure, marked bool) {
	x, y := c.corner(f.at)
	side := c.side
	if f.size < 1 {
		margin := round(side * (1 - f.size) / 2)
		x += margin
		y += margin
		side -= 2 * margin
	}
	tint := func(colour sprites.Colour) color.RGBA {
		if f.flash > 0 {
			colour = colour.Mix(sprites.White, f.flash)
		}
		return colour.Alpha(f.opacity)
	}
	looks := sprites.Colour(f.Appearance)
	body, rim, hasEyes := f.step, 0, c.side >= eyesFrom
	if marked {
		body, rim, hasEyes = sprites.FaceOnly, 1, c.side > eyesFrom
		hull := TeamColour(f.Team).Mix(sprites.Black, f.dimness)
		c.Add(x, y, x+side, y+side, c.things[sprites.Hull][2*f.step+int(f.Team&1)], tint(hull))
		if c.side < plainFaceFrom && f.Appearance == f.Team.Appearance() {
			return
		}
	}
	c.Add(x, y, x+side, y+side, c.things[sprites.Robot][body], tint(looks))
	if looks.Brightness() < darkBody {
		c.Add(x, y, x+side, y+side, c.things[sprites.Rim][rim], tint(looks.Mix(sprites.White, 0.55)))
	}
	if hasEyes {
		dx, dy := float32(f.look.X)*c.dot, float32(f.look.Y)*floor(c.side/32)
		c.Add(x+dx, y+dy, x+dx+side, y+dy+side, c.things[sprites.Eyes][0], sprites.White.Alpha(f.opacity))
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
		filled := floor(length*fullness(f.Material)) + 1
		c.Add(x+margin, foot-thick, x+margin+min(filled, length), foot, c.solid, gaugeColour.Opaque())
	}
	if health < 1 || c.side >= healthFrom {
		height, bottom := round(c.side/2), foot-thick-c.dot
		if !c.crowded {
			c.Add(right-thick, bottom-height, right, bottom, c.solid, gaugeBack.Opaque())
		}
		c.Add(right-thick, bottom-max(round(height*health), 1), right, bottom, c.solid, healthColour(health).Opaque())
	}
	if c.side < numberFrom {
		return
	}
	zoom := max(floor(c.side/48), 1)
	c.number(f.Material, x+c.side/2, foot-thick-digitHeight*zoom+1, zoom, gaugeColour.Opaque())
	if c.side >= bothFrom {
		c.number(int(f.HP), x+c.side/2, y+round(0.16*c.side), floor(c.side/bothFrom), healthColour(health).Opaque())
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
