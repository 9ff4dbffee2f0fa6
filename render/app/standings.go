package app

import (
	"fmt"
	"math"
	"strconv"

	"regolith/engine/stats"
	"regolith/engine/words"
	"regolith/infsabot/tournament"
	"regolith/render/ui"
)

// grid holds the sizes of the table: a lead with each bot's standing, then the head-to-head cells.
type grid struct {
	lead, cell, height float64
	columns            int
}

const (
	rankWidth   = 3 * ui.Unit
	ratingWidth = 11 * ui.Unit
	scoreWidth  = 10 * ui.Unit
)

func newGrid(c *ui.Context, r ui.Rect, standings []tournament.Standing) grid {
	bots, names := len(standings), 11*ui.Unit
	for _, standing := range standings {
		names = max(names, min(c.Measure(standing.Label, ui.Strong)+ui.Unit+1, r.W*0.3))
	}
	room := r.W - 1.5*ui.Unit - (rankWidth + names + ratingWidth + scoreWidth)
	g := grid{columns: max(1, min(bots, int(room/(5*ui.Unit))))}
	g.cell = math.Floor(min(room/float64(g.columns), 16*ui.Unit))
	g.lead = min(r.W-1.5*ui.Unit-g.cell*float64(g.columns), 40*ui.Unit+names)
	g.height = math.Floor(min(max((r.H-3*ui.Control)/float64(bots), ui.Control), max(7*ui.Unit, 0.7*g.cell)))
	return g
}

func (s *tournamentScreen) showHeadings(c *ui.Context, row ui.Rect, g grid, table *tournament.Table) {
	c.Fill(row.CutBottom(1), ui.Border)
	lead := row.CutLeft(g.lead)
	lead.CutLeft(rankWidth)
	score := lead.CutRight(scoreWidth)
	rating := lead.CutRight(ratingWidth)
	c.Text(lead, "Bot", ui.Small)
	c.Text(rating, "Rating", ui.Small)
	c.Tip(rating, "Strength on the Elo scale, with its 95% interval", "")
	c.Text(score, "W–D–L", ui.Small)
	c.Tip(score, "Wins, draws and losses", "")
	for i, standing := range table.Standings[s.first:][:g.columns] {
		cell, name := row.CutLeft(g.cell), words.Printable(standing.Label)
		c.Tip(cell, name, "")
		if g.cell < 6.5*ui.Unit {
			name = strconv.Itoa(s.first + i + 1)
		}
		c.Text(cell, name, ui.Small.Sized(11).Centre())
	}
}

func (s *tournamentScreen) showStanding(c *ui.Context, row ui.Rect, g grid, table *tournament.Table, i int) {
	standing := table.Standings[i]
	lead := row.CutLeft(g.lead)
	c.Fill(ui.Rect{X: lead.X, Y: lead.Bottom() - 1, W: lead.W - ui.Unit, H: 1}, ui.Raised)
	c.Text(lead.CutLeft(rankWidth), strconv.Itoa(i+1), ui.Body.In(ui.Muted))
	score := lead.CutRight(scoreWidth)
	rating := lead.CutRight(ratingWidth)
	lead.CutRight(ui.Unit)
	if len(standing.Problems()) > 0 {
		c.Icon(lead.TakeRight(14), ui.IconWarning, ui.Bad)
	}
	c.Text(lead, words.Printable(standing.Label), ui.Strong)
	if standing.Elo.Known {
		c.Tip(rating, "95% interval: "+stats.Span(standing.Low, standing.High, 0), "")
		elo := standing.Elo.Text(0)
		c.Text(rating.CutLeft(c.Measure(elo, ui.Strong)+ui.Unit/2), elo, ui.Strong)
		c.Text(score, fmt.Sprintf("%d–%d–%d", standing.Wins, standing.Draws, standing.Losses), ui.Small.In(ui.Ink))
	}
	for j := s.first; j < s.first+g.columns; j++ {
		if cell := row.CutLeft(g.cell).Inset(1.5); j != i {
			s.showCell(c, cell, standing.Against[j], words.Printable(standing.Label+" v "+table.Standings[j].Label))
		}
	}
}

func (s *tournamentScreen) showCell(c *ui.Context, r ui.Rect, cell tournament.Cell, label string) {
	fill := ui.Raised
	if share := cell.Share(); cell.Games() > 0 && share >= 0.5 {
		fill = ui.Mix(fill, ui.Good, share-0.5)
	} else if cell.Games() > 0 {
		fill = ui.Mix(fill, ui.Bad, 0.8*(0.5-share))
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
		s.app.Watch(*cell.Watch)
	}
}
