package scene

import (
	"image"
	"slices"

	"regolith/infsabot"
	"regolith/sprites"
)

// The sizes of a square, in pixels, from which a robot gains each detail.
const (
	smallestArt = 4 // below this it is a speck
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

// A figure is a robot as it looks at an instant.
type figure struct {
	*infsabot.Robot
	at      spot
	look    image.Point // the way that its eyes turn
	step    int         // which way its treads stand
	size    float32     // less than 1 while it is being born
	opacity float32
	flash   float32 // how white a hit or a birth has turned it
}

func standing(robot *infsabot.Robot) figure {
	return figure{Robot: robot, at: spotOf(robot.At()), size: 1, opacity: 1}
}

// actor sets f to the robot at an index of Before, and reports whether it is still there.
func (i instant) actor(f *figure, index int) bool {
	robot, deed := &i.Before.Robots[index], &i.Deeds[index]
	*f = standing(robot)
	if deed.Damage > 0 {
		f.flash = 0.8 * swell(during(i.t, impact-0.15, 1))
	}
	switch {
	case deed.Next < 0 && deed.Damage > 0:
		return i.t < impact+0.1
	case deed.Next < 0:
		f.opacity = 1 - during(i.t, 0.2, 0.8)
		return f.opacity > 0
	case i.t >= impact:
		f.Robot = &i.After.Robots[deed.Next]
	}
	if deed.Kind < infsabot.Move {
		return true
	}
	f.look = heading(robot, deed)
	switch {
	case deed.Outcome.Cancelled() && deed.Kind == infsabot.Move:
		f.at = f.at.moved(f.look, 0.3*swell(i.t))
	case deed.Outcome == infsabot.Done && deed.Kind == infsabot.Move:
		f.at, f.step = f.at.moved(f.look, stride(i.t)), int(i.t*4)&1
	case deed.Kind == infsabot.Fire:
		f.at = f.at.moved(f.look, -0.12*swell(during(i.t, 0.1, 0.8)))
	}
	return true
}

// heading returns the step on the screen in the direction of a deed.
func heading(robot *infsabot.Robot, deed *infsabot.Deed) image.Point {
	return robot.Team.Screen(deed.Dir).Delta()
}

// newborns returns the robots that were born in the frame's turn, in order of id.
func (i instant) newborns() []infsabot.Robot {
	robots := i.After.Robots
	first := len(robots)
	for i.Turn > 0 && first > 0 && robots[first-1].Age == 0 {
		first--
	}
	return robots[first:]
}

// child returns, of the newborns, the one that the robot at an index of Before
// bears, as it slides out of its parent and grows.
func (i instant) child(newborns []infsabot.Robot, parent int) figure {
	deed, grown := &i.Deeds[parent], ease(during(i.t, 0.1, 0.9))
	f := standing(&newborns[deed.Other-newborns[0].ID])
	f.at = f.at.moved(heading(&i.Before.Robots[parent], deed), grown-1)
	f.size, f.flash, f.opacity = 1-0.7*(1-grown), 1-grown, during(i.t, 0.05, 0.3)
	return f
}

func bears(deed *infsabot.Deed) bool {
	return deed.Kind == infsabot.Spawn && deed.Outcome == infsabot.Done
}

// find returns the robot with an id, if it is on the board.
func (i instant) find(id int) (f figure, present bool) {
	if id == 0 {
		return f, false
	}
	if index, found := i.Before.Find(id); found {
		present = i.actor(&f, index)
		return f, present
	}
	for index := range i.Deeds {
		if deed := &i.Deeds[index]; bears(deed) && deed.Other == id {
			return i.child(i.newborns(), index), true
		}
	}
	return f, false
}

// each visits the robots that may show in some squares.
func (i instant) each(squares image.Rectangle, visit func(figure)) {
	near, newborns := squares.Inset(-2), i.newborns()
	var f figure
	for index := range i.Before.Robots {
		if !i.Before.Robots[index].At().In(near) {
			continue
		}
		if bears(&i.Deeds[index]) {
			visit(i.child(newborns, index))
		}
		if i.actor(&f, index) {
			visit(f)
		}
	}
}

// crowds reports whether so many robots are in some squares that they must do without trimmings.
func (i instant) crowds(squares image.Rectangle) bool {
	const crowd = 3000
	count := 0
	for index := 0; index < len(i.Before.Robots) && count <= crowd; index++ {
		if i.Before.Robots[index].At().In(squares) {
			count++
		}
	}
	return count > crowd
}

func (a *Arena) drawRobots(c *canvas, now instant) {
	if c.scale < smallestArt {
		a.specks.draw(c, now.position().Robots, false)
		return
	}
	if !a.shown.HideMarkers && !c.crowded {
		// A beacon is only a few pixels from afar. The light that it throws tells the teams apart at a glance.
		strength := 0.3 - 0.18*during(c.scale, 6, 24)
		now.each(c.visible, func(f figure) { c.glow(f.at, 3, TeamColour(f.Team), strength*f.opacity) })
	}
	now.each(c.visible, func(f figure) {
		drawBody(c, &f, !a.shown.HideMarkers)
		drawGauges(c, &f, a.rules.HP)
	})
}

// drawBody draws what other robots can see of a robot, and its team's beacon if it is marked.
func drawBody(c *canvas, f *figure, marked bool) {
	x, y := c.corner(f.at)
	side := c.side
	if f.size < 1 {
		margin := round(side * (1 - f.size) / 2)
		x, y, side = x+margin, y+margin, side-2*margin
	}
	colour := sprites.Colour(f.Appearance)
	if f.flash > 0 {
		colour = colour.Mix(sprites.White, f.flash)
	}
	c.add(x, y, x+side, y+side, c.things[sprites.Robot][f.step], colour.Alpha(f.opacity))
	if colour.Brightness() < darkBody {
		c.add(x, y, x+side, y+side, c.things[sprites.Rim][0], colour.Mix(sprites.White, 0.55).Alpha(f.opacity))
	}
	if c.side >= eyesFrom {
		dx, dy := float32(f.look.X)*c.dot, float32(f.look.Y)*floor(c.side/32)
		c.add(x+dx, y+dy, x+dx+side, y+dy+side, c.things[sprites.Eyes][0], sprites.White.Alpha(f.opacity))
	}
	if marked {
		tint := TeamColour(f.Team).Mix(sprites.White, 0.15).Alpha(f.opacity)
		c.add(x, y, x+side, y+side/2, c.things[sprites.Beacon][f.Team&1], tint)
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
		c.add(x+margin-c.dot, foot-thick-2*c.dot, right-margin+c.dot, foot, c.solid, gaugeBack.Opaque())
		foot -= c.dot
	}
	if f.Material > 0 {
		filled := floor(length*float32(f.Material)/float32(f.Material+halfGauge)) + 1
		c.add(x+margin, foot-thick, x+margin+min(filled, length), foot, c.solid, gaugeColour.Opaque())
	}
	if health < 1 && c.side > smallestArt || c.side >= healthFrom {
		height, bottom := round(c.side/2), foot-thick-c.dot
		if !c.crowded {
			c.add(right-thick, bottom-height, right, bottom, c.solid, gaugeBack.Opaque())
		}
		c.add(right-thick, bottom-max(round(height*health), 1), right, bottom, c.solid, healthColour(health).Opaque())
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

// specks draws robots from afar, and remembers which pixels have one, so that
// a crowd costs no more quads than there is room for.
type specks struct{ taken []bool }

func (s *specks) draw(c *canvas, robots []infsabot.Robot, byTeam bool) {
	side := max(c.side, 2)
	perSquare := min(c.scale/side, 1)
	across, down := int(float32(c.visible.Dx())*perSquare)+1, int(float32(c.visible.Dy())*perSquare)+1
	s.taken = slices.Grow(s.taken[:0], across*down)[:across*down]
	clear(s.taken)
	for i := range robots {
		robot := &robots[i]
		if !robot.At().In(c.visible) {
			continue
		}
		at := spotOf(robot.At().Sub(c.visible.Min))
		taken := &s.taken[int(at.y*perSquare)*across+int(at.x*perSquare)]
		if *taken && c.scale < 1.5 {
			continue
		}
		*taken = true
		colour := sprites.Colour(robot.Appearance)
		if byTeam {
			colour = TeamColour(robot.Team)
		} else if colour.Brightness() < darkBody {
			colour = colour.Mix(sprites.White, 0.35)
		}
		x, y := c.corner(spotOf(robot.At()))
		c.add(x, y, x+side, y+side, c.solid, colour.Opaque())
	}
}
