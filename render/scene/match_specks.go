package scene

import (
	"regolith/infsabot"
	"regolith/sprites"
)

// maxSpeckQuads is the length of a list beyond which specks do without their appearance.
const maxSpeckQuads = 50_000

// specks draws robots from afar, and remembers which pixels have one, so that
// a crowd costs no more quads than there is room for.
type specks struct{ taken []bool }

// draw gives each robot a speck of its team's colour if they are marked, and then one pixel of it to an appearance that differs.
func (s *specks) draw(c *canvas, robots []infsabot.Robot, marked bool) {
	side := max(c.side, 2)
	perSquare := min(c.scale/side, 1)
	across := int(float32(c.visible.Dx())*perSquare) + 1
	down := int(float32(c.visible.Dy())*perSquare) + 1
	s.taken = emptied(s.taken, across*down)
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
		looks := sprites.Colour(robot.Appearance)
		if looks.Brightness() < darkBody {
			looks = looks.Mix(sprites.White, 0.35)
		}
		colour := looks
		if marked {
			colour = TeamColour(robot.Team)
		}
		x, y := c.corner(spotOf(robot.At()))
		c.Add(x, y, x+side, y+side, c.solid, colour.Mix(sprites.Black, dimness(robot.Material)).Opaque())
		if marked && robot.Appearance != robot.Team.Appearance() && len(c.Quads) < maxSpeckQuads {
			c.Add(x+1, y+1, x+2, y+2, c.solid, looks.Opaque())
		}
	}
}
