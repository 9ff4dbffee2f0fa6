package match

import (
	"fmt"
	"slices"
	"time"

	"regolith/engine/timeline"
	"regolith/infsabot/chance"
	"regolith/infsabot/story"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// storyPage says who is ahead and why, over the commentary so far.
type storyPage struct {
	*shown
	scroll ui.Scroll
	// heading and reasons are as they were at a time. While the match plays they change once a second, so that they can be read.
	heading string
	colour  ui.Colour
	reasons []story.Reason
	judged  time.Duration
	turn    int
}

func (m *storyPage) show(c *ui.Context, r ui.Rect) {
	head := &m.host.Head
	if m.heading == "" || !head.Playing || c.Now()-m.judged >= time.Second || m.frame.Turn < m.turn {
		m.judge()
		m.judged = c.Now()
		m.turn = m.frame.Turn
	}
	c.Pane(r, &m.scroll, func(column *ui.Rect) {
		*column = column.Pad(ui.Unit/2, 0)
		m.showOutlook(c, column)
		m.showCommentary(c, column)
	})
}

func (m *storyPage) judge() {
	told, result := m.match.Story(), m.match.Result()
	if m.host.Head.AtEnd() && result.End != "" {
		m.heading = "A draw"
		if winner, won := result.Winner(); won {
			m.heading = fmt.Sprintf("Why %s won", told.Names[winner])
		}
		_, m.colour = lookOf(result)
		m.reasons = m.match.Why()
		if len(m.reasons) == 0 {
			m.heading = result.Headline(m.names)
		}
		return
	}
	odds := m.chance()
	outlook := told.Outlook(story.StandingOf(m.frame.After), odds)
	m.reasons = outlook.Reasons
	m.colour = colourOf(outlook.Team)
	switch {
	case outlook.Close:
		m.heading = "Too close to call"
		m.colour = ui.Ink
	case odds == chance.Unknown:
		m.heading = told.Names[outlook.Team] + " has dug more"
	case odds.Of(outlook.Team) >= 0.9:
		m.heading = told.Names[outlook.Team] + " is winning"
	default:
		m.heading = told.Names[outlook.Team] + " has the edge"
	}
}

func (m *storyPage) showOutlook(c *ui.Context, column *ui.Rect) {
	// Room for the most that there is to say keeps the commentary still while the match plays.
	const usualHeight = 19 * ui.Unit
	top := column.Y
	row := column.CutTop(3.5 * ui.Unit)
	c.Text(row.TakeRight(c.Measure("turn", ui.Small)), "turn", ui.Small)
	c.Text(row, m.heading, ui.Heading.Sized(16).In(m.colour))
	for _, reason := range m.reasons {
		m.host.ShowLink(c, column, reason.Event)
	}
	column.CutTop(max(top+usualHeight-column.Y, ui.Unit/2))
}

// showCommentary lists the newest first.
func (m *storyPage) showCommentary(c *ui.Context, column *ui.Rect) {
	c.Section(column, "Commentary")
	events, _ := timeline.EventsTo(m.match.Events(), m.frame.Turn)
	if len(events) == 0 {
		viewer.ShowHint(c, column, "Nothing of note has happened yet. Click a robot to inspect it.")
	}
	for _, event := range slices.Backward(events) {
		m.host.ShowLink(c, column, event)
	}
}
