package guide

import (
	"fmt"

	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/render/ui"
)

// mark is how a goal stands in the list.
type mark string

const (
	open   mark = "open"
	met    mark = "met"
	missed mark = "missed"
)

// liveMark returns how a goal stands in the game on show, at the turn on show.
func (a *attempt) liveMark(i int) mark {
	goal := a.Mission.Goals[i]
	if a.observed == nil || a.idle || goal.Repeat || goal.Average {
		return open
	}
	switch standing := a.observed.Standing(goal); {
	case !standing.Settled || standing.Turn > a.host.Head.Turn():
		return open
	case !standing.Met:
		return missed
	case goal.AtMost && !goal.AtEnd:
		return open // Having done no wrong counts only with the verdict.
	}
	return met
}

func (a *attempt) markOf(i int) mark {
	switch {
	case a.outcome == nil:
		return a.liveMark(i)
	case a.outcome.Met[i]:
		return met
	case a.outcome.Stars == 0 && a.Mission.Goals[i].Star > 1:
		return open // It was never tried.
	}
	return missed
}

// reading returns how far a goal has got, such as "2/5", or "".
func (a *attempt) reading(goal mission.Goal) string {
	if a.observed == nil || goal.Repeat || goal.Measure.Says == "" {
		return ""
	}
	if a.outcome != nil && (goal.Average || a.observed.Round.Fresh && goal.Star == 1) {
		return "" // Its tick is not for the map on show.
	}
	value, bound, measured := a.observed.Reading(goal, a.host.Head.Turn())
	switch {
	case !measured:
		return ""
	case goal.AtMost:
		return words.BriefCount(value)
	}
	return words.BriefCount(min(value, bound)) + "/" + words.BriefCount(bound)
}

const (
	markWidth = 2 * ui.Unit
)

func goalStyle() ui.Style { return ui.Body.Sized(13) }

// showGoals gives a challenge's par, and then lists the goals under their stars.
func (a *attempt) showGoals(c *ui.Context, column *ui.Rect) {
	if score := a.Mission.Score; score != nil {
		text := "Par " + words.Number(score.Par)
		if a.bestShown != nil {
			text += " · your best " + words.Number(*a.bestShown)
		}
		row := column.CutTop(2.5 * ui.Unit)
		c.Tip(row, "Par is the score of a good solution. Can you beat it?", "")
		c.Icon(row.TakeLeft(markWidth), ui.IconTrophy, ui.Accent)
		c.Text(row, text, goalStyle())
	}
	for i, goal := range a.Mission.Goals {
		if i == 0 || goal.Star != a.Mission.Goals[i-1].Star {
			column.CutTop(ui.Unit / 2)
			row := column.CutTop(2 * ui.Unit)
			showTier(c, row.TakeLeft(float64(goal.Star)*1.75*ui.Unit), goal.Star)
			c.Fill(row.Centred(row.W, 1), ui.Border)
		}
		a.showGoal(c, column, i)
	}
}

func showTier(c *ui.Context, r ui.Rect, stars int) {
	for i := range stars {
		c.Icon(r.Column(i, stars, 0), ui.IconStar, ui.Mix(ui.Muted, ui.Accent, 0.7))
	}
	c.Tip(r, fmt.Sprintf("For %s, meet the goals under this line and all above it", words.Count(stars, "star")), "")
}

func (a *attempt) showGoal(c *ui.Context, column *ui.Rect, i int) {
	goal, style, figures := a.Mission.Goals[i], goalStyle(), ui.Mono.Sized(12).In(ui.Muted).Right()
	text, reading := words.Printable(goal.Text), a.reading(goal)
	// The reading's room is that of its last value, so that the text doesn't wrap anew as it grows.
	readingWidth := 0.0
	if reading != "" {
		value, bound, _ := a.observed.Reading(goal, a.observed.Turns)
		readingWidth = c.Measure(words.BriefCount(value), figures)
		if !goal.AtMost {
			readingWidth += c.Measure("/"+words.BriefCount(bound), figures)
		}
		readingWidth = max(readingWidth, c.Measure(reading, figures)) + ui.Unit/2
	}
	row := column.CutTop(c.TextHeight(text, style, column.W-markWidth-ui.Unit-readingWidth) + ui.Unit/4)
	sign, figure := row.TakeLeft(markWidth), row.CutRight(readingWidth)
	sign = sign.CutTop(style.LineHeight())
	switch a.markOf(i) {
	case met:
		c.Dot(sign.Middle(), markWidth/2, ui.Good)
		c.Icon(sign.Inset(2), ui.IconCheck, ui.Backdrop)
	case missed:
		c.Icon(sign, ui.IconClose, ui.Bad)
	default:
		c.Stroke(sign.Centred(markWidth-2, markWidth-2), markWidth/2, 1.5, ui.Muted)
	}
	c.Paragraph(&row, text, style)
	c.Text(figure.CutTop(style.LineHeight()), reading, figures)
	c.Note("goal "+text, string(a.markOf(i)))
}
