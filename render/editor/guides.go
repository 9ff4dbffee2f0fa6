package editor

import (
	"image"

	"regolith/render/ui"
	"regolith/render/viewport"
)

// onScreen returns where a place on the map is, in logical pixels.
func (e *editor) onScreen(c *ui.Context, x, y float64) ui.Point {
	at := e.board.camera.ToScreen(viewport.Vec{X: x, Y: y})
	return ui.Point{X: at.X / c.Scale(), Y: at.Y / c.Scale()}
}

// showMirrorLine marks the line or the point that the map is mirrored in.
func (e *editor) showMirrorLine(c *ui.Context) {
	size, colour := e.doc.size(), ui.Fade(ui.White, 0.3)
	at := func(across, down float64) ui.Point {
		return e.onScreen(c, across*float64(size.X), down*float64(size.Y))
	}
	switch e.chosenMirror() {
	case diagonal:
		c.Line(at(0, 0), at(1, 1), 1, colour)
	case leftRight:
		c.Line(at(0.5, 0), at(0.5, 1), 1, colour)
	case topBottom:
		c.Line(at(0, 0.5), at(1, 0.5), 1, colour)
	case halfTurn:
		c.Dot(at(0.5, 0.5), 4, colour)
	}
}

// showCursor outlines the squares that the tool would paint, and their twins.
func (e *editor) showCursor(c *ui.Context) {
	b, single := &e.board, e.kit.brushes[e.brush].single
	if !b.pointing {
		return
	}
	area := nib(b.cursor, 1)
	switch {
	case e.boxing() && b.anchored:
		area = box(b.anchor, b.cursor)
	case e.tool == pen && !single:
		area = nib(b.cursor, e.width)
	}
	area = area.Intersect(e.doc.bounds())
	outline := func(area image.Rectangle, colour ui.Colour) {
		from := e.onScreen(c, float64(area.Min.X), float64(area.Min.Y))
		to := e.onScreen(c, float64(area.Max.X), float64(area.Max.Y))
		r := ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
		c.Fill(r, ui.Fade(colour, 0.15))
		c.Stroke(r.Inset(-2), 2, 2, colour)
	}
	if m := e.chosenMirror(); m != noMirror && !single {
		last := area.Max.Sub(image.Pt(1, 1))
		outline(box(m.twin(area.Min, e.doc.size()), m.twin(last, e.doc.size())), ui.Fade(ui.White, 0.45))
	}
	outline(area, ui.Accent)
}
