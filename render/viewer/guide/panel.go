package guide

import (
	"fmt"
	"math"
	"slices"
	"time"

	"regolith/render/ui"
	"regolith/render/viewer"
)

// The guide's own pages.
const (
	briefingPage = "Briefing"
	hintsPage    = "Hints"
	resultPage   = "Result"
	breedPage    = "Breed"
)

const (
	// From roomy on, the panel is a column beside the board. With less room the pages lie over the board, and the goals beside it.
	roomy      = 92 * ui.Unit
	goalsWidth = 26 * ui.Unit
	// A problem takes the place of the goals, and needs more room.
	problemWidth = 40 * ui.Unit
	// leastBriefing is the room under a result that is worth showing the briefing in.
	leastBriefing = 14 * ui.Unit
	tabsHeight    = 3.5 * ui.Unit
	buttonHeight  = 3.5 * ui.Unit
	summaryHeight = 4.5 * ui.Unit
)

func proseStyle() ui.Style { return ui.Body.Sized(13.5).In(ui.Mix(ui.Ink, ui.Muted, 0.2)) }

func adviceStyle() ui.Style { return proseStyle().In(ui.Mix(ui.Ink, ui.Accent, 0.6)) }

// panel lays out the pages and the goals.
type panel struct {
	*guide
	page string
	// asked lists the viewer's pages that have been opened. The rest have no tab, to keep things calm.
	asked []string
	// folded leaves only the tabs, and gives the board the room.
	folded bool
	// hintedAt is when the newest hint was first shown, of hintsShown.
	hintedAt                time.Duration
	hintsShown              int
	hadProblem              bool
	scroll, goals, reminder ui.Scroll
	// These are what the goals and the page took in the last frame.
	goalsHeight, pageHeight float64
	// briefingHeight is what the briefing took when it was last shown.
	briefingHeight float64
}

func (p *panel) open(page string) {
	p.page = page
	p.folded = false
	p.scroll = ui.Scroll{}
}

// makeRoom folds the pages away while a large board plays. The result brings them back.
func (p *panel) makeRoom(playing bool) {
	const manyRows = 10
	p.folded = p.folded || playing && p.host.View.Board().Size().Y >= manyRows
}

func (p *panel) show(c *ui.Context, r *ui.Rect, viewers []viewer.Page) {
	pages := p.pages(viewers)
	if r.W >= roomy {
		side := r.CutRight(math.Round(min(max(0.4*r.W, 44*ui.Unit), 58*ui.Unit)))
		side = paint(c, side, ui.Rect{X: side.X, Y: side.Y, W: 1, H: side.H})
		p.showGoals(c, side.TakeTop(min(p.goalsHeight, side.H/2)))
		side.CutTop(ui.Unit / 2)
		p.showPages(c, side, pages, false)
		p.showSummary(c, r)
		return
	}
	height := min(math.Round(0.52*r.H), p.neededHeight())
	if p.folded {
		height = tabsHeight + 2*ui.Unit
	}
	top := r.CutTop(height)
	p.showPages(c, paint(c, top, ui.Rect{X: top.X, Y: top.Bottom() - 1, W: top.W, H: 1}), pages, true)
	width := float64(problemWidth)
	if !p.hadProblem {
		width = goalsWidth
		p.showSummary(c, r)
	}
	side := r.CutRight(min(width, 0.7*r.W))
	p.showGoals(c, paint(c, side, ui.Rect{X: side.X, Y: side.Y, W: 1, H: side.H}).Pad(0, -ui.Unit/2))
}

// neededHeight returns that of the tabs with all of the page on show. It is never less than the briefing's, so the board seldom moves.
func (p *panel) neededHeight() float64 {
	const frame = tabsHeight + 3*ui.Unit
	switch p.page {
	case briefingPage:
		if !p.Mission.ByBreeding {
			return frame + p.briefingHeight
		}
	case resultPage:
		return frame + max(p.briefingHeight, p.pageHeight+buttonHeight+1.5*ui.Unit)
	}
	return math.Inf(1)
}

// paint fills a part of the panel, with a rule along one edge, and returns the room in it.
func paint(c *ui.Context, r, rule ui.Rect) ui.Rect {
	c.Block(r)
	c.Fill(r, ui.Surface)
	c.Fill(rule, ui.Border)
	return r.Pad(1.5*ui.Unit, ui.Unit)
}

func (p *panel) showSummary(c *ui.Context, r *ui.Rect) {
	if p.host.View == nil {
		return
	}
	band := r.CutTop(summaryHeight)
	paint(c, band, ui.Rect{X: band.X, Y: band.Bottom() - 1, W: band.W, H: 1})
	p.host.View.Panels().Summary(c, band.Pad(1.5*ui.Unit, 0))
}

// showGoals gives their place to the reason why the code can't run, which leaves the briefing to be read.
func (p *panel) showGoals(c *ui.Context, r ui.Rect) {
	c.Pane(r, &p.goals, measured(c, &p.goalsHeight, func(column *ui.Rect) {
		if problem := p.attempt.problem(); problem != nil {
			p.showProblem(c, column, problem)
		} else {
			p.attempt.showGoals(c, column)
		}
	}))
}

