package rover

import (
	"image"

	"regolith/engine/explain"
)

// A bot's marks are for its author's eyes. They are kept only when a run is
// played again to be looked at, so they never affect the game.

// KeepsMarks reports whether marks go anywhere.
func (g *Game) KeepsMarks() bool { return g.examined != nil }

// Mark marks a tile.
func (g *Game) Mark(at image.Point, colour explain.Colour) {
	g.draw(explain.Mark{Shape: explain.Square, At: at, Colour: colour})
}

// Line draws a line between two tiles.
func (g *Game) Line(from, to image.Point, colour explain.Colour) {
	g.draw(explain.Mark{Shape: explain.Line, At: from, To: to, Colour: colour})
}

// Label sets the few words that are shown beside the rover.
func (g *Game) Label(text string, colour explain.Colour) {
	g.draw(explain.Mark{Shape: explain.Label, At: g.state.At, Text: text, Colour: colour})
}

func (g *Game) draw(mark explain.Mark) {
	if g.KeepsMarks() {
		g.examined.Draw(mark)
	}
}

// Mark marks a tile for the coming move.
func (r *Rover) Mark(at image.Point, colour explain.Colour) {
	r.call()
	r.game.Mark(at, colour)
}

// Line draws a line between two tiles for the coming move.
func (r *Rover) Line(from, to image.Point, colour explain.Colour) {
	r.call()
	r.game.Line(from, to, colour)
}

// Label sets the few words that are shown beside the rover for the coming move.
func (r *Rover) Label(text string, colour explain.Colour) {
	r.call()
	r.game.Label(text, colour)
}
