package viewer

import (
	"regolith/render/quads"
	"regolith/render/ui"
)

const (
	legendWidth  = 40 * ui.Unit
	sampleHeight = 3 * ui.Unit
)

// legend is the panel that says how to read the board. It is no page, so that it can stay beside any of them.
type legend struct {
	open   bool
	scroll ui.Scroll
}

func (l *legend) command() Command {
	return Toggle("Legend", iconLegend, "J", "Legend: what the things on the board mean", &l.open)
}

// beside returns the part of r that is left for the board. Where that would be too little, the legend lies over the board.
func (l *legend) beside(r ui.Rect) ui.Rect {
	const narrowestBoard = 30 * ui.Unit
	if l.open && r.W >= legendWidth+narrowestBoard {
		r.CutLeft(legendWidth)
	}
	return r
}

func (l *legend) show(c *ui.Context, r ui.Rect, board Board) {
	if !l.open {
		return
	}
	r = r.CutLeft(legendWidth)
	c.Block(r)
	r = showSide(c, r, r.Right()-1)
	head := r.CutTop(ui.Control)
	l.open = !c.IconButton(head.TakeRight(ui.Control), ui.Button{Label: "Close the legend", Icon: ui.IconClose, Key: "Esc", Kind: ui.Quiet})
	c.Text(head, "Legend", ui.Heading)
	c.Pane(r, &l.scroll, func(column *ui.Rect) { ShowLegend(c, column, board.Legend()) })
}

// ShowLegend shows samples of what is on a board, with their meanings.
func ShowLegend(c *ui.Context, column *ui.Rect, entries []quads.LegendEntry) {
	const sampleWidth = 2 * sampleHeight
	style := ui.Body.Sized(13).In(ui.Muted)
	var list quads.List
	for _, entry := range entries {
		height := c.TextHeight(entry.Text, style, column.W-sampleWidth-ui.Unit)
		row := column.CutTop(max(height, sampleHeight) + ui.Unit/2)
		entry.Paint(&list, c.Device(row.TakeLeft(sampleWidth).Centred(sampleWidth, sampleHeight)))
		c.Scene(&list)
		row = row.Centred(row.W, height)
		c.Paragraph(&row, entry.Text, style)
	}
}