// measured returns a pane's body that also notes its height.
func measured(c *ui.Context, height *float64, body func(column *ui.Rect)) func(column *ui.Rect) {
	return func(column *ui.Rect) {
		top := column.Y
		body(column)
		if now := math.Ceil(column.Y-top) + 1; now != *height {
			*height = now
			c.Animate()
		}
	}
}

// showWithButtons shows a page, and returns a row for its buttons: just under it, or at the foot if it scrolls.
func (p *panel) showWithButtons(c *ui.Context, r ui.Rect, body func(column *ui.Rect)) ui.Rect {
	c.Pane(r.TakeTop(min(p.pageHeight+ui.Unit/2, r.H-buttonHeight-ui.Unit)), &p.scroll, measured(c, &p.pageHeight, body))
	return r.CutTop(buttonHeight)
}

// pages returns those that have a tab now, and turns to one that has news.
func (p *panel) pages(viewers []viewer.Page) []viewer.Page {
	if asked := p.host.TakePage(); asked != "" {
		p.asked = append(slices.DeleteFunc(p.asked, func(name string) bool { return name == asked }), asked)
		p.open(asked)
	}
	hasProblem := p.attempt.problem() != nil
	if hasProblem && !p.hadProblem {
		p.goals = ui.Scroll{}
		if p.page == resultPage || p.folded {
			p.open(briefingPage)
		}
	}
	p.hadProblem = hasProblem

	pages := []viewer.Page{{Name: briefingPage, Show: p.showBriefing}}
	if p.Mission.ByBreeding {
		pages = append(pages, viewer.Page{Name: breedPage, Show: p.breeder.show})
	}
	if len(p.hints) > 0 {
		pages = append(pages, viewer.Page{Name: hintsPage, Show: p.showHints})
	}
	if !hasProblem && p.attempt.outcome != nil {
		pages = append(pages, viewer.Page{Name: resultPage, Show: p.showResult})
	}
	return append(pages, slices.DeleteFunc(viewers, func(page viewer.Page) bool {
		return page.Name != viewer.LogPage && !slices.Contains(p.asked, page.Name)
	})...)
}

func (p *panel) showPages(c *ui.Context, r ui.Rect, pages []viewer.Page, foldable bool) {
	row := r.TakeTop(tabsHeight)
	if foldable {
		fold := ui.Button{Label: "Make the board larger", ID: "Fold", Icon: ui.IconUp, Kind: ui.Quiet}
		if p.folded {
			fold.Label = "Show the page"
			fold.Icon = ui.IconDown
		}
		if c.IconButton(row.TakeRight(tabsHeight), fold) {
			p.folded = !p.folded
		}
	}
	names := make([]string, len(pages))
	for i, page := range pages {
		names[i] = page.Name
	}
	chosen := max(slices.Index(names, p.page), 0)
	p.page = names[chosen]
	if c.Tabs(row.CutLeft(min(row.W, float64(len(names))*11*ui.Unit)), names, &chosen) {
		p.open(names[chosen])
	}
	if !foldable || !p.folded {
		pages[chosen].Show(c, r)
	}
}

func (p *panel) showBriefing(c *ui.Context, r ui.Rect) {
	briefing := func(column *ui.Rect) { p.briefing.Show(c, column, proseStyle()) }
	if p.Mission.ByBreeding {
		p.breeder.showButton(c, p.showWithButtons(c, r, briefing))
		return
	}
	c.Pane(r, &p.scroll, measured(c, &p.briefingHeight, briefing))
}

func (p *panel) showHints(c *ui.Context, r ui.Rect) {
	seen := p.hints[:min(p.journal.record.Hints, len(p.hints))]
	// The page needs a few frames to find its height, and only then can it scroll to the newest hint.
	const settling = 100 * time.Millisecond
	if len(seen) != p.hintsShown {
		p.hintsShown = len(seen)
		p.hintedAt = c.Now()
	}
	list := func(column *ui.Rect) {
		if len(seen) == 0 {
			c.Paragraph(column, "Stuck? Each hint gives away a little more than the last.", proseStyle())
		}
		top := column.Y
		for i, hint := range seen {
			if c.Now() <= p.hintedAt+settling && i == len(seen)-1 {
				p.scroll.Offset = column.Y - top
				c.Animate()
			}
			room := *column
			number := room.CutLeft(3 * ui.Unit)
			c.Text(number.CutTop(proseStyle().LineHeight()), fmt.Sprint(i+1), ui.Strong.In(ui.Accent))
			hint.Show(c, &room, proseStyle())
			column.CutTop(room.Y - column.Y + ui.Unit)
		}
	}
	if hint := p.hintCommand(); hint.Disabled {
		c.Pane(r, &p.scroll, list)
	} else {
		row := p.showWithButtons(c, r, list)
		p.host.ShowButton(c, row.TakeLeft(c.ButtonWidth(hint.Button(ui.Plain))), hint, ui.Plain)
		c.Text(row, fmt.Sprintf("%d left, and they cost no stars", len(p.hints)-len(seen)), ui.Small)
	}
}
