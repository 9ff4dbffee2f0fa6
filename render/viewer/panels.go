package viewer

import (
	"strconv"

	"regolith/render/ui"
)

const (
	panelWidth = 40 * ui.Unit
	// The charts' own panel is never narrower or wider than these.
	narrowestCharts, widestCharts = 35 * ui.Unit, 44 * ui.Unit
	// tallPanel is the height from which the score can stand over every page, and not only its own.
	tallPanel     = 70 * ui.Unit
	shortestChart = 10.5 * ui.Unit
	rowHeight     = 2.75 * ui.Unit
)

// tab is a page of the right-hand panel.
type tab int

const (
	scoreTab tab = iota
	detailsTab
	eventsTab
	logTab
)

// panels is the state of what stands beside the board.
type panels struct {
	hidden          bool
	tab             tab
	charts, details ui.Scroll
	events, log     feed
	errorsOnly      bool
}

func (p *panels) open(t tab) {
	p.hidden = false
	p.tab = t
}

func (v *viewer) tabNames() []string {
	return []string{"Score", v.game.detailsName(), "Events", "Log"}
}

func (v *viewer) tabCommands() []command {
	var commands []command
	for i, name := range v.tabNames() {
		commands = append(commands, command{label: name + " panel", key: strconv.Itoa(i + 1), do: func() { v.panels.open(tab(i)) }})
	}
	return commands
}

// showPanels cuts the panels off the sides of r. The score and the charts get one of their own
// only where that costs the fitted board nothing.
func (v *viewer) showPanels(c *ui.Context, r *ui.Rect) {
	if v.panels.hidden {
		return
	}
	right := r.CutRight(panelWidth)
	column := showSide(c, right, right.X)
	board := v.game.board()
	first, cramped := scoreTab, column.H < tallPanel
	if spare := r.W - railWidth - r.H*float64(board.X)/float64(board.Y); spare >= narrowestCharts {
		left := r.CutLeft(min(spare, widestCharts))
		own := showSide(c, left, left.Right()-1)
		v.game.showScore(c, &own)
		v.showCharts(c, own)
		first = detailsTab
	} else if !cramped {
		v.game.showScore(c, &column)
	}

	names := v.tabNames()
	if !cramped {
		names[scoreTab] = "Charts"
	}
	chosen := int(max(v.panels.tab, first) - first)
	tabs := column.TakeTop(3.5 * ui.Unit)
	if c.Tabs(tabs, names[first:], &chosen) {
		v.panels.tab = first + tab(chosen)
	}
	c.Tip(tabs, "Change the page", strconv.Itoa(int(first)+1)+" to 4")
	switch first + tab(chosen) {
	case scoreTab:
		if cramped {
			v.game.showScore(c, &column)
		}
		v.showCharts(c, column)
	case detailsTab:
		c.Pane(column, &v.panels.details, func(column *ui.Rect) { v.game.showDetails(c, column) })
	case eventsTab:
		v.showEvents(c, column)
	case logTab:
		v.showLog(c, column)
	}
}

// showSide paints a panel with a rule down one edge, and returns the room in it.
func showSide(c *ui.Context, r ui.Rect, edge float64) ui.Rect {
	c.Fill(r, ui.Surface)
	c.Fill(ui.Rect{X: edge, Y: r.Y, W: 1, H: r.H}, ui.Border)
	return r.Pad(1.5*ui.Unit, ui.Unit)
}

func (v *viewer) showCharts(c *ui.Context, r ui.Rect) {
	const gap = ui.Unit / 2
	charts := v.game.charts(v.head.figures())
	height := max(shortestChart, float64(int(r.H/float64(len(charts))-gap)))
	c.Pane(r, &v.panels.charts, func(column *ui.Rect) {
		for _, chart := range charts {
			chart.Span = v.head.span(chartSpan, v.game.turnLimit())
			chart.Cursor = v.head.Turn()
			chart.XName = "Turn"
			if turn, pressed := c.Chart(column.CutTop(height), chart); pressed && !v.game.driving() {
				v.head.held, v.chosen = true, func() { v.head.seek(turn) }
			}
			column.CutTop(gap)
		}
	})
}

// showFact shows a name at the left of a row, and returns the room for its value.
func showFact(c *ui.Context, column *ui.Rect, name string) ui.Rect {
	row := column.CutTop(rowHeight)
	c.Text(row.TakeLeft(11*ui.Unit), name, ui.Body.In(ui.Muted))
	return row
}

// showHint shows a few words where there is nothing else to show.
func showHint(c *ui.Context, column *ui.Rect, text string) {
	c.Paragraph(column, text, ui.Small)
	column.CutTop(ui.Unit / 2)
}

// showCard shows a paragraph on a tinted ground.
func showCard(c *ui.Context, column *ui.Rect, text string, tint ui.Colour) {
	card := column.TakeTop(c.TextHeight(text, ui.Body, column.W-2.5*ui.Unit) + 2*ui.Unit)
	c.Round(card, ui.Radius, ui.Mix(ui.Surface, tint, 0.13))
	c.Stroke(card, ui.Radius, 1, ui.Fade(tint, 0.45))
	card = card.Pad(1.25*ui.Unit, ui.Unit)
	c.Paragraph(&card, text, ui.Body)
}
