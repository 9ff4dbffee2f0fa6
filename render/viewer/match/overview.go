package match

import (
	"fmt"
	"math/bits"

	"regolith/render/scene"
	"regolith/render/viewer"

	"regolith/engine/words"
	"regolith/render/ui"
)

// showOverview is the inspector with nobody selected.
func (m *inspector) showOverview(c *ui.Context, column *ui.Rect) {
	column.CutTop(ui.Unit / 2)
	c.Paragraph(column, "Click a robot to inspect it, or a wreck to see why it died.", ui.Body)
	column.CutTop(ui.Unit)
	m.showLatestDeaths(c, column)
	column.CutTop(ui.Unit)
	c.Section(column, "On the board")
	viewer.ShowLegend(c, column, scene.MatchLegend())
}

func (m *inspector) showLatestDeaths(c *ui.Context, column *ui.Rect) {
	const rows, height = 8, 3 * ui.Unit
	c.Section(column, "Latest deaths")
	// While the game plays the list changes once a second, so that it can be read.
	turn := m.frame.Turn
	if m.host.Head.Playing {
		turn -= turn % steadyTurns(m.host.Head.Speed)
	}
	deaths, room := m.scene.DeathsBy(turn), column.CutTop(rows*height)
	if len(deaths) == 0 {
		viewer.ShowHint(c, &room, "None yet.")
	}
	for i := range min(len(deaths), rows) {
		death, row := deaths[len(deaths)-1-i], room.CutTop(height)
		h := c.Widget(row, fmt.Sprint("Death ", i+1))
		if h.Hover {
			c.Round(row.Pad(-ui.Unit/2, 0), ui.Radius, ui.Raised)
		}
		c.FocusRing(row.Pad(-ui.Unit/2, 0), h)
		showTeam(c, row.TakeLeft(12), death.Team)
		when := "turn " + words.Number(death.Turn)
		c.Text(row.TakeRight(c.Measure(when, ui.Small)), when, ui.Small)
		c.Text(row.TakeLeft(12*ui.Unit), words.Capital(robotName(death.ID)), ui.Body)
		c.Text(row, fateWord(death.Fate), ui.Body.In(ui.Muted))
		// By the release the row may be another robot's, so the press decides.
		if h.Pressed || h.Activated {
			m.host.Choose(func() { m.selection.goTo(death.ID, death.Turn) })
		}
	}
}

// steadyTurns is about a second's worth of turns. It stays the same while the automatic pace drifts.
func steadyTurns(speed int) int { return 1 << bits.Len(uint(speed)/2) }
