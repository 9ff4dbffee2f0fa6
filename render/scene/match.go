package scene

import (
	"image"

	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/render/quads"
	"regolith/render/viewport"
	"regolith/sprites"
)

// MatchOptions says what to show of a match besides the board and its robots.
type MatchOptions struct {
	// Selected is the id of the robot to mark, with its sight and fire range, or 0.
	Selected int
	// RobotsEye shows only what the selected robot can see.
	RobotsEye bool
	// HideMarkers leaves out everything that tells a robot's team.
	HideMarkers bool
	// Territory shades the ground that each team holds, and draws the front between them.
	Territory bool
	// Deaths marks where robots have died so far.
	Deaths bool
	Playback
}

// Playback says how a game is being watched.
type Playback struct {
	// Speed is in turns a second, or 0 for a still picture. The faster, the more turns an effect lasts.
	Speed int
	// Calm leaves out flashes and jolts.
	Calm bool
}

// lasting returns how many turns an effect lasts: enough for some seconds, within limits.
func (p Playback) lasting(seconds float32, least, most int) float32 {
	return min(max(seconds*float32(p.Speed), float32(least)), float32(most))
}

// hushed reports whether what lasts for only a turn is to be left out, since it would flicker.
func (p Playback) hushed() bool {
	const mostFlashes = 3 // a second
	return p.Calm && p.Speed > mostFlashes
}

// A Match draws the frames of one Infsabot match. It keeps what it has worked
// out from call to call, so each viewer needs its own.
//
// A fraction says how much of a frame's turn has passed: 0 shows the position
// before it, and 1 the position after it with the traces of its actions.
type Match struct {
	match     *record.Match
	rules     infsabot.Rules
	shown     MatchOptions // as last drawn
	territory territory
	graves    graves
	heat      heat
	specks    specks
	action    struct {
		turn int
		shot viewport.Shot
	}
}

// NewMatch returns the scene of a match, which may still be playing.
func NewMatch(match *record.Match) *Match {
	return &Match{match: match, rules: match.Setup().Rules}
}

// Board returns the size of the board, for a camera.
func (a *Match) Board() image.Point {
	m := a.match.Setup().Map
	return image.Pt(m.Width, m.Height)
}

// TeamColour returns the colour of a team's marker.
func TeamColour(team infsabot.Team) sprites.Colour {
	if team == infsabot.A {
		return sprites.TeamA
	}
	return sprites.TeamB
}

// Draw fills a list with a frame as a camera sees it.
func (a *Match) Draw(list *quads.List, frame *record.Frame, fraction float64, camera viewport.Camera, options MatchOptions) {
	now, c := instantOf(frame, fraction), begin(list, camera)
	selected, present := now.find(options.Selected)
	options.HideMarkers = options.HideMarkers || options.RobotsEye
	options.RobotsEye = options.RobotsEye && present
	a.shown = options
	now.Playback = options.Playback
	now.marked = !options.HideMarkers
	position := now.position()
	c.crowded = now.crowds(c.visible)

	drawFloor(&c)
	if options.RobotsEye {
		a.drawRobotsEye(&c, now, selected)
		return
	}
	if options.Territory && !options.HideMarkers {
		a.territory.draw(&c, position)
	}
	deaths := a.DeathsBy(frame.Turn)
	drawScorches(&c, now, deaths)
	a.drawPits(&c, position)
	drawPositionOre(&c, position)
	a.heat.draw(&c, now, deaths)
	if options.Deaths {
		a.graves.draw(&c, deaths, options.HideMarkers)
	}
	if present {
		a.drawRanges(&c, selected)
	}
	drawWrecks(&c, now, deaths)
	a.drawRobots(&c, now)
	drawDeeds(&c, now)
	drawDying(&c, now, deaths)
	if present {
		drawSelection(&c, selected.at, sprites.Accent)
	} else if life, _ := a.match.Life(options.Selected); DeadBy(life, frame.Turn) {
		drawSelection(&c, spotOf(life.Death.At), sprites.Muted)
	}
}

// Minimap fills a list with the whole board in a rectangle, and the part of it
// that a camera sees. It keeps back whatever the last Draw did.
func (a *Match) Minimap(list *quads.List, r image.Rectangle, frame *record.Frame, camera viewport.Camera) {
	c := begin(list, viewport.NewCamera(r, camera.Board))
	c.shade(c.visible, sprites.Slate.Opaque())
	if !a.shown.RobotsEye {
		drawPositionOre(&c, frame.After)
		a.specks.draw(&c, frame.After.Robots, !a.shown.HideMarkers)
	}
	if i, found := frame.After.Find(a.shown.Selected); found {
		drawSelection(&c, spotOf(frame.After.Robots[i].At()), sprites.Accent)
	}
	drawViewBox(&c, camera)
}

// drawViewBox outlines, on a minimap, what a camera sees.
func drawViewBox(c *canvas, camera viewport.Camera) {
	corner := func(pixel image.Point) spot {
		place, edge := camera.ToBoard(pixel), 1/c.scale
		return spot{
			x: min(max(float32(place.X), edge), float32(camera.Board.X)-edge),
			y: min(max(float32(place.Y), edge), float32(camera.Board.Y)-edge),
		}
	}
	from, to := corner(camera.View.Min), corner(camera.View.Max)
	c.cover(from, to, c.solid, sprites.White.Alpha(0.1))
	c.outline(from, to, max(floor(float32(c.Clip.Dx())/120), 1), sprites.Text.Opaque())
}
