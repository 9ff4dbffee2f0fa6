package campaign

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"regolith/engine/words"
	"regolith/infsabot/ladder"
	"regolith/infsabot/roster"
	"regolith/render/ui"
	"regolith/sprites"
)

// tower is the picture of the rungs, with the player's robot at the height of its rating.
type tower struct {
	rungs  []roster.Rung
	record ladder.Record
	// version is the one whose wins are shown, and rated the one that the robot stands for.
	version, rated ladder.Version
	chosen         int
	// live is the challenge that is being played, or nil.
	live *ladder.Challenge
}

// show returns the index of the rung that was clicked, or -1.
func (t tower) show(c *ui.Context, r ui.Rect) int {
	ground := r.Bottom() - r.H*groundShare/2
	step := math.Floor(min((ground-r.Y-9*ui.Unit)/(float64(len(t.rungs))+0.4), r.W/9.5))
	track := r.CutLeft(min(max(1.5*step, 5*ui.Unit), 8*ui.Unit))
	rowOf := func(place float64) ui.Rect { return ui.Rect{X: r.X, Y: ground - (place+1.4)*step, W: r.W, H: step} }
	top := rowOf(float64(len(t.rungs) - 1)).Y
	showRails(c, ui.Rect{X: r.X, Y: top - ui.Unit/2, W: r.W, H: ground - top + ui.Unit/2})
	t.showHeading(c, ui.Rect{X: r.X, Y: top - 7.5*ui.Unit, W: r.W, H: 6 * ui.Unit})
	clicked := -1
	for i := range t.rungs {
		if t.showRung(c, rowOf(float64(i)).Pad(1.5*ui.Unit, math.Round(step/14)), i) {
			clicked = i
		}
	}
	t.showClimber(c, track, func(elo float64) float64 { return rowOf(t.placeOf(elo)).Middle().Y }, ground)
	return clicked
}

func (t tower) showHeading(c *ui.Context, r ui.Rect) {
	taken := 0
	for _, rung := range t.rungs {
		if t.record.Taken(rung.Name) {
			taken++
		}
	}
	c.Round(r.Inset(-ui.Unit/4).Centred(22*ui.Unit, r.H+ui.Unit/2), ui.Radius, ui.Fade(ui.Backdrop, 0.9))
	c.Text(r.CutTop(3.5*ui.Unit), "The ladder", ui.Display.Sized(22).Centre())
	c.Text(r, fmt.Sprintf("%d of %d rungs taken", taken, len(t.rungs)), ui.Body.In(ui.Muted).Centre())
}

// showRails paints the two girders that hold the rungs, each on a footing.
func showRails(c *ui.Context, r ui.Rect) {
	const width = 1.5 * ui.Unit
	for _, rail := range []ui.Rect{{X: r.X, Y: r.Y, W: width, H: r.H}, {X: r.Right() - width, Y: r.Y, W: width, H: r.H}} {
		c.Fill(rail, ui.Fade(ui.Backdrop, 0.7))
		from, to := rail.X+1, rail.Right()-1
		for y := rail.Y; y+width <= rail.Bottom(); y += width {
			c.Line(ui.Point{X: from, Y: y}, ui.Point{X: to, Y: y + width}, 1.5, sprites.Line.Opaque())
			from, to = to, from
		}
		c.Stroke(rail, 1, 2, sprites.Faint.Opaque())
		c.Round(ui.Rect{X: rail.X - 5, Y: rail.Bottom() - 4, W: width + 10, H: 7}, 2, sprites.Faint.Opaque())
		beacon := ui.Point{X: rail.Middle().X, Y: rail.Y - 3}
		c.Sprite(ui.Rect{X: beacon.X - 14, Y: beacon.Y - 14, W: 28, H: 28}, sprites.Glow, 0, sprites.Danger.Light(0.7))
		c.Dot(beacon, 3, ui.Bad)
	}
}

