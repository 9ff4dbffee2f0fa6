package code

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"regolith/render/code/buffer"
	"regolith/render/code/syntax"
	"regolith/render/ui"
	"regolith/sprites"
)

const (
	iconRoom            = 2 * ui.Unit
	iconArrow   ui.Icon = "F 3 10 12 10 12 5 21 12 12 19 12 14 3 14"
	iconWrapped ui.Icon = "L 8 6 8 14 18 14; L 15 11 18 14 15 17"
)

// painter paints an editor's gutter and text for one frame.
type painter struct {
	*Editor
	c       *ui.Context
	focused bool
}

func (p painter) paint() {
	v := &p.view
	first, last := v.visibleLines()
	whole := ui.Rect{X: v.gutter.X, Y: v.area.Y, W: v.gutter.W + v.area.W, H: v.area.H}
	p.c.Clip(whole, func() {
		for line := first; line <= last; line++ {
			p.paintGutter(line)
		}
	})
	p.c.Clip(v.area.Pad(-1, 0), func() {
		visible := v.visibleSpan()
		p.paintHighlights(visible)
		for line := first; line <= last; line++ {
			p.paintLine(line)
			p.paintNote(line)
		}
		for _, problem := range p.annotations.problems {
			if problem.Line > 0 {
				p.eachRect(problem.span, visible, p.squiggle)
			}
		}
		if p.focused {
			p.paintCaret()
		}
	})
}

// band returns the rows of a line, from the gutter to the far edge.
func (p painter) band(line int) ui.Rect {
	v := &p.view
	height := float64(v.firstRows[line+1]-v.firstRows[line]) * v.rowHeight
	return ui.Rect{X: v.gutter.X, Y: v.cellRect(v.firstRows[line], 0, 0).Y, W: v.gutter.W + v.area.W, H: height}
}

// paintGutter also paints the line's background.
func (p painter) paintGutter(line int) {
	c, v, mark, band := p.c, &p.view, p.annotations.markIn(p.text.LineSpan(line)), p.band(line)
	number := v.style.In(ui.Fade(ui.Muted, 0.6)).Right()
	if p.focused && line == p.text.caretLine() {
		number.Colour = ui.Ink
		c.Fill(band, ui.Fade(ui.White, 0.04))
	}
	c.Fill(band, mark.Background)

	gutter := band.CutLeft(v.gutter.W - ui.Unit)
	if tip := cmp.Or(mark.Tip, p.NumberTip); tip != "" {
		c.Tip(gutter, tip, "")
	}
	if p.NumberTip != "" && c.Cursor() == ui.HandCursor && gutter.Contains(c.Mouse()) {
		number.Colour = ui.Accent
	}
	row := gutter.CutTop(v.rowHeight)
	icon := row.CutLeft(iconRoom).Centred(iconRoom-2, iconRoom-2)
	_, wrong := p.annotations.problemIn(p.text.LineSpan(line))
	switch {
	case mark.Arrow:
		c.Icon(icon, iconArrow, cmp.Or(mark.Colour, ui.Accent))
		c.Note(p.label+" arrow", strconv.Itoa(line+1))
	case wrong:
		c.Icon(icon, ui.IconWarning, ui.Bad)
	case mark.Icon != "":
		c.Icon(icon, mark.Icon, cmp.Or(mark.Colour, ui.Accent))
	}
	text := cmp.Or(mark.Number, strconv.Itoa(line+1))
	c.Letters(row.CutRight(float64(len(text))*v.cellWidth), text, number)
	if c.Outlining {
		c.Describe("number", p.label+" line "+strconv.Itoa(line+1), mark.Note, ui.Rect{X: gutter.X, Y: row.Y, W: gutter.W, H: row.H})
	}
	first, end := p.visibleRows(line, len(v.shape(line).rows))
	for part := max(first, 1); part < end; part++ {
		sign := ui.Rect{X: gutter.Right() - 12, Y: row.Y + float64(part)*v.rowHeight, W: 12, H: v.rowHeight}
		c.Icon(sign, iconWrapped, ui.Fade(ui.Muted, 0.35))
	}
}

func (p painter) paintHighlights(visible buffer.Span) {
	c := p.c
	if p.finder.searching() {
		matches := p.finder.matches
		from, _ := slices.BinarySearchFunc(matches, visible.From, func(s buffer.Span, at int) int { return cmp.Compare(s.To, at) })
		for _, match := range matches[from:] {
			if match.From > visible.To {
				break
			}
			p.eachRect(match, visible, func(r ui.Rect) { c.Stroke(r, 2, 1, ui.Fade(ui.Accent, 0.6)) })
		}
	}
	if selected := p.text.Selection().Span(); !selected.Empty() {
		colour := selection
		if !p.focused && !p.finder.searching() {
			colour = ui.Fade(colour, 0.6)
		}
		p.eachRect(selected, visible, func(r ui.Rect) { c.Fill(r, colour) })
	}
	if p.focused {
		brackets := p.helper.around(p.Editor).brackets
		for _, at := range brackets {
			colour := ui.Muted
			if len(brackets) == 1 {
				colour = ui.Bad
			}
			c.Stroke(p.view.rectOf(at).Pad(-1, 0), 2, 1, colour)
		}
	}
}

