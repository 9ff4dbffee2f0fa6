package guide

import (
	"fmt"
	"math"
	"time"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/render/prose"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// starGap is the time between one star's appearing and the next.
const starGap = 280 * time.Millisecond

// outcome is a verdict that has been told.
type outcome struct {
	mission.Verdict
	advice prose.Text
	// newBest tells that its score beats the player's best before it.
	newBest bool
	// leavesAt, unless 0, is when the map that failed is to be shown.
	toldAt, leavesAt time.Duration
}

func newOutcome(a *attempt, now time.Duration) *outcome {
	o := &outcome{Verdict: *a.verdict, toldAt: now}
	if o.Failure != nil {
		o.advice = prose.Parse(o.Failure.Advice)
	}
	o.newBest = o.Scored && (a.bestShown == nil || a.Mission.Score.Beats(o.Score, *a.bestShown))
	return o
}

func (o *outcome) headline() string {
	return [mission.MaxStars + 1]string{"Not yet", "One star", "Two stars", "Mission complete!"}[o.Stars]
}

// showResult is the page of the verdict, or of why there is none.
func (g *guide) showResult(c *ui.Context, r ui.Rect) {
	if problem := g.attempt.problem(); problem != nil {
		c.Pane(r, &g.panel.scroll, func(column *ui.Rect) { g.showProblem(c, column, problem) })
		return
	}
	o := g.attempt.outcome
	if o == nil {
		return
	}
	buttons := g.panel.showWithButtons(c, r, func(column *ui.Rect) {
		g.showStars(c, column.CutTop(4*ui.Unit), o)
		if o.Scored {
			c.Paragraph(column, o.scoreLine(g.Mission.Score), ui.Strong.In(ui.Accent))
		}
		column.CutTop(ui.Unit / 2)
		if o.Failure == nil {
			g.lesson.Show(c, column, proseStyle())
			return
		}
		c.Paragraph(column, g.whereItFailed(o)+words.Printable(o.Failure.Text), proseStyle())
		column.CutTop(0.75 * ui.Unit)
		o.advice.Show(c, column, adviceStyle())
	})
	g.showActions(c, buttons, o)
}

func (g *guide) whereItFailed(o *outcome) string {
	switch round := o.Failure.Round; {
	case o.Failure.OnAverage:
		return ""
	case round.Fresh:
		return "A new map caught you out. "
	case len(g.maps.own) > 1:
		return fmt.Sprintf("On map %d: ", g.maps.placeOf(round.Seed)+1)
	}
	return ""
}

func (o *outcome) scoreLine(score *mission.Score) string {
	line := fmt.Sprintf("You scored %s, and par is %s.", words.Number(o.Score), words.Number(score.Par))
	if o.newBest {
		line += " A new personal best!"
	}
	return line
}

// showStars lets each star drop into its place.
func (g *guide) showStars(c *ui.Context, row ui.Rect, o *outcome) {
	const drop = 200 * time.Millisecond
	stars := row.TakeLeft(mission.MaxStars * row.H)
	landed := o.Stars
	if !g.host.Settings.Calm {
		landed = min(int((c.Now()-o.toldAt)/starGap), o.Stars)
	}
	c.Stars(stars, landed, mission.MaxStars)
	if landed < o.Stars {
		c.Animate()
		left := float64(o.toldAt+time.Duration(landed+1)*starGap-c.Now()) / float64(drop)
		cell := stars.Column(landed, mission.MaxStars, 0)
		c.Icon(cell.Inset(-math.Round(2*min(left, 1))*ui.Unit/4), ui.IconStar, ui.Fade(ui.Accent, max(1-left, 0)))
	}
	c.Text(row, o.headline(), ui.Heading)
}

func (g *guide) showActions(c *ui.Context, row ui.Rect, o *outcome) {
	show := func(command viewer.Command, kind ui.Kind) {
		if width := c.ButtonWidth(command.Button(kind)); width <= row.W {
			g.host.ShowButton(c, row.TakeLeft(width), command, kind)
		}
	}
	if o.Failure == nil {
		show(g.nextCommand(), ui.Primary)
		if c.Key("Enter") {
			g.host.Choose(g.nextCommand().Do)
		}
		return
	}
	if g.Mission.ByHand {
		show(viewer.Command{Label: "Try again", Icon: ui.IconRestart, Key: "R", Do: g.host.View.Commands().Restart}, ui.Primary)
	}
	if !o.Failure.InCode {
		show(g.failureCommand(o.Failure), ui.Plain)
	}
	if hint := g.hintCommand(); !hint.Disabled {
		show(hint, ui.Plain)
	}
	if o.Stars > 0 {
		show(g.nextCommand(), ui.Plain)
	}
}

func (g *guide) failureCommand(failure *mission.Failure) viewer.Command {
	command := viewer.Command{Label: "Go to turn " + words.Number(failure.Turn), Icon: ui.IconTarget, Do: func() {
		g.attempt.showFailure()
		if failure.Line > 0 {
			g.host.Code.ShowPlace(engine.Place{Line: failure.Line, Column: 1})
		}
	}}
	switch {
	case failure.Line > 0:
		command.Label = fmt.Sprintf("Go to line %d", failure.Line)
	case failure.Round.Seed == g.host.Session.Plan.Seed && failure.Turn == g.host.Head.Turn() && failure.Turn > 0:
		command = viewer.Command{Label: "Watch it again", Icon: ui.IconPlay, Do: func() {
			g.host.Head.Seek(0)
			g.host.Head.Playing = true
		}}
	case failure.OnAverage:
		command.Label = "See the worst"
	}
	return command
}

// showProblem says why the code can't run, without its file's name.
func (g *guide) showProblem(c *ui.Context, column *ui.Rect, problem error) {
	row := column.CutTop(4 * ui.Unit)
	c.Icon(row.TakeLeft(3*ui.Unit), ui.IconWarning, ui.Bad)
	entry, placed := engine.EntryOf(problem)
	if !placed || entry.File != g.journal.progress.CodePath(g.Mission) {
		c.Text(row, "That didn't work", ui.Heading)
		c.Paragraph(column, words.PrintableLines(problem.Error()), proseStyle())
		return
	}
	c.Text(row, fmt.Sprintf("Something is wrong in line %d", entry.Line), ui.Heading)
	if entry.Hint != "" {
		prose.Parse("Tip: "+entry.Hint).Show(c, column, adviceStyle())
		column.CutTop(0.75 * ui.Unit)
	}
	c.Paragraph(column, "The computer says: "+words.Printable(entry.Text), proseStyle())
	column.CutTop(ui.Unit)
	there := viewer.Command{
		Label: fmt.Sprintf("Go to line %d", entry.Line),
		Icon:  ui.IconTarget,
		Do:    func() { g.host.Code.ShowPlace(entry.Place) },
	}
	buttons := column.CutTop(buttonHeight)
	g.host.ShowButton(c, buttons.CutLeft(c.ButtonWidth(there.Button(ui.Plain))), there, ui.Plain)
}
