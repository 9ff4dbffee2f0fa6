package match

import (
	"fmt"

	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// ledgerPage shows both teams' accounts up to the turn on show. It leaves out what is 0 for both.
type ledgerPage struct {
	*shown
	scroll ui.Scroll
}

func (m *ledgerPage) show(c *ui.Context, r ui.Rect) {
	ledgers := &m.frame.After.Ledgers
	c.Pane(r, &m.scroll, func(column *ui.Rect) {
		m.showTeams(c, column)
		showCounts(c, column, ledgers, infsabot.Income)
		showOutgoings(c, column, ledgers)
		showCounts(c, column, ledgers, infsabot.Lives)
		showCounts(c, column, ledgers, infsabot.Conduct)
	})
}

func showCounts(c *ui.Context, column *ui.Rect, ledgers *infsabot.Ledgers, section infsabot.Section) {
	used := ledgers.Used(section)
	if len(used) == 0 {
		return
	}
	c.Section(column, section.Title)
	for _, entry := range used {
		showTally(c, column, tally{name: entry.Label(), values: [2]int{ledgers[infsabot.A][entry], ledgers[infsabot.B][entry]}})
	}
	column.CutTop(ui.Unit / 2)
}

// showOutgoings shows each as a share of its team's material, so that a small team's habits compare with a large one's.
func showOutgoings(c *ui.Context, column *ui.Rect, ledgers *infsabot.Ledgers) {
	const labelWidth, figureWidth = 14 * ui.Unit, 4.5 * ui.Unit
	c.Section(column, infsabot.Outgoings.Title)
	used, longest := ledgers.Used(infsabot.Outgoings), 50
	for _, entry := range used {
		longest = max(longest, ledgers[infsabot.A].Percent(entry), ledgers[infsabot.B].Percent(entry))
	}
	for _, entry := range used {
		row := column.CutTop(viewer.RowHeight)
		a, b := &ledgers[infsabot.A], &ledgers[infsabot.B]
		c.Tip(row, fmt.Sprintf("%s: %s for team A, and %s for team B", entry.Label(), words.Number(a[entry]), words.Number(b[entry])), "")
		c.Text(row.CutLeft(figureWidth), shareOf(a, entry), leading(a.Percent(entry) >= b.Percent(entry)))
		c.Text(row.CutRight(figureWidth), shareOf(b, entry), leading(b.Percent(entry) >= a.Percent(entry)).Right())
		room := (row.W - labelWidth) / 2
		length := func(l *infsabot.Ledger) float64 {
			return max(room*float64(l.Percent(entry))/float64(longest), float64(min(l[entry], 1)))
		}
		left, right := row.CutLeft(room).Centred(room, ui.Unit), row.CutRight(room).Centred(room, ui.Unit)
		c.Fill(left.CutRight(length(a)), colourOf(infsabot.A))
		c.Fill(right.CutLeft(length(b)), colourOf(infsabot.B))
		c.Text(row, entry.Label(), ui.Small.Centre())
	}
	column.CutTop(ui.Unit / 2)
}

func shareOf(ledger *infsabot.Ledger, entry infsabot.Entry) string {
	if ledger.Percent(entry) == 0 && ledger[entry] > 0 {
		return "<1%"
	}
	return fmt.Sprintf("%d%%", ledger.Percent(entry))
}
