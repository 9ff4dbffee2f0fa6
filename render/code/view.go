package code

import (
	"math"

	"regolith/render/code/buffer"
	"regolith/render/ui"
)

// view is the part of a layout that is on screen, and where.
type view struct {
	layout
	area, gutter ui.Rect
	style        ui.Style
	cellWidth    float64
	rowHeight    float64

	// The view is held by a place in the text, so that it stays put when the rows above change.
	top     int     // An offset in the first line that shows.
	rowsOff float64 // How much of that line is scrolled away.
	left    float64 // In pixels.

	wanted *revelation
}

// revelation is a wish to see a place.
type revelation struct {
	offset  int
	centred bool // If it is out of sight, it goes to the middle rather than just inside.
}

// measure fits the view to a rectangle, with a gutter for numbers of so many digits.
func (v *view) measure(c *ui.Context, r ui.Rect, look Look, digits int) {
	// Cells of whole pixels keep columns in line and letters sharp.
	whole := func(length float64) float64 { return math.Max(1, math.Round(length*c.Scale())) / c.Scale() }
	v.style = ui.Mono.Sized(look.size())
	advance := c.Measure("0", v.style)
	v.cellWidth = whole(advance)
	v.style.Tracking = v.cellWidth - advance + 1e-6
	v.rowHeight = whole(look.size() * 1.45)

	v.gutter = r.CutLeft(iconRoom + float64(digits)*v.cellWidth + ui.Unit)
	r.CutRight(ui.BarWidth)
	v.area = r
	// The last column is for the caret at the end of a row.
	v.resize(max(int(r.W/v.cellWidth)-1, 8), !look.Unwrapped)
}

// follow keeps the view on its text through edits.
func (v *view) follow(edits []buffer.Edit) {
	if edits[0].From < v.top {
		v.top = buffer.Follow(v.top, edits)
	}
	if v.wanted != nil {
		v.wanted.offset = buffer.Follow(v.wanted.offset, edits)
	}
	v.stale = true
}

// down returns how far the view is scrolled, in pixels.
func (v *view) down() float64 {
	return (float64(v.firstRows[v.text.LineAt(v.top)]) + v.rowsOff) * v.rowHeight
}

// hidden returns how far the view can scroll. It may stay past the end, so that nothing jumps when the text gets shorter.
func (v *view) hidden() (across, down float64) {
	height := float64(v.rows()) * v.rowHeight
	return float64(v.widest-v.columns) * v.cellWidth, max(height+ui.Unit-v.area.H, min(v.down(), height-v.area.H/2), 0)
}

func (v *view) scrollTo(left, down float64) {
	across, most := v.hidden()
	v.left = clamp(left, 0, across)
	row := clamp(down, 0, most) / v.rowHeight
	line := v.lineOf(int(row))
	v.top = v.text.LineSpan(line).From
	v.rowsOff = row - float64(v.firstRows[line])
}

// settle scrolls to what was wanted, if anything was, and within the text.
func (v *view) settle() {
	left, down := v.left, v.down()
	if v.wanted != nil {
		row, column := v.locate(v.wanted.offset)
		x, y := float64(column)*v.cellWidth, float64(row)*v.rowHeight
		margin := clamp((v.area.H-v.rowHeight)/2, 0, v.rowHeight)
		below := margin + v.rowHeight*float64(1+v.notes[v.text.LineAt(v.wanted.offset)].rows)
		nearest := min(max(down, y+below-v.area.H), y-margin)
		if v.wanted.centred && math.Abs(nearest-down) > 2*v.rowHeight {
			nearest = y - (v.area.H-v.rowHeight)/2
		}
		down = nearest
		left = min(max(left, x+4*v.cellWidth-v.area.W), x-4*v.cellWidth)
		v.wanted = nil
	}
	v.scrollTo(left, down)
}

// cellRect returns where some columns of a row are on screen.
func (v *view) cellRect(row, column, columns int) ui.Rect {
	return ui.Rect{
		X: v.area.X + float64(column)*v.cellWidth - math.Round(v.left),
		Y: v.area.Y + float64(row)*v.rowHeight - math.Round(v.down()),
		W: float64(columns) * v.cellWidth,
		H: v.rowHeight,
	}
}

// rectOf returns the cell at an offset.
func (v *view) rectOf(offset int) ui.Rect {
	row, column := v.locate(offset)
	return v.cellRect(row, column, 1)
}

// gridAt returns the row and the column of a point on screen.
func (v *view) gridAt(p ui.Point) (row int, column float64) {
	origin := v.cellRect(0, 0, 0)
	return int(math.Floor((p.Y - origin.Y) / v.rowHeight)), (p.X - origin.X) / v.cellWidth
}

// characterAt returns the offset of the character that is under a point, if one is.
func (v *view) characterAt(p ui.Point) (int, bool) {
	row, column := v.gridAt(p)
	offset := v.nearest(row, math.Floor(column))
	return offset, v.area.Contains(p) && v.rectOf(offset).Contains(p)
}

// visibleLines returns the first and the last line that show.
func (v *view) visibleLines() (first, last int) {
	return v.text.LineAt(v.top), v.lineOf(int((v.down() + v.area.H) / v.rowHeight))
}

// visibleSpan returns the text of the rows that show, with the end of the last of them.
func (v *view) visibleSpan() buffer.Span {
	top := int(v.down() / v.rowHeight)
	return buffer.Span{From: v.nearest(top, 0), To: v.nearest(top+v.page()+2, math.Inf(1)) + 1}
}

// page returns how many rows PageDown moves.
func (v *view) page() int { return max(1, int(v.area.H/v.rowHeight)-1) }
