package editor

import (
	"image"

	"regolith/render/ui"
	"regolith/render/viewport"
)

// onScreen returns where a place on the map is, in logical pixels.
func (b *board) onScreen(c *ui.Context, x, y float64) ui.Point {
	at := b.camera.ToScreen(viewport.Vec{X: x, Y: y})
	return ui.Point{X: at.X / c.Scale(), Y: at.Y / c.Scale()}
}

// showMirrorLine marks the line or the point that the map is mirrored in.
func (b *board) showMirrorLine(c *ui.Context) {
	size, colour := b.doc.size(), ui.Fade(ui.White, 0.3)
	at := func(across, down float64) ui.Point {
		return b.onScreen(c, across*float64(size.X), down*float64(size.Y))
	}
	switch b.palette.chosenMirror() {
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
func (b *board) showCursor(c *ui.Context) {
	single := b.palette.chosenBrush().single
	if !b.pointing {
		return
	}
	area := nib(b.cursor, 1)
	switch {
	case b.palette.boxing() && b.anchored:
		area = box(b.anchor, b.cursor)
	case b.palette.tool == pen && !single:
		area = nib(b.cursor, b.palette.width)
	}
	area = area.Intersect(b.doc.bounds())
	outline := func(area image.Rectangle, colour ui.Colour) {
		from := b.onScreen(c, float64(area.Min.X), float64(area.Min.Y))
		to := b.onScreen(c, float64(area.Max.X), float64(area.Max.Y))
		r := ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
		c.Fill(r, ui.Fade(colour, 0.15))
		c.Stroke(r.Inset(-2), 2, 2, colour)
	}
	if m := b.palette.chosenMirror(); m != noMirror && !single {
		last := area.Max.Sub(image.Pt(1, 1))
		outline(box(m.twin(area.Min, b.doc.size()), m.twin(last, b.doc.size())), ui.Fade(ui.White, 0.45))
	}
	outline(area, ui.Accent)
}

// showStarving puts a warning sign on each start that must starve.
func (b *board) showStarving(c *ui.Context) {
	const most, size = 200, 2.5 * ui.Unit
	view := b.camera.Visible()
	shown := 0
	for _, square := range b.starving {
		if !square.In(view) || shown == most {
			continue
		}
		shown++
		corner := b.onScreen(c, float64(square.X)+0.5, float64(square.Y)+0.5)
		// The sign leans toward the middle of the map, since starts are often at its edge.
		if square.X > b.doc.size().X/2 {
			corner.X -= size
		}
		if square.Y > b.doc.size().Y/2 {
			corner.Y -= size
		}
		sign := ui.Rect{X: corner.X, Y: corner.Y, W: size, H: size}
		c.Round(sign, ui.Radius, ui.Fade(ui.Backdrop, 0.85))
		c.Icon(sign.Inset(2), ui.IconWarning, warning)
	}
}
