package app

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"regolith/engine"
	"regolith/engine/rating"
	"regolith/engine/stats"
	"regolith/engine/words"
	"regolith/infsabot/tournament"
	"regolith/render/ui"
)

// standingsView shows a tournament's table: a lead with each bot's standing, then the head-to-head cells.
type standingsView struct {
	scroll ui.Scroll
	first  int // The first opponent that has a column, when they don't all fit.

	// These are of the frame that is being drawn.
	table *tournament.Table
	grid  grid
	// opponents has the index of each standing that may have a column.
	opponents []int
	watch     *engine.Plan
}

// grid holds the sizes of the table.
type grid struct {
	lead, cell, height float64
	columns            int
}

const (
	rankWidth     = 3.5 * ui.Unit
	ratingWidth   = 6 * ui.Unit
	intervalWidth = 12 * ui.Unit
	scoreWidth    = 9 * ui.Unit
)

func newGrid(c *ui.Context, r ui.Rect, standings []tournament.Standing, opponents int) grid {
	names := 9 * ui.Unit
	for _, standing := range standings {
		names = max(names, min(c.Measure(standing.Label, ui.Strong)+ui.Unit+1, r.W*0.25))
	}
	lead := rankWidth + names + ratingWidth + intervalWidth + scoreWidth
	room := r.W - 1.5*ui.Unit - lead
	g := grid{columns: max(1, min(opponents, int(room/(5.5*ui.Unit))))}
	g.cell = math.Floor(min(room/float64(g.columns), 16*ui.Unit))
	g.lead = min(r.W-1.5*ui.Unit-g.cell*float64(g.columns), lead+14*ui.Unit)
	g.height = math.Floor(min(max((r.H-3*ui.Control)/float64(len(standings)), 3.25*ui.Unit), max(7*ui.Unit, 0.7*g.cell)))
	return g
}

// show returns the match that the user asks to watch, if any.
func (v *standingsView) show(c *ui.Context, r ui.Rect, table *tournament.Table) *engine.Plan {
	v.table, v.watch, v.opponents = table, nil, v.opponents[:0]
	for i, standing := range table.Standings {
		if table.Focus == "" || standing.Bot == table.Focus {
			v.opponents = append(v.opponents, i)
		}
	}
	hint := "A cell is the share of the points that its row took from its column. Click it to watch one of their matches."
	c.Text(r.TakeBottom(ui.Small.LineHeight()), hint, ui.Small)
	v.grid = newGrid(c, r, table.Standings, len(v.opponents))
	hidden := len(v.opponents) - v.grid.columns
	if hidden > 0 {
		row := r.TakeBottom(3 * ui.Unit)
		c.Text(row.TakeLeft(v.grid.lead-ui.Unit), "More opponents", ui.Small.Right())
		c.Slider(row, "First opponent", &v.first, 0, hidden)
	}
	v.first = min(v.first, hidden)
	v.showHeadings(c, r.CutTop(ui.Control))
	c.Pane(r, &v.scroll, func(column *ui.Rect) {
		for i := range table.Standings {
			if row := column.CutTop(v.grid.height); row.Y < r.Bottom()+row.H && row.Bottom() > r.Y-row.H {
				v.showStanding(c, row, i)
			}
		}
		column.CutTop(ui.Unit)
		for _, remark := range table.Remarks() {
			c.Paragraph(column, remark, ui.Small.In(ui.Ink))
		}
		for _, standing := range table.Standings {
			if problems := problemsOf(standing); problems != "" {
				c.Paragraph(column, problems, ui.Mono.Sized(12).In(ui.Bad))
			}
		}
	})
	return v.watch
}

func problemsOf(standing tournament.Standing) string {
	problems := standing.Problems()
	if len(problems) == 0 {
		return ""
	}
	return trouble(standing.Bot, standing.Label+" "+strings.Join(problems, "; "))
}

// shown returns the opponents that have a column.
func (v *standingsView) shown() []int { return v.opponents[v.first:][:v.grid.columns] }

