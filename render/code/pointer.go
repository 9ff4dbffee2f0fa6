package code

import (
	"regolith/render/code/buffer"
	"regolith/render/ui"
)

// unit is what a drag selects by.
type unit uint8

const (
	byCharacter unit = iota
	byWord
	byLine
)

// drag is the making of a selection with the pointer.
type drag struct {
	on     bool
	unit   unit
	origin buffer.Span // What the press itself selected.
}

func (d *drag) use(c *ui.Context, e *Editor, h ui.Handle) {
	v, mouse := &e.view, c.Mouse()
	inGutter := mouse.X < v.area.X-ui.Unit/2
	row, _ := v.gridAt(mouse)
	onNumber := inGutter && e.NumberTip != "" && row >= 0 && row < v.rows()
	if h.Hover && onNumber {
		c.SetCursor(ui.HandCursor)
	} else if h.Hover && !inGutter {
		c.SetCursor(ui.TextCursor)
	}
	if h.Pressed {
		e.busyAt = c.Now()
		e.goal = -1
		e.popup = completion{}
		e.helper.hide(c)
		e.text.EndGroup()
	}

	switch {
	case h.Pressed && onNumber:
		e.events.Number = v.lineOf(row) + 1
		e.events.Previous = c.Shift() || h.Button == ui.RightButton
	case h.Pressed && h.Button == ui.RightButton:
		offset, selected := v.nearest(v.gridAt(mouse)), e.text.Selection().Span()
		if offset < selected.From || offset > selected.To {
			e.text.Select(offset, offset)
		}
		c.OpenMenu(h, ui.Rect{X: mouse.X, Y: mouse.Y}, -1)
	case h.Pressed && h.Button == ui.LeftButton:
		*d = drag{on: true, unit: unit((h.Presses - 1) % 3)}
		if inGutter {
			d.unit = byLine
		}
		d.origin = d.spanAt(e, mouse)
		if anchor := e.text.Selection().Anchor; c.Shift() {
			d.origin = buffer.Span{From: anchor, To: anchor}
		}
		d.extend(e, mouse)
	case d.on && h.Dragging:
		d.scrollToward(c, v)
		d.extend(e, mouse)
	}
	d.on = d.on && h.Held
}

func (d *drag) spanAt(e *Editor, mouse ui.Point) buffer.Span {
	offset := e.view.nearest(e.view.gridAt(mouse))
	switch d.unit {
	case byWord:
		return e.text.RunAt(offset)
	case byLine:
		return e.text.wholeLines(e.text.LineAt(offset), e.text.LineAt(offset))
	}
	return buffer.Span{From: offset, To: offset}
}

// extend selects from the origin to the pointer, as far as that is in view.
func (d *drag) extend(e *Editor, mouse ui.Point) {
	area := e.view.area
	mouse.Y = clamp(mouse.Y, area.Y, area.Bottom())
	if span := d.spanAt(e, mouse); span.From < d.origin.From {
		e.text.Select(d.origin.To, span.From)
	} else {
		e.text.Select(d.origin.From, max(span.To, d.origin.To))
	}
}

// scrollToward scrolls while the pointer is at an edge of the view or beyond, the faster the further.
func (d *drag) scrollToward(c *ui.Context, v *view) {
	const speed = 12 // Times that distance, each second.
	mouse, inner := c.Mouse(), v.area.Pad(0, ui.Unit)
	beyond := mouse.Sub(ui.Point{X: clamp(mouse.X, inner.X, inner.Right()), Y: clamp(mouse.Y, inner.Y, inner.Bottom())})
	if beyond != (ui.Point{}) {
		c.Animate()
		share := speed * min(c.Elapsed().Seconds(), 0.1)
		v.scrollTo(v.left+beyond.X*share, v.down()+beyond.Y*share)
	}
}
