package viewer

import (
	"image"

	"regolith/engine/explain"
	"regolith/render/ui"
	"regolith/render/viewport"
	"regolith/sprites"
)

// A whole team may draw more than a frame has time for, or than anyone could read.
const mostMarks, mostLabels = 4000, 150

// showMarks draws the bots' marks that are in view.
func (s *Stage) showMarks(c *ui.Context) {
	visible, side := s.Camera.Visible(), s.Camera.Scale/c.Scale()
	middle := func(square image.Point) ui.Point {
		at := s.Camera.ToScreen(viewport.Middle(square))
		return ui.Point{X: at.X / c.Scale(), Y: at.Y / c.Scale()}
	}
	var labels []explain.Mark
	drawn := 0
	for _, mark := range s.Marks {
		colour, at := sprites.Colour(mark.Colour).Opaque(), middle(mark.At)
		switch {
		case drawn == mostMarks:
			continue
		case mark.Shape == explain.Line && spanOf(mark).Overlaps(visible):
			c.Line(at, middle(mark.To), 4, ui.Fade(ui.Backdrop, 0.6))
			c.Line(at, middle(mark.To), 2, colour)
			c.Dot(middle(mark.To), 3, colour)
		case !mark.At.In(visible):
			continue
		case mark.Shape == explain.Square:
			box := ui.Rect{X: at.X, Y: at.Y}.Inset(-side / 2)
			c.Fill(box, ui.Fade(colour, 0.22))
			c.Stroke(box, 1, min(max(side/10, 1), 2), colour)
		case mark.Shape == explain.Label && len(labels) < mostLabels:
			labels = append(labels, mark)
		}
		drawn++
	}
	for _, mark := range labels {
		at, style := middle(mark.At), ui.Small.In(ui.Ink).Centre()
		width := c.Measure(mark.Text, style) + 1.5*ui.Unit
		box := ui.Rect{X: at.X - width/2, Y: at.Y - side/2 - 20, W: width, H: 18}
		c.Round(box, 4, ui.Fade(ui.Backdrop, 0.88))
		c.Stroke(box, 4, 1, sprites.Colour(mark.Colour).Opaque())
		c.Text(box, mark.Text, style)
	}
}

// spanOf returns the squares that a line may cross.
func spanOf(mark explain.Mark) image.Rectangle {
	span := image.Rectangle{Min: mark.At, Max: mark.To}.Canon()
	span.Max = span.Max.Add(image.Pt(1, 1))
	return span
}