func (v *standingsView) showHeadings(c *ui.Context, row ui.Rect) {
	c.Fill(row.CutBottom(1), ui.Border)
	lead := row.CutLeft(v.grid.lead)
	lead.CutLeft(rankWidth)
	heading := func(r ui.Rect, text, tip string) {
		c.Text(r, text, ui.Small)
		c.Tip(r, tip, "")
	}
	heading(lead.CutRight(scoreWidth), "W–D–L", "Wins, draws and losses")
	heading(lead.CutRight(intervalWidth), "Likely range",
		fmt.Sprintf("The true rating is in this range 19 times in 20. It takes %d different maps to tell.", rating.MinMaps))
	heading(lead.CutRight(ratingWidth), "Rating", "The average is 1500, and a lead of 400 means odds of ten to one")
	c.Text(lead, "Bot", ui.Small)
	for _, i := range v.shown() {
		cell, name := row.CutLeft(v.grid.cell), words.Printable(v.table.Standings[i].Label)
		c.Tip(cell, name, "")
		if v.grid.cell < 6.5*ui.Unit {
			name = strconv.Itoa(i + 1)
		}
		c.Text(cell, name, ui.Small.Sized(11).Centre())
	}
}

func (v *standingsView) showStanding(c *ui.Context, row ui.Rect, i int) {
	standing := v.table.Standings[i]
	lead := row.CutLeft(v.grid.lead)
	c.Fill(ui.Rect{X: lead.X, Y: lead.Bottom() - 1, W: lead.W - ui.Unit, H: 1}, ui.Raised)
	c.Text(lead.CutLeft(rankWidth), strconv.Itoa(i+1), ui.Body.In(ui.Muted))
	score := lead.CutRight(scoreWidth)
	rated := lead.CutRight(ratingWidth + intervalWidth)
	lead.CutRight(ui.Unit)
	if problems := problemsOf(standing); problems != "" {
		warning := lead.TakeRight(14)
		c.Icon(warning, ui.IconWarning, ui.Bad)
		c.Tip(warning, words.Shorten(problems, 300), "")
	}
	c.Text(lead, words.Printable(standing.Label), ui.Strong)
	if standing.Elo.Known {
		c.Text(rated.CutLeft(ratingWidth), standing.Elo.Text(0), ui.Strong)
		c.Text(rated, stats.Span(standing.Low, standing.High, 0), ui.Small)
	} else {
		c.Text(rated, words.Capital(standing.Status()), ui.Small)
	}
	if standing.Games() > 0 {
		c.Text(score, fmt.Sprintf("%d–%d–%d", standing.Wins, standing.Draws, standing.Losses), ui.Small.In(ui.Ink))
	}
	for _, j := range v.shown() {
		if cell := row.CutLeft(v.grid.cell).Inset(1.5); j != i {
			v.showCell(c, cell, standing.Against[j], words.Printable(standing.Label+" v "+v.table.Standings[j].Label))
		}
	}
}

func (v *standingsView) showCell(c *ui.Context, r ui.Rect, cell tournament.Cell, label string) {
	if cell.Games() == 0 {
		c.Round(r, ui.Radius/2, ui.Fade(ui.Raised, 0.4))
		return
	}
	share := cell.Share()
	fill := ui.Mix(ui.Raised, ui.Good, share-0.5)
	if share < 0.5 {
		fill = ui.Mix(ui.Raised, ui.Bad, 0.8*(0.5-share))
	}
	c.Round(r, ui.Radius/2, fill)
	c.Text(r, cell.Percent(), ui.Strong.Sized(13).Centre())
	if cell.Watch == nil {
		return
	}
	h := c.Widget(r, label)
	if h.Hover {
		c.Stroke(r, ui.Radius/2, 1, ui.Ink)
	}
	c.Tip(r, fmt.Sprintf("%s: won %d, drew %d, lost %d", label, cell.Wins, cell.Draws, cell.Losses), "")
	c.FocusRing(r, h)
	if h.Activated {
		v.watch = cell.Watch
	}
}
