package viewer

import (
	"fmt"
	"slices"

	"regolith/rover/bots"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/rover"
	"regolith/sprites"
)

const (
	marksHeight = 3.5 * ui.Unit
	marksHelp   = "150 samples is a pass and 200 is good. With the default settings no run can transmit more than 427."
)

var marks = [...]int{rover.MarkPass, rover.MarkGood, rover.MarkPerfect}

func (a *runArena) showScore(c *ui.Context, column *ui.Rect) {
	state, radio := a.frame.After, sprites.Radio.Opaque()
	row := column.CutTop(ui.Control)
	score := words.Number(state.Transmitted)
	c.Text(row.TakeLeft(c.Measure(score, ui.Display)), score, ui.Display.In(radio))
	row.CutTop(ui.Unit)
	c.Text(row.TakeLeft(c.Measure("transmitted", ui.Body)), "transmitted", ui.Body)
	if state.Processed > 0 {
		c.Text(row, words.Signed(state.Processed)+" ready to send", ui.Small.Right())
	}
	column.CutTop(ui.Unit / 2)
	showMarks(c, column.CutTop(marksHeight), state.Transmitted, state.Processed)

	gauge := func(name, reading string, share float64, colour ui.Colour) {
		row := column.CutTop(rowHeight)
		c.Text(row.TakeLeft(9.5*ui.Unit), name, ui.Body.In(ui.Muted))
		c.Text(row.TakeRight(max(8*ui.Unit, c.Measure(reading, ui.Strong))), reading, ui.Strong.Right())
		c.Progress(row.Centred(row.W, 6), min(share, 1), colour)
		c.Note(name, reading)
	}
	const longStreak = 20
	battery := sprites.Power.Opaque()
	if state.Power <= a.rules.TransmitCost+a.rules.RoughMoveCost {
		battery = ui.Bad
	}
	gauge("Power", words.Number(state.Power), float64(state.Power)/float64(a.fullPower()), battery)
	gauge("Moves left", words.Number(state.Moves), float64(state.Moves)/float64(max(a.rules.Moves, 1)), ui.Muted)
	gauge("Streak", words.Number(state.Streak), float64(state.Streak)/longStreak, ui.Good)
	gauge("Hopper", fmt.Sprintf("%s of %s", words.Number(state.Hopper), words.Number(a.rules.HopperSize)),
		float64(state.Hopper)/float64(max(a.rules.HopperSize, 1)), sprites.Ore.Opaque())
	gauge("Processed", words.Number(state.Processed), float64(state.Processed)/rover.MarkPerfect, radio)
	column.CutTop(ui.Unit)
	if a.v.game.driving() {
		showHint(c, column, "Sample, process and transmit to score. For power, cross fresh smooth tiles in a row, then charge.")
		column.CutTop(ui.Unit / 2)
	} else {
		a.v.showButton(c, column.TakeTop(3.5*ui.Unit), a.takeOverCommand(), ui.Plain)
	}
}

// fullPower returns the power that fills the gauge: the most that the rover has been seen to hold.
func (a *runArena) fullPower() int {
	power := figure(a.v.head.figures(), "power")
	for _, held := range power[min(a.peakTurns, len(power)-1):] {
		a.peak = max(a.peak, held)
	}
	a.peakTurns = len(power)
	return max(a.peak, 1)
}

func figure(figures []timeline.Series, name string) []int {
	return timeline.Figures(figures).Values(timeline.Figure(name), "")
}

// showMarks shows a score against the marks, and more faintly what a transmission would add.
func showMarks(c *ui.Context, r ui.Rect, score, ready int) {
	c.Tip(r, marksHelp, "")
	full := float64(max(rover.MarkPerfect, score+ready))
	radio := sprites.Radio.Opaque()
	bar := r.CutTop(ui.Unit)
	c.Progress(bar, float64(score+ready)/full, ui.Mix(ui.Raised, radio, 0.35))
	if score > 0 {
		c.Round(ui.Rect{X: bar.X, Y: bar.Y, W: max(bar.W*float64(score)/full, bar.H), H: bar.H}, bar.H/2, radio)
	}
	labelled := r.X
	for _, mark := range marks {
		x, style := bar.X+(bar.W-1)*float64(mark)/full, ui.Small.Sized(11)
		if score >= mark {
			style = style.In(ui.Ink)
		}
		c.Fill(ui.Rect{X: x, Y: bar.Y - 2, W: 1, H: bar.H + 4}, style.Colour)
		width := c.Measure(words.Number(mark), style)
		if left := min(x-width/2, r.Right()-width); left >= labelled {
			c.Text(ui.Rect{X: left, Y: r.Y, W: width, H: r.H}, words.Number(mark), style)
			labelled = left + width + tight
		}
	}
}