// showRung reports whether it was clicked.
func (t tower) showRung(c *ui.Context, r ui.Rect, i int) bool {
	rung := t.rungs[i]
	taken, standing := t.record.Taken(rung.Name), t.version.Against[rung.Name]
	touch := c.Area(r, "Rung "+rung.Name)
	c.Note("rung "+rung.Name+" taken", strconv.FormatBool(taken))
	face, rim := ui.Fade(ui.Surface, 0.94), ui.Border
	if taken {
		face, rim = ui.Mix(ui.Surface, ui.Accent, 0.22), ui.Mix(ui.Surface, ui.Accent, 0.7)
	}
	if touch.Hover {
		face = ui.Mix(face, ui.White, 0.08)
		c.SetCursor(ui.HandCursor)
	}
	c.Round(r, 3, face)
	c.Stroke(r, 3, 1, rim)
	if t.live != nil && t.live.Rung == rung.Name {
		bar := ui.Rect{X: r.X + 2, Y: r.Bottom() - 4, W: r.W - 4, H: 3}
		c.Progress(bar, float64(t.live.Tally().Played())/ladder.Maps, ui.Accent)
	}
	if i == t.chosen {
		c.Stroke(r.Inset(-1), 4, 2, ui.White)
	}
	size := math.Round(min(max(r.H*0.4, 13), 17))
	r = r.Pad(ui.Unit, 0)
	c.Text(r.TakeLeft(size*1.3), strconv.Itoa(i+1), ui.Small.Sized(size-2).Right())
	showHolder(c, r.TakeLeft(r.H*0.86).Centred(r.H*0.86, r.H*0.86), i, len(t.rungs))
	c.Text(r.TakeRight(size*2.9), words.Number(rung.Rating), ui.Small.Sized(size-1).Right())
	mark := r.TakeRight(size * 1.2)
	if taken {
		c.Icon(mark, ui.IconFlag, ui.Accent)
	} else if i == len(t.rungs)-1 {
		c.Icon(mark, ui.IconTrophy, ui.Muted)
	}
	if standing.Played() > 0 {
		score, style := fmt.Sprintf("%d–%d", standing.Won, standing.Lost), ui.Strong.Sized(size-1).In(ui.Bad)
		if standing.Won >= standing.Lost {
			style = style.In(ui.Good)
		}
		c.Text(r.TakeRight(c.Measure(score, style)+1), score, style)
	}
	c.Text(r, rung.Name, ui.Strong.Sized(size))
	return touch.Clicked
}

// showHolder paints the robot that holds a rung. Their faces run through the palette from the foot to the top.
func showHolder(c *ui.Context, r ui.Rect, rung, rungs int) {
	ramp := []sprites.Colour{sprites.Good, sprites.Ore, sprites.TeamB, sprites.Radio, sprites.Danger, sprites.Accent}
	whole, part := math.Modf(float64(rung*(len(ramp)-1)) / float64(rungs-1))
	face := ramp[int(whole)].Mix(ramp[min(int(whole)+1, len(ramp)-1)], float32(part))
	c.Sprite(r, sprites.Hull, 1, ui.White)
	c.Sprite(r, sprites.Robot, sprites.FaceOnly, face.Opaque())
	c.Sprite(r, sprites.Eyes, 0, ui.White)
}

// placeOf returns the height of a rating, as a rung's index with a fraction.
func (t tower) placeOf(elo float64) float64 {
	const beyond = 0.6
	above := slices.IndexFunc(t.rungs, func(rung roster.Rung) bool { return float64(rung.Rating) > elo })
	switch {
	case above < 0:
		return float64(len(t.rungs)-1) + beyond
	case above == 0:
		return -beyond
	}
	low, high := float64(t.rungs[above-1].Rating), float64(t.rungs[above].Rating)
	return float64(above-1) + (elo-low)/(high-low)
}

// showClimber paints the robot beside the rail, on a line over the range of its rating. With no lower end to that, it is on the ground.
func (t tower) showClimber(c *ui.Context, track ui.Rect, heightOf func(elo float64) float64, ground float64) {
	side, v := track.W-1.5*ui.Unit, t.rated
	y := ground - side/2 + 2
	if v.Low.Known {
		y = heightOf(v.Low.Value)
	}
	if v.Elo.Known {
		top := heightOf(v.High.Value)
		c.Round(ui.Rect{X: track.Right() - 7, Y: top, W: 4, H: y - top}, 2, ui.Fade(ui.Accent, 0.8))
		y = heightOf(v.Elo.Value)
	}
	robot := ui.Rect{X: track.X + 2, Y: y - side/2, W: side, H: side}
	c.Sprite(robot.Inset(-side*0.6), sprites.Glow, 0, sprites.Accent.Light(0.5))
	showRobot(c, robot)
	c.Tip(robot, "Your bot, at the height of its rating", "")
}
