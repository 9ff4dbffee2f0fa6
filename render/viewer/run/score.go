package run

import (
	"fmt"

	"regolith/render/job"
	"regolith/render/viewer"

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

// score shows how the run stands, and how it ended.
type score struct {
	*shown
	driver *driver
	// peak is the most power in the first peakTurns turns.
	peak, peakTurns int
	// rivals finds how the built-in bots do on the map. It starts when a run by hand ends.
	rivals *job.Job[[]bots.Rival]
}

func (a *score) show(c *ui.Context, column *ui.Rect) {
	state, radio := a.frame.After, sprites.Radio.Opaque()
	row := column.CutTop(ui.Control)
	sent := words.Number(state.Transmitted)
	c.Text(row.TakeLeft(c.Measure(sent, ui.Display)), sent, ui.Display.In(radio))
	row.CutTop(ui.Unit)
	c.Text(row.TakeLeft(c.Measure("transmitted", ui.Body)), "transmitted", ui.Body)
	column.CutTop(ui.Unit / 2)
	showMarks(c, column.CutTop(marksHeight), state.Transmitted, state.Processed)
	showReady(c, column.CutTop(3*ui.Unit), state.Processed)
	column.CutTop(ui.Unit / 2)

	gauge := func(name, reading string, share float64, colour ui.Colour) {
		row := column.CutTop(viewer.RowHeight)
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
	column.CutTop(ui.Unit)
	if a.driving() {
		viewer.ShowHint(c, column, "Sample, process and transmit to score. For power, cross fresh smooth tiles in a row, then charge.")
		column.CutTop(ui.Unit / 2)
	} else if !a.host.Alone() {
		a.host.ShowButton(c, column.TakeTop(3.5*ui.Unit), a.driver.takeOverCommand(), ui.Plain)
	}
}

// showReady shows the samples that have been processed, and so lack only a transmission to score.
func showReady(c *ui.Context, r ui.Rect, ready int) {
	c.Tip(r, "Processed samples score only when they are transmitted.", "")
	c.Note("Processed", words.Number(ready))
	text, colour := "Nothing ready to send", ui.Muted
	if ready > 0 {
		text = words.Number(ready) + " ready to send, not yet scored"
		colour = sprites.Radio.Opaque()
	}
	viewer.ShowBadge(c, r, iconAerial, text, colour)
}

// fullPower returns the power that fills the gauge: the most that the rover has been seen to hold.
func (a *score) fullPower() int {
	power := figure(a.host.Head.Figures(), "power")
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
			labelled = left + width + viewer.Tight
		}
	}
}

func charts(figures []timeline.Series) []ui.Chart {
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

// showSummary gives the rover's counters in the order that a sample passes through them.
func (a *score) showSummary(c *ui.Context, row ui.Rect) {
	state := a.frame.After
	readings := []struct {
		name, tip string
		value     int
		colour    ui.Colour
	}{
		{name: "Power", tip: "Every action costs power. At 0 the run is over", value: state.Power, colour: sprites.Power.Opaque()},
		{name: "Streak", tip: "Moves in a row onto undrilled sand. Charging turns them into power", value: state.Streak, colour: ui.Good},
		{name: "Moves left", tip: "How many more actions there is time for, of any kind", value: state.Moves, colour: ui.Ink},
		{
			name:   "Hopper",
			tip:    "Samples that have been drilled, and wait to be processed",
			value:  state.Hopper,
			colour: sprites.Ore.Opaque(),
		},
		{name: "Processed", tip: "Samples that are ready to be transmitted", value: state.Processed, colour: ui.Ink},
		{
			name:   "Transmitted",
			tip:    "Samples that have been sent to Earth. Only these score",
			value:  state.Transmitted,
			colour: sprites.Radio.Opaque(),
		},
	}
	row = row.Pad(0, viewer.Tight)
	for i, reading := range readings {
		cell := row.Column(i, len(readings), viewer.Tight)
		c.Tip(cell, reading.tip, "")
		c.Text(cell.CutTop(14), reading.name, ui.Small.Sized(11).Centre())
		c.Text(cell, words.Number(reading.value), ui.Strong.In(reading.colour).Centre())
	}
}