// eachRect gives the part of a span that lies in each row on screen. The end of a line counts as a character.
func (p painter) eachRect(span, visible buffer.Span, paint func(ui.Rect)) {
	if span.From > visible.To || span.To < visible.From {
		return
	}
	v := &p.view
	span.To = max(span.To, span.From+1)
	for line := p.text.LineAt(max(span.From, visible.From)); line <= p.text.LineAt(min(span.To, visible.To)); line++ {
		start, s := p.text.LineSpan(line).From, v.shape(line)
		first, end := p.visibleRows(line, len(s.rows))
		for part := first; part < end; part++ {
			cells := s.row(part)
			cells = cells[cellFrom(cells, span.From-start):cellFrom(cells, span.To-start)]
			if n := len(cells); n > 0 {
				width := cells[n-1].column + max(cells[n-1].width, 1) - cells[0].column
				paint(v.cellRect(v.firstRows[line]+part, int(cells[0].column), int(width)).Intersect(v.area))
			}
		}
	}
}

// visibleRows returns which of a line's first rows are on screen.
func (p painter) visibleRows(line, rows int) (first, end int) {
	v := &p.view
	top := int(v.down()/v.rowHeight) - v.firstRows[line]
	return max(top, 0), min(top+v.page()+3, rows)
}

func (p painter) paintLine(line int) {
	v, s := &p.view, p.view.shape(line)
	text, tokens := p.text.Line(line), p.text.index.Tokens(line)
	ink := ui.Ink
	if p.annotations.markIn(p.text.LineSpan(line)).Dim {
		ink = sprites.Faint.Opaque()
		tokens = nil
	}
	first, end := p.visibleRows(line, len(s.rows))
	for part := first; part < end; part++ {
		cells := s.row(part)
		cells = cells[cellAt(cells, v.left/v.cellWidth) : cellAt(cells, (v.left+v.area.W)/v.cellWidth)+1]
		origin := v.cellRect(v.firstRows[line]+part, 0, 0)
		next, _ := slices.BinarySearchFunc(
			tokens,
			int(cells[0].offset)+1,
			func(t syntax.Token, at int) int { return cmp.Compare(t.To, at) },
		)
		for len(cells) > 0 {
			colour, count := ink, len(cells)
			if next < len(tokens) && tokens[next].From <= int(cells[0].offset) {
				colour = ColourOf(tokens[next].Kind)
				count = cellFrom(cells, tokens[next].To)
				next++
			} else if next < len(tokens) {
				count = cellFrom(cells, tokens[next].From)
			}
			paintCells(p.c, v, origin, text, cells[:count], colour)
			cells = cells[count:]
		}
	}
}

func (p painter) paintNote(line int) {
	v := &p.view
	n, noted := v.notes[line]
	if !noted {
		return
	}
	rows := max(n.rows, 1)
	columns := n.shape.end()
	if len(n.shape.rows) > 1 {
		columns = v.columns - n.column
	}
	box := v.cellRect(v.firstRows[line+1]-rows, n.column, columns)
	box.H *= float64(rows)
	p.c.Round(box.Pad(-ui.Unit/2, 0.5), 3, ui.Mix(ui.Backdrop, noteColour, 0.14))
	for part := range rows {
		paintCells(p.c, v, box.Row(part, rows, 0), n.text, n.shape.row(part), noteColour)
	}
	if rows < len(n.shape.rows) {
		p.c.Letters(v.cellRect(v.firstRows[line+1]-1, v.columns, 1), "…", v.style.In(noteColour))
		p.c.Tip(box, n.text, "")
	}
}

func (p painter) squiggle(r ui.Rect) {
	const step = 2.5
	low, high := r.Bottom()-0.5, r.Bottom()-3
	for x := r.X; x < r.Right()-1; x += step {
		p.c.Line(ui.Point{X: x, Y: low}, ui.Point{X: x + step, Y: high}, 1, ui.Bad)
		low, high = high, low
	}
}

func (p painter) paintCaret() {
	// The blinking stops after a while, since each blink repaints the window.
	const blink, restsAfter = 530 * time.Millisecond, 10 * time.Second
	c, v := p.c, &p.view
	caret := v.rectOf(p.text.Caret())
	c.SetCaret(caret)
	c.KeepClear(ui.Rect{X: v.area.X, Y: caret.Y, W: v.area.W, H: caret.H})
	if text := c.Composition(); text != "" && !p.ReadOnly {
		s := shapeOf(text, 0)
		r := caret
		r.W = float64(s.end()) * v.cellWidth
		r.X = max(min(r.X, v.area.Right()-r.W), v.area.X)
		c.Describe("composition", text, "", r)
		c.Fill(r, ui.Raised)
		paintCells(c, v, r, text, s.cells, ui.Ink)
		c.Fill(r.CutBottom(1), ui.Accent)
		caret.X = r.Right()
	}
	if idle := c.Now() - p.busyAt; idle > restsAfter || idle/blink%2 == 0 {
		c.Fill(ui.Rect{X: caret.X - 1, Y: caret.Y, W: 2, H: caret.H}, ui.Accent)
	}
}
