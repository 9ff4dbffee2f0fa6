package match

import (
	"fmt"

	"regolith/render/viewer"

	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/render/ui"
	"regolith/sprites"
)

// showOverview is the inspector with nobody selected.
func (m *inspector) showOverview(c *ui.Context, column *ui.Rect) {
	column.CutTop(ui.Unit / 2)
	c.Paragraph(column, "Click a robot to inspect it, or a wreck to see why it died.", ui.Body)
	column.CutTop(ui.Unit)
	m.showLatestDeaths(c, column)
	column.CutTop(ui.Unit)
	showLegend(c, column)
}

func (m *inspector) showLatestDeaths(c *ui.Context, column *ui.Rect) {
	const rows, height = 8, 3 * ui.Unit
	c.Section(column, "Latest deaths")
	// While the game plays the list changes once a second, so that it can be read.
	turn := m.frame.Turn
	if m.host.Head.Playing {
		turn -= turn % m.host.Head.Speed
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

// showLegend says how to read the board.
func showLegend(c *ui.Context, column *ui.Rect) {
	c.Section(column, "On the board")
	entry := func(text string) ui.Rect {
		row := column.CutTop(3.5 * ui.Unit)
		sample := row.TakeLeft(3.5*ui.Unit).Centred(3*ui.Unit, 3*ui.Unit)
		c.Round(sample.Inset(-1), 3, sprites.Slate.Opaque())
		c.Text(row, text, ui.Body.Sized(13).In(ui.Muted))
		return sample
	}
	r := entry("Body colour: all that other robots see")
	c.Sprite(r, sprites.Robot, 0, sprites.Good.Opaque())
	c.Sprite(r, sprites.Eyes, 0, ui.White)
	r = entry("Marker: its true team, A or B")
	showTeam(c, r.Column(0, 2, viewer.Tight), infsabot.A)
	showTeam(c, r.Column(1, 2, viewer.Tight), infsabot.B)
	r = entry("A disguise: team A in B's colour")
	c.Sprite(r, sprites.Robot, 0, sprites.TeamB.Opaque())
	c.Sprite(r, sprites.Eyes, 0, ui.White)
	showTeam(c, ui.Rect{X: r.X, Y: r.Y, W: r.W / 2, H: r.H / 2}, infsabot.A)
	r = entry("Gauges: material below, hit points beside")
	c.Fill(ui.Rect{X: r.X + 3, Y: r.Bottom() - 4, W: 14, H: 2}, ui.Ink)
	c.Fill(ui.Rect{X: r.Right() - 4, Y: r.Y + 6, W: 2, H: 12}, ui.Good)
	c.Sprite(entry("A deposit of material"), sprites.Deposit, 0, ui.White)
	c.Sprite(entry("A square that has been dug"), sprites.Pit, 0, ui.White)
	c.Sprite(entry("A birth"), sprites.Ring, 0, ui.Muted)
	c.Sprite(entry("A move or spawn that was cancelled"), sprites.Bump, 0, sprites.Power.Opaque())
	c.Sprite(entry("A wreck"), sprites.Wreck, 0, ui.White)
}
