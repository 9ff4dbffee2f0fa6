package guide

import (
	"cmp"
	"fmt"
	"math"
	"time"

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
	// warning is what the code's own text shows to be wrong, and advice what to do.
	warning, advice prose.Text
	// newBest tells that its score beats the player's best before it.
	newBest bool
	// leavesAt, unless 0, is when the map that failed is to be shown.
	toldAt, leavesAt time.Duration
}

func newOutcome(a *attempt, now time.Duration) *outcome {
	o := &outcome{Verdict: *a.verdict, toldAt: now}
	if o.Failure != nil {
		o.advice = prose.Parse(cmp.Or(tip(o.Failure.Hint), o.Failure.Advice))
		if slip := o.Failure.Warning; slip.Line > 0 {
			o.warning = prose.Parse(fmt.Sprintf("**Look at line %d:** %s. %s", slip.Line, slip.Message, tip(slip.Hint)))
		}
	}
	o.newBest = o.Scored && (a.bestShown == nil || a.Mission.Score.Beats(o.Score, *a.bestShown))
	return o
}

func (o *outcome) headline() string {
	return [mission.MaxStars + 1]string{"Not yet", "One star", "Two stars", "Mission complete!"}[o.Stars]
}

// showResult is the page of the verdict.
func (g *guide) showResult(c *ui.Context, r ui.Rect) {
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
		if o.Failure.Warning.Line > 0 {
			o.warning.Show(c, column, adviceStyle())
			column.CutTop(0.75 * ui.Unit)
		}
		c.Paragraph(column, g.whereItFailed(o)+words.Printable(o.Failure.Text), proseStyle())
		column.CutTop(0.75 * ui.Unit)
		o.advice.Show(c, column, adviceStyle())
	})
	g.showActions(c, buttons, o)
	// Whoever has to try again needs the briefing again.
	r.CutTop(buttons.Bottom() + 2*ui.Unit - r.Y)
	if o.Failure != nil && r.H >= leastBriefing {
		c.Fill(r.TakeTop(1), ui.Border)
		c.Pane(r, &g.panel.reminder, func(column *ui.Rect) { g.briefing.Show(c, column, proseStyle()) })
	}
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
	if line := o.Failure.Warning.Line; line > 0 && o.Failure.Line == 0 {
		show(g.lineCommand(line, o.Failure.Warning.Column), ui.Plain)
	} else if !o.Failure.InCode {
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
			g.lineCommand(failure.Line, 0).Do()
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