func (a *runArena) charts(figures []timeline.Series) []ui.Chart {
	of := func(name string) []int { return figure(figures, name) }
	hopper := of("hopper")
	processed := of("processed")
	transmitted := of("transmitted")
	taken := ui.Line{Name: "taken", Colour: sprites.Ore.Opaque(), Dashed: true, Len: len(hopper), At: func(i int) float64 {
		return float64(hopper[i] + processed[i] + transmitted[i])
	}}
	return []ui.Chart{
		{Label: "Power", Lines: []ui.Line{ui.Values("", sprites.Power.Opaque(), of("power"))}},
		{Label: "Streak", Lines: []ui.Line{ui.Values("", ui.Good, of("streak"))}},
		{
			Label: "Samples", Lines: []ui.Line{taken, ui.Values("transmitted", sprites.Radio.Opaque(), transmitted)},
			Marks: []float64{rover.MarkPass, rover.MarkGood, rover.MarkPerfect},
		},
	}
}

func (a *runArena) verdict() verdict {
	result := a.run.Result()
	said := verdict{
		icon: ui.IconFlag, colour: ui.Muted, headline: words.Count(result.Transmitted, "sample") + " transmitted",
		reason: runReason(result), fault: result.Fault,
		tableHeight: marksHeight + ui.Unit,
		table: func(c *ui.Context, r ui.Rect) {
			r.CutTop(ui.Unit)
			showMarks(c, r.CutTop(marksHeight), result.Transmitted, 0)
		},
	}
	if result.Transmitted >= rover.MarkPass {
		said.icon = ui.IconTrophy
		said.colour = ui.Accent
	}
	switch {
	case result.End == rover.Running:
		said.icon = ui.IconWheel
		said.headline = "Unfinished"
		said.action = a.takeOverCommand()
		said.action.label = "Drive on"
		return said
	case a.v.game.hand != nil:
		said.action = a.v.undoCommand()
	}
	if a.run.ByHand() {
		a.askRivals()
		said.tableHeight = 3.5*ui.Unit + rowHeight*float64(len(bots.All())+1)
		said.table = func(c *ui.Context, r ui.Rect) { a.showRivals(c, r, result) }
	}
	return said
}

// runReason says how a run ended, and how good its score is.
func runReason(result rover.Result) string {
	if result.End == rover.Running {
		return fmt.Sprintf("This run stops at turn %s, with %s left.", words.Number(result.Turn), words.Count(result.Moves, "move"))
	}
	text := fmt.Sprintf("%s in turn %s. ", words.Capital(result.End.Reason()), words.Number(result.Turn))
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

func (a *runArena) askRivals() {
	if a.rivalsAsked {
		return
	}
	a.rivalsAsked = true
	a.v.jobs.run(func() sequel {
		// Only the viewer's closing makes it fail.
		rivals, _ := bots.Rivals(a.v.jobs.ctx, a.run.Setup())
		return func(*ui.Context) { a.rivals = rivals }
	})
}

// showRivals ranks a run by hand among the built-in bots' runs on its map.
func (a *runArena) showRivals(c *ui.Context, r ui.Rect, own rover.Result) {
	const you = "You"
	c.Section(&r, "On the same map")
	if a.rivals == nil {
		showHint(c, &r, "The built-in bots are driving…")
		return
	}
	ranking := append([]bots.Rival{{Name: you, Result: own}}, a.rivals...)
	slices.SortStableFunc(ranking, func(a, b bots.Rival) int { return b.Transmitted - a.Transmitted })
	full := float64(max(ranking[0].Transmitted, rover.MarkPerfect))
	for _, rival := range ranking {
		row := r.CutTop(rowHeight)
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
