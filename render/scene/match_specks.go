package scene

import (
	"slices"

	"regolith/infsabot"
	"regolith/sprites"
)

// specks draws robots from afar, and remembers which pixels have one, so that
// a crowd costs no more quads than there is room for.
type specks struct{ taken []bool }

// A teamShare says which specks take their team's colour instead of their
// appearance: those whose ids have none of its bits.
type teamShare int

const (
	allRobots teamShare = 0
	// A speck has no room for a beacon, so a disguised swarm shows as a mottle of both colours.
	halfTheRobots teamShare = 1
	noRobots      teamShare = -1
)

func (a *Match) teamShare(wanted teamShare) teamShare {
	if a.shown.HideMarkers {
		return noRobots
	}
	return wanted
}

func (s *specks) draw(c *canvas, robots []infsabot.Robot, marked teamShare) {
	side := max(c.side, 2)
	perSquare := min(c.scale/side, 1)
	across := int(float32(c.visible.Dx())*perSquare) + 1
	down := int(float32(c.visible.Dy())*perSquare) + 1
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
		if teamShare(robot.ID)&marked == 0 {
			colour = TeamColour(robot.Team)
		} else if colour.Brightness() < darkBody {
			colour = colour.Mix(sprites.White, 0.35)
		}
		x, y := c.corner(spotOf(robot.At()))
		c.Add(x, y, x+side, y+side, c.solid, colour.Opaque())
	}
}
