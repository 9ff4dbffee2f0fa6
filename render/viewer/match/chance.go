package match

import (
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/chance"
	"regolith/render/ui"
)

const chanceLabel = "Chance of winning"

// chance returns that at the turn on show. No turn on the board tells of a fault, so at the end it is the result's.
func (m *shown) chance() chance.Chance {
	odds := m.match.Chances()[m.frame.Turn]
	if result := m.match.Result(); odds != chance.Unknown && m.host.Head.AtEnd() && result.End != "" {
		return chance.Final(result)
	}
	return odds
}

func (m *score) showChance(c *ui.Context, column *ui.Rect) {
	odds := m.chance()
	if odds == chance.Unknown {
		return
	}
	row := column.CutTop(5 * ui.Unit)
	m.explainChance(c, row, odds)
	line := row.CutTop(3 * ui.Unit)
	c.Text(line, chanceLabel, ui.Small.In(ui.Ink).Centre())
	c.Text(line.Column(0, 4, 0), words.Percent(odds.Of(infsabot.A), 0), ui.Heading.In(colourOf(infsabot.A)))
	c.Text(line.Column(3, 4, 0), words.Percent(odds.Of(infsabot.B), 0), ui.Heading.In(colourOf(infsabot.B)).Right())
	bar := row.CutTop(1.25 * ui.Unit)
	showSplit(c, bar, odds.Of(infsabot.A))
	c.Fill(bar.Centred(1, bar.H), ui.Fade(ui.Backdrop, 0.6))
}

func (m *score) explainChance(c *ui.Context, r ui.Rect, odds chance.Chance) {
	tip := "Each team's chance of winning, judged from the match so far and never from what comes next."
	if chance.IsCareful(m.narrator.rules) {
		tip += " It was made for other rules than these, so it is more careful."
	}
	c.Tip(r, tip, "")
	if c.Outlining {
		c.Note("chance", odds.String())
	}
}

// chanceCharts returns the chart of the chance as far as it may be told, or none if that is unknown.
func (m *score) chanceCharts() []ui.Chart {
	chances := m.match.Chances()
	if chances[0] == chance.Unknown {
		return nil
	}
	chart := ui.Chart{Label: chanceLabel + ", %", Marks: []float64{50, 100}}
	for _, team := range infsabot.Teams {
		chart.Lines = append(chart.Lines, ui.Line{
			Name: team.String(), Colour: colourOf(team), Dashed: team == infsabot.B,
			Len: min(len(chances), m.host.Head.Reached()+1),
			At:  func(turn int) float64 { return float64(chances[turn].Percent(team)) },
		})
	}
	return []ui.Chart{chart}
}
