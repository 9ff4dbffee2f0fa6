package match

import (
	"fmt"

	"regolith/infsabot/chance"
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
	m.showTeams(c, column)
	m.showChance(c, column)
	m.showTallies(c, column)
	row := column.TakeTop(3 * ui.Unit)
	c.Tip(row, "At the turn limit, or if both teams die out, the team that has dug more wins.", "")
	icon, text, colour := m.standing()
	viewer.ShowBadge(c, row, icon, text, colour)
}

// standing says who leads the tie-break. At the end it says who won, since a team that is
// eliminated or faults loses whatever it has dug.
func (m *score) standing() (ui.Icon, string, ui.Colour) {
	if m.host.Head.AtEnd() {
		icon, colour := lookOf(m.match.Result())
		return icon, m.match.Result().Headline(m.names), colour
	}
	dug := m.frame.After.Dug
	for _, team := range infsabot.Teams {
		if lead := dug[team] - dug[team.Other()]; lead > 0 {
			return iconPick, fmt.Sprintf("%s leads the tie-break by %s dug", team, words.Number(lead)), ui.Muted
		}
	}
	return iconPick, "Level on the tie-break", ui.Muted
}

func colourOf(team infsabot.Team) ui.Colour { return scene.TeamColour(team).Opaque() }

// lookOf returns the icon and the colour of a result.
func lookOf(result infsabot.Result) (ui.Icon, ui.Colour) {
	if winner, won := result.Winner(); won {
		return ui.IconTrophy, colourOf(winner)
	}
	return ui.IconFlag, ui.Muted
}

// showTeams names the teams side by side, A on the left.
func (m *shown) showTeams(c *ui.Context, column *ui.Rect) {
	row := column.CutTop(teamsHeight)
	left, right := row.Column(0, 2, ui.Unit), row.Column(1, 2, ui.Unit)
	showTeam(c, left.TakeLeft(14), infsabot.A)
	showTeam(c, right.TakeRight(14), infsabot.B)
	c.Text(left.TakeLeft(10), "A", ui.Strong.In(colourOf(infsabot.A)))
	c.Text(right.TakeRight(10), "B", ui.Strong.In(colourOf(infsabot.B)).Right())
	c.Text(left, m.names[infsabot.A], ui.Strong)
	c.Text(right, m.names[infsabot.B], ui.Strong.Right())
}

func (m *score) showTallies(c *ui.Context, column *ui.Rect) {
	for _, t := range m.tallies() {
		showTally(c, column, t)
		if c.Outlining {
			c.Note(t.name, fmt.Sprint(t.values[infsabot.A], " ", t.values[infsabot.B]))
		}
	}
	column.CutTop(viewer.Tight)
}

func showTally(c *ui.Context, column *ui.Rect, t tally) {
	row := column.CutTop(tallyHeight)
	line := row.CutTop(19)
	a, b := t.values[infsabot.A], t.values[infsabot.B]
	side := (line.W - c.Measure(t.name, ui.Small)) / 2
	c.Text(line.CutLeft(side-1), words.Number(a), leading(a >= b))
	c.Text(line.CutRight(side-1), words.Number(b), leading(b >= a).Right())
	c.Text(line, t.name, ui.Small.Centre())
	if a+b == 0 {
		c.Fill(row.CutTop(3), ui.Raised)
	} else {
		showSplit(c, row.CutTop(3), float64(a)/(float64(a)+float64(b)))
	}
}

// showSplit fills a bar with team A's share from the left, and team B's from the right.
func showSplit(c *ui.Context, bar ui.Rect, shareA float64) {
	c.Fill(bar.CutLeft((bar.W-viewer.Tight)*shareA), colourOf(infsabot.A))
	bar.CutLeft(viewer.Tight)
	c.Fill(bar, colourOf(infsabot.B))
}

func leading(leads bool) ui.Style {
	if leads {
		return ui.Strong
	}
	return ui.Body.In(ui.Muted)
}

func (m *score) charts(figures []timeline.Series) []ui.Chart {
	charts := m.chanceCharts()
	for i := 0; i+1 < len(figures); i += 2 {
		chart := ui.Chart{Label: words.Capital(string(figures[i].Name))}
		for _, team := range infsabot.Teams {
			line := ui.Values(team.String(), colourOf(team), figures[i+int(team)].Values)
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
		Headline:    result.Headline(m.names),
		Reason:      words.Capital(result.Reason()) + ".",
		Fault:       result.Fault(),
		TableHeight: teamsHeight + float64(len(m.tallies()))*tallyHeight + viewer.Tight,
		Table: func(c *ui.Context, r ui.Rect) {
			m.showTeams(c, &r)
			m.showTallies(c, &r)
		},
	}
	said.Icon, said.Colour = lookOf(result)
	for _, reason := range m.match.Why() {
		said.Why = append(said.Why, reason.Event)
	}
	return said
}

// showSummary gives each team's chance, robots and digging, A on the left.
func (m *score) showSummary(c *ui.Context, row ui.Rect) {
	figures, odds := m.match.Figures(), m.chance()
	if m.host.Guide != nil {
		odds = chance.Unknown // A lesson is won by its goals.
		c.Tip(row, "Each team's robots, and the deposits that it has dug. When time is up, the one that has dug more wins", "")
	}
	if odds != chance.Unknown {
		bar := row.CutBottom(6)
		showSplit(c, bar.CutTop(4), odds.Of(infsabot.A))
		m.explainChance(c, row, odds)
	}
	for _, team := range infsabot.Teams {
		cell := row.Column(int(team), len(infsabot.Teams), 2*ui.Unit)
		robots := figures.Values(record.RobotsFigure, team.String())[m.frame.Turn]
		text := words.Count(robots, "robot") + ", " + words.Number(m.frame.After.Dug[team]) + " dug"
		showTeam(c, cell.TakeLeft(14), team)
		name := m.names[team]
		if m.host.Guide != nil && team == infsabot.A {
			name = "You"
		}
		if odds != chance.Unknown {
			name = words.Percent(odds.Of(team), 0) + " " + name
		}
		if cell.W < 24*ui.Unit {
			viewer.ShowReading(c, cell, name, text, 0)
			continue
		}
		c.Text(cell.TakeLeft(min(c.Measure(name, ui.Strong), cell.W-c.Measure(text, ui.Small)-ui.Unit)), name, ui.Strong)
		c.Text(cell, text, ui.Small)
	}
}
