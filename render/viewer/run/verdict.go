package run

import (
	"context"
	"fmt"
	"slices"

	"regolith/render/job"
	"regolith/render/viewer"

	"regolith/rover/bots"

	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/rover"
)

func (a *score) verdict() viewer.Verdict {
	result := a.run.Result()
	said := viewer.Verdict{
		Icon: ui.IconFlag, Colour: ui.Muted, Headline: words.Count(result.Transmitted, "sample") + " transmitted",
		Reason: runReason(result), Fault: result.Fault,
		TableHeight: marksHeight + ui.Unit,
		Table: func(c *ui.Context, r ui.Rect) {
			r.CutTop(ui.Unit)
			showMarks(c, r.CutTop(marksHeight), result.Transmitted, 0)
		},
	}
	if result.Transmitted >= rover.MarkPass {
		said.Icon = ui.IconTrophy
		said.Colour = ui.Accent
	}
	switch {
	case result.End == rover.Running:
		said.Icon = ui.IconWheel
		said.Headline = "Unfinished"
		if !a.host.Alone() {
			said.Action = a.driver.takeOverCommand()
			said.Action.Label = "Drive on"
		}
		return said
	case a.hand != nil:
		said.Action = a.driver.undoCommand()
	}
	if a.run.ByHand() {
		a.askRivals()
		said.TableHeight = 3.5*ui.Unit + viewer.RowHeight*float64(len(bots.All())+1)
		said.Table = func(c *ui.Context, r ui.Rect) { a.showRivals(c, r, result) }
	}
	return said
}

// runReason says how a run ended, and how good its score is.
func runReason(result rover.Result) string {
	if result.End == rover.Running {
		return fmt.Sprintf("This run stops at turn %s, with %s left.", words.Number(result.Turn), words.Count(result.Moves, "move"))
	}
	text := fmt.Sprintf("%s after %s. ", words.Capital(result.End.Reason()), words.Count(result.Turn, "turn"))
	switch score := result.Transmitted; {
	case score >= rover.MarkPerfect:
		text += fmt.Sprintf("That reaches the perfect mark of %d.", rover.MarkPerfect)
	case score >= rover.MarkGood:
		text += fmt.Sprintf("That beats the good mark of %d, and is %d short of perfect.", rover.MarkGood, rover.MarkPerfect-score)
	case score >= rover.MarkPass:
		text += fmt.Sprintf("That is a pass, and %d short of the good mark.", rover.MarkGood-score)
	default:
		text += fmt.Sprintf("That is %d short of the pass mark.", rover.MarkPass-score)
	}
	if unsent := result.Hopper + result.Processed; unsent > 0 {
		text += " " + words.Count(unsent, "sample") + " never left the rover."
	}
	return text
}

func (a *score) askRivals() {
	if a.rivals == nil {
		setup := a.run.Setup()
		a.rivals = job.Compute(func(ctx context.Context) ([]bots.Rival, error) { return bots.Rivals(ctx, setup) })
	}
}

// showRivals ranks a run by hand among the built-in bots' runs on its map.
func (a *score) showRivals(c *ui.Context, r ui.Rect, own rover.Result) {
	const you = "You"
	c.Section(&r, "On the same map")
	rivals := a.rivals.State()
	if rivals == nil {
		viewer.ShowHint(c, &r, "The built-in bots are driving…")
		return
	}
	ranking := append([]bots.Rival{{Name: you, Result: own}}, *rivals...)
	slices.SortStableFunc(ranking, func(a, b bots.Rival) int { return b.Transmitted - a.Transmitted })
	full := float64(max(ranking[0].Transmitted, rover.MarkPerfect))
	for _, rival := range ranking {
		row := r.CutTop(viewer.RowHeight)
		style := ui.Body
		colour := ui.Muted
		if rival.Name == you {
			style = ui.Strong.In(ui.Accent)
			colour = ui.Accent
		}
		c.Text(row.TakeLeft(10*ui.Unit), rival.Name, style)
		c.Text(row.TakeRight(5*ui.Unit), words.Number(rival.Transmitted), style.Right())
		c.Progress(row.Centred(row.W, ui.Unit), float64(rival.Transmitted)/full, colour)
	}
}
