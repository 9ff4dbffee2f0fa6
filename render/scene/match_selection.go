package scene

import (
	"image"
	"image/color"
	"math"
	"slices"

	"regolith/engine"
	"regolith/infsabot/record"
	"regolith/render/viewport"
	"regolith/sprites"
)

// Pick returns the id of the robot at a pixel, or nearly there. Failing that,
// it returns that of a wreck or a marked death. It finds only what the last
// Draw's options let the user see.
func (a *Match) Pick(frame *record.Frame, fraction float64, camera viewport.Camera, pixel image.Point) (id int, found bool) {
	if !pixel.In(camera.View) {
		return 0, false
	}
	const slackPixels = 9
	now, place := instantOf(frame, fraction), camera.ToBoard(pixel)
	square, _ := camera.SquareAt(pixel)
	eye, _ := now.find(a.shown.Selected)
	blinkered := a.shown.RobotsEye && eye.Robot != nil
	least := max(0.75, slackPixels/camera.Scale)
	consider := func(candidate int, at spot) {
		if away := math.Hypot(at.middle().X-place.X, at.middle().Y-place.Y); away < least {
			id = candidate
			least = away
		}
	}
	now.each(oneSquare(square).Inset(-int(least)-1), func(f figure) {
		if !blinkered || a.inSight(eye.At(), f.At()) {
			consider(f.ID, f.at)
		}
	})
	if !blinkered && least > 0.5 {
		deaths := a.DeathsBy(frame.Turn)
		if !a.shown.Deaths {
			deaths = since(deaths, frame.Turn-wreckTurns)
		}
		for _, death := range slices.Backward(deaths) {
			consider(death.ID, spotOf(death.At))
		}
	}
	return id, id != 0
}

func (a *Match) inSight(eye, square image.Point) bool {
	d := square.Sub(eye)
	return d.X*d.X+d.Y*d.Y <= a.rules.Sight*a.rules.Sight
}

// sightRow returns the squares of a row that can be seen from a square. They may be off the board.
func (a *Match) sightRow(eye image.Point, y int) image.Rectangle {
	room := a.rules.Sight*a.rules.Sight - (y-eye.Y)*(y-eye.Y)
	if room < 0 {
		return image.Rect(eye.X, y, eye.X, y+1)
	}
	half := int(math.Sqrt(float64(room)))
	return image.Rect(eye.X-half, y, eye.X+half+1, y+1)
}

// drawRanges shows the squares that a robot can see, and those that it can hit.
func (a *Match) drawRanges(c *canvas, robot figure) {
	eye, board := robot.At(), image.Rectangle{Max: c.board}
	for y := eye.Y - a.rules.Sight; y <= eye.Y+a.rules.Sight; y++ {
		c.shade(a.sightRow(eye, y).Intersect(board), sightWash())
	}
	a.drawSightEdge(c, eye, sprites.Accent)
	for _, dir := range engine.Dirs {
		for steps := 1; steps <= a.rules.FireRange; steps++ {
			if square := eye.Add(dir.Delta().Mul(steps)); square.In(c.visible) {
				drawInRange(c, square)
			}
		}
	}
}

func sightWash() color.RGBA { return sprites.Accent.Alpha(0.08) }

func sightEdge(colour sprites.Colour) color.RGBA { return colour.Mix(sprites.Slate, 0.2).Opaque() }

func drawInRange(c *canvas, square image.Point) {
	c.shade(oneSquare(square), sprites.Danger.Alpha(0.2))
	c.tile(sprites.Hatch, 0, square, sprites.Danger.Alpha(0.7))
}

// drawSightEdge outlines the squares of the board that can be seen from one.
func (a *Match) drawSightEdge(c *canvas, eye image.Point, colour sprites.Colour) {
	tint := sightEdge(colour)
	top := max(eye.Y-a.rules.Sight, 0)
	bottom := min(eye.Y+a.rules.Sight+1, c.board.Y)
	left := spotOf(image.Pt(eye.X, top))
	right := spotOf(image.Pt(eye.X, top))
	trace := func(pen *spot, x int) {
		c.line(*pen, spot{x: float32(x), y: pen.y}, c.dot, tint)
		c.line(spot{x: float32(x), y: pen.y}, spot{x: float32(x), y: pen.y + 1}, c.dot, tint)
		*pen = spot{x: float32(x), y: pen.y + 1}
	}
	for y := top; y < bottom; y++ {
		row := a.sightRow(eye, y)
		trace(&left, max(row.Min.X, 0))
		trace(&right, min(row.Max.X, c.board.X))
	}
	c.line(left, right, c.dot, tint)
}

// drawSelection puts brackets around a square, large enough to find at any zoom.
func drawSelection(c *canvas, at spot, colour sprites.Colour) {
	c.putSized(sprites.Brackets, 0, at, c.atLeast(1.5, 16), colour.Opaque())
}

// drawRobotsEye draws what a robot is told of the board: ore and appearances
// within its sight. Others' gauges, teams and actions are not among that.
func (a *Match) drawRobotsEye(c *canvas, now instant, self figure) {
	eye, view := self.At(), c.visible
	sight := oneSquare(eye).Inset(-a.rules.Sight)
	c.visible = view.Intersect(sight)
	drawPositionOre(c, now.position())
	now.each(c.visible, func(f figure) { drawBody(c, &f, false) })
	drawGauges(c, &self, a.rules.HP)
	if i, acted := now.Before.Find(self.ID); acted {
		drawDeed(c, now, &now.Before.Robots[i], &now.Deeds[i])
	}

	hide := func(x0, y0, x1, y1 int) {
		c.shade(image.Rectangle{Min: image.Pt(x0, y0), Max: image.Pt(x1, y1)}.Intersect(view), unseen.Opaque())
	}
	hide(0, 0, c.board.X, sight.Min.Y)
	hide(0, sight.Max.Y, c.board.X, c.board.Y)
	for y := sight.Min.Y; y < sight.Max.Y; y++ {
		row := a.sightRow(eye, y)
		hide(0, y, row.Min.X, y+1)
		hide(row.Max.X, y, c.board.X, y+1)
	}
	a.drawSightEdge(c, eye, sprites.Muted)
	drawSelection(c, self.at, sprites.Accent)
}

// unseen is the colour of what a robot or the rover knows nothing about.
const unseen sprites.Colour = 0x07080D
