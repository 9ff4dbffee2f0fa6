package match

import (
	"fmt"

	"regolith/infsabot/record"
	"regolith/render/viewer"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/render/scene"
	"regolith/render/ui"
)

// score shows how the teams stand.
type score struct{ *shown }

// tally is one figure of both teams.
type tally struct {
	name   string
	values [2]int
}

// tallies returns the figures of the turn being shown. Errors are among them if there are any.
func (m *score) tallies() []tally {
	var tallies []tally
	figures := m.match.Figures()
	for i := 0; i+1 < len(figures); i += 2 {
		tallies = append(
			tallies,
			tally{
				name:   words.Capital(string(figures[i].Name)),
				values: [2]int{figures[i].Values[m.frame.Turn], figures[i+1].Values[m.frame.Turn]},
			},
		)
	}
	if errors := m.frame.After.Errors; errors != [2]int{} {
		tallies = append(tallies, tally{name: "Errors", values: errors})
	}
	return tallies
}

const (
	tallyHeight = 3.25 * ui.Unit
	teamsHeight = 3.5 * ui.Unit
)

func (m *score) show(c *ui.Context, column *ui.Rect) {
	m.showTallies(c, column)
	row := column.TakeTop(3 * ui.Unit)
	c.Tip(row, "At the turn limit, or if both teams die out, the team that has dug more wins.", "")
	text, colour := m.standing()
	viewer.ShowBadge(c, row, ui.IconTrophy, text, colour)
}

// standing says who is ahead and why, in that team's colour. At the end it says who won, since
// a team that is eliminated or faults loses whatever it has dug.
func (m *score) standing() (string, ui.Colour) {
	if m.host.Head.AtEnd() {
		said := m.verdict()
		return said.Headline, said.Colour
	}
	dug := m.frame.After.Dug
	for _, team := range infsabot.Teams {
		if lead := dug[team] - dug[team.Other()]; lead > 0 {
			return fmt.Sprintf("%s leads the tie-break by %s dug", team, words.Number(lead)), scene.TeamColour(team).Opaque()
		}
	}
	return "Level on the tie-break", ui.Muted
}

// showTallies shows the teams side by side, A on the left.
func (m *score) showTallies(c *ui.Context, column *ui.Rect) {
	row := column.CutTop(teamsHeight)
	left, right := row.Column(0, 2, ui.Unit), row.Column(1, 2, ui.Unit)
	showTeam(c, left.TakeLeft(14), infsabot.A)
	showTeam(c, right.TakeRight(14), infsabot.B)
	colours := [2]ui.Colour{scene.TeamColour(infsabot.A).Opaque(), scene.TeamColour(infsabot.B).Opaque()}
	c.Text(left.TakeLeft(10), "A", ui.Strong.In(colours[infsabot.A]))
	c.Text(right.TakeRight(10), "B", ui.Strong.In(colours[infsabot.B]).Right())
	c.Text(left, m.names[infsabot.A], ui.Strong)
	c.Text(right, m.names[infsabot.B], ui.Strong.Right())

	for _, t := range m.tallies() {
		row := column.CutTop(tallyHeight)
		line := row.CutTop(19)
		a, b := t.values[infsabot.A], t.values[infsabot.B]
		c.Text(line.Column(0, 3, 0), words.Number(a), leading(a >= b))
		c.Text(line.Column(1, 3, 0), t.name, ui.Small.Centre())
		c.Text(line.Column(2, 3, 0), words.Number(b), leading(b >= a).Right())
		if c.Outlining {
			c.Note(t.name, fmt.Sprint(a, " ", b))
		}
		bar := row.CutTop(3)
		if a+b == 0 {
			c.Fill(bar, ui.Raised)
			continue
		}
		c.Fill(bar.CutLeft((bar.W-viewer.Tight)*float64(a)/(float64(a)+float64(b))), colours[infsabot.A])
		bar.CutLeft(viewer.Tight)
		c.Fill(bar, colours[infsabot.B])
	}
	column.CutTop(viewer.Tight)
}

func leading(leads bool) ui.Style {
	if leads {
		return ui.Strong
	}
	return ui.Body.In(ui.Muted)
}

func charts(figures []timeline.Series) []ui.Chart {
	var charts []ui.Chart
	for i := 0; i+1 < len(figures); i += 2 {
		chart := ui.Chart{Label: words.Capital(string(figures[i].Name))}
		for _, team := range infsabot.Teams {
			line := ui.Values(team.String(), scene.TeamColour(team).Opaque(), figures[i+int(team)].Values)
			line.Dashed = team == infsabot.B
			chart.Lines = append(chart.Lines, line)
		}
		charts = append(charts, chart)
	}
	return charts
}

func (m *score) verdict() viewer.Verdict {
	result := m.match.Result()
	said := viewer.Verdict{
		Icon:        ui.IconFlag,
		Colour:      ui.Muted,
		Headline:    result.Headline(m.names),
		Reason:      words.Capital(result.Reason()) + ".",
		Fault:       result.Fault(),
		TableHeight: teamsHeight + float64(len(m.tallies()))*tallyHeight + viewer.Tight,
		Table:       func(c *ui.Context, r ui.Rect) { m.showTallies(c, &r) },
	}
	if winner, won := result.Winner(); won {
		said.Icon = ui.IconTrophy
		said.Colour = scene.TeamColour(winner).Opaque()
	}
	return said
}

// showSummary gives each team's robots and digging, A on the left.
func (m *score) showSummary(c *ui.Context, row ui.Rect) {
	figures := m.match.Figures()
	for _, team := range infsabot.Teams {
		cell := row.Column(int(team), len(infsabot.Teams), 2*ui.Unit)
		robots := figures.Values(record.RobotsFigure, team.String())[m.frame.Turn]
		text := words.Count(robots, "robot") + ", " + words.Number(m.frame.After.Dug[team]) + " dug"
		showTeam(c, cell.TakeLeft(14), team)
		if cell.W < 24*ui.Unit {
			viewer.ShowReading(c, cell, m.names[team], text, 0)
			continue
		}
		c.Text(cell.TakeLeft(min(c.Measure(m.names[team], ui.Strong), cell.W-c.Measure(text, ui.Small)-ui.Unit)), m.names[team], ui.Strong)
		c.Text(cell, text, ui.Small)
	}
}
