package infsabot

import (
	"image"

	"regolith/engine"
	"regolith/engine/explain"
)

// A robot's marks are for its author's eyes. They are kept only when a decision
// is made again to be looked at, so they never affect the game.

// Watched reports whether marks are being kept, so that a bot can skip work that is only for them.
// A bot that chose its action by it could not be explained.
func (v *View) Watched() bool { return v.examined != nil }

// Mark marks the square at an offset.
func (v *View) Mark(east, north int, colour explain.Colour) {
	if v.Watched() {
		v.draw(explain.Mark{Shape: explain.Square, At: v.onBoard(east, north), Colour: colour})
	}
}

// Line draws a line between the squares at two offsets.
func (v *View) Line(east, north, toEast, toNorth int, colour explain.Colour) {
	if v.Watched() {
		v.draw(explain.Mark{Shape: explain.Line, At: v.onBoard(east, north), To: v.onBoard(toEast, toNorth), Colour: colour})
	}
}

// Label sets the few words that are shown beside the robot.
func (v *View) Label(text string, colour explain.Colour) {
	if v.Watched() {
		v.draw(explain.Mark{Shape: explain.Label, At: v.robot.At(), Text: text, Colour: colour})
	}
}

func (v *View) draw(mark explain.Mark) {
	mark.Robot = v.robot.ID
	v.examined.Draw(mark)
}

// onBoard returns the column and row of an offset.
func (v *View) onBoard(east, north int) image.Point {
	along := func(d engine.Dir, squares int) image.Point {
		const far = 1 << 20 // beyond any board
		return v.robot.Team.Screen(d).Delta().Mul(min(max(squares, -far), far))
	}
	return v.robot.At().Add(along(engine.E, east)).Add(along(engine.N, north))
}
