package viewer

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"regolith/render/ui"
)

const (
	panelWidth = 40 * ui.Unit
	// narrowestBoard is the least that the panel leaves of the board and its rail.
	narrowestBoard = 58 * ui.Unit
	summaryHeight  = 4.5 * ui.Unit
	// The charts' own panel is never narrower or wider than these.
	narrowestCharts, widestCharts = 35 * ui.Unit, 44 * ui.Unit
	// tallPanel is the height from which the score can stand over every page, and not only its own.
	tallPanel = 70 * ui.Unit
	// scrollingScore is the height below which the score would leave the charts no room, and so scrolls with them.
	scrollingScore = 45 * ui.Unit
	shortestChart  = 8.75 * ui.Unit
)

// The pages that every arena has. Those of its view stand between the first and the second.
const (
	scorePage  = "Score"
	eventsPage = "Events"
	storyPage  = "Story"
	// LogPage is also among a guide's pages.
	LogPage = "Log"
)

// panels is the state of what stands beside the board.
type panels struct {
	charts ui.Scroll
	events feed
	log    logFeed
}

// rewind readies the lists for a game that starts afresh.
func (p *panels) rewind() {
	p.events = newFeed()
	p.log.feed = newFeed()
}

func pageNames(own Panels) []string {
	names := []string{scorePage}
	for _, page := range own.Pages {
		names = append(names, page.Name)
	}
	events := eventsPage
	if own.Story != nil {
		events = storyPage
	}
	names = append(names, events, LogPage)
	for _, page := range own.Appendix {
		names = append(names, page.Name)
	}
	return names
}

func pageCommands(host *Host) []Command {
	var commands []Command
	for i, name := range pageNames(host.View.Panels()) {
		commands = append(commands, Command{Label: name + " panel", Key: strconv.Itoa(i + 1), Do: func() {
			host.OpenPage(name)
			host.panelsAsked = host.narrow
		}})
	}
	return commands
}

// show cuts the panels off the sides of r. The score and the charts get one of their own only
// where that costs the fitted board nothing. A click goes to another turn only if seekable is set.
func (p *panels) show(c *ui.Context, r *ui.Rect, host *Host, seekable bool) {
	host.narrow = r.W < panelWidth+narrowestBoard
	if host.panelsHidden {
		return
	}
	own, board := host.View.Panels(), host.View.Board().Size()
	var column ui.Rect
	if host.narrow {
		height := summaryHeight
		if onPhone(c) {
			height += ui.Unit
		}
		own.Summary(c, showBand(c, r.CutTop(height)))
		if !host.panelsAsked {
			return
		}
		column = showBand(c, r.CutBottom(r.H*0.55)).Pad(0, ui.Unit)
	} else {
		right := r.CutRight(panelWidth)
		column = showSide(c, right, right.X)
	}
	cramped := column.H < tallPanel
	spare := r.W - railWidth - r.H*float64(board.X)/float64(board.Y)
	scoreApart := spare >= narrowestCharts && !host.narrow
	if scoreApart {
		left := r.CutLeft(min(spare, widestCharts))
		left = showSide(c, left, left.Right()-1)
		own.Score(c, &left)
		p.showCharts(c, left, host, seekable, nil)
	} else if !cramped {
		own.Score(c, &column)
	}

	switch name := showTabs(c, column.TakeTop(3.5*ui.Unit), host, pageNames(own), scoreApart, cramped); name {
	case scorePage:
		var above func(*ui.Context, *ui.Rect)
		if cramped && column.H >= scrollingScore {
			own.Score(c, &column)
		} else if cramped {
			above = own.Score
		}
		p.showCharts(c, column, host, seekable, above)
	case eventsPage:
		showEvents(c, column, &p.events, host, seekable)
	case storyPage:
		own.Story(c, column)
	case LogPage:
		p.log.show(c, column, host, seekable)
	default:
		pages := slices.Concat(own.Pages, own.Appendix)
		pages[slices.IndexFunc(pages, func(page Page) bool { return page.Name == name })].Show(c, column)
	}
}

// showTabs returns the name of the page to show.
func showTabs(c *ui.Context, r ui.Rect, host *Host, names []string, scoreApart, cramped bool) string {
	keys := fmt.Sprintf("1 to %d", len(names))
	labels := slices.Clone(names)
	if scoreApart {
		keys = fmt.Sprintf("2 to %d", len(names))
		names = names[1:]
		labels = labels[1:]
	} else if !cramped {
		labels[0] = "Charts" // The score stands above the tabs.
	}
	chosen := slices.Index(names, host.page)
	if chosen < 0 && (scoreApart || !cramped) {
		chosen = slices.Index(names, storyPage)
	}
	chosen = max(chosen, 0)
	if c.Tabs(r, labels, &chosen) {
		host.page = names[chosen]
	}
	c.Tip(r, "Change the page", keys)
	return names[chosen]
}

// showBand paints a panel across the board, and returns the room in it.
func showBand(c *ui.Context, r ui.Rect) ui.Rect {
	c.Fill(r, ui.Border)
	c.Fill(r.Pad(0, 1), ui.Surface)
	return r.Pad(1.5*ui.Unit, 0)
}

// showSide paints a panel with a rule down one edge, and returns the room in it.
func showSide(c *ui.Context, r ui.Rect, edge float64) ui.Rect {
	c.Fill(r, ui.Surface)
	c.Fill(ui.Rect{X: edge, Y: r.Y, W: 1, H: r.H}, ui.Border)
	return r.Pad(1.5*ui.Unit, ui.Unit)
}

// showCharts shows the charts in a pane, after whatever above shows, unless that is nil.
func (p *panels) showCharts(c *ui.Context, r ui.Rect, host *Host, seekable bool, above func(*ui.Context, *ui.Rect)) {
	const gap = ui.Unit / 2
	head := &host.Head
	charts := host.View.Panels().Charts(head.Figures())
	height := max(shortestChart, math.Floor(r.H/float64(len(charts))-gap))
	c.Pane(r, &p.charts, func(column *ui.Rect) {
		if above != nil {
			above(c, column)
		}
		for _, chart := range charts {
			chart.Span = head.span(chartSpan, host.View.Describe().TurnLimit)
			chart.Cursor = head.Turn()
			chart.XName = "Turn"
			if turn, pressed := c.Chart(column.CutTop(height), chart); pressed && seekable {
				head.held = true
				host.Choose(func() { head.Seek(turn) })
			}
			column.CutTop(gap)
		}
	})
}
