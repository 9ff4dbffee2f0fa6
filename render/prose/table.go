package prose

import (
	"regolith/render/markdown"
	"regolith/render/ui"
)

const (
	smallestTableText = 11
	cellPadY          = 0.625 * ui.Unit
)

// cellPadX shrinks with the letters.
func cellPadX(style ui.Style) float64 { return (style.Size - smallestTableText + 1.5) * 2 }

// addTable returns the room of each row, and the height of the whole. A table of many columns gets smaller letters,
// and after that goes on underneath.
func (l *layout) addTable(c *ui.Context, table markdown.Block, room ui.Rect) (rows []ui.Rect, height float64) {
	style := l.style.Sized(max(l.style.Size-1.5, smallestTableText))
	split := func() []markdown.Block { return table.Split(room.W, 2*cellPadX(style), l.measure(c, style)) }
	for len(split()) > 1 && style.Size > smallestTableText {
		style.Size = max(style.Size-1, smallestTableText)
	}
	next := room
	for _, part := range split() {
		placed := l.addRows(c, part, next, style)
		if rows == nil {
			rows = placed
		}
		height = placed[len(placed)-1].Bottom() - room.Y
		next.Y = room.Y + height + 2*ui.Unit
	}
	return rows, height
}

func (l *layout) addRows(c *ui.Context, table markdown.Block, room ui.Rect, style ui.Style) []ui.Rect {
	pad := cellPadX(style)
	widths, _ := table.Columns(room.W, 2*pad, l.measure(c, style))
	var rows []ui.Rect
	for i, cells := range table.Rows {
		row, x := room, room.X+pad
		for column, cell := range cells {
			look := style
			if i == 0 {
				look.Colour = ui.Muted
			}
			if table.RightAligned[column] {
				look = look.Right()
			}
			row.H = max(row.H, l.addText(c, cell, ui.Rect{X: x, Y: row.Y + cellPadY, W: widths[column]}, look)+2*cellPadY)
			x += widths[column] + 2*pad
		}
		if i == 0 {
			l.boxes = append(l.boxes, box{rect: row, radius: ui.Radius / 2, colour: ui.Raised})
		} else {
			l.boxes = append(l.boxes, box{rect: ui.Rect{X: row.X, Y: row.Bottom() - 1, W: row.W, H: 1}, colour: ui.Fade(ui.Border, 0.7)})
		}
		rows = append(rows, row)
		room.Y = row.Bottom()
	}
	return rows
}
