package viewer

import (
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
)

// The playback bar is so high, and so much higher where it takes two rows.
const barHeight, secondRow = 7 * ui.Unit, 6 * ui.Unit

// showFoot cuts off the bar at the bottom of the window, with playback or the view's controls in it.
func showFoot(c *ui.Context, r *ui.Rect, host *Host, all *commandSet) {
	if bar := cutBar(c, r); all.Controls != nil {
		all.Controls.Show(c, bar)
	} else {
		showTransport(c, bar, host, all)
	}
}

// cutBar paints the bar at the bottom of the window, and returns the room in it.
func cutBar(c *ui.Context, r *ui.Rect) ui.Rect {
	height := barHeight
	if onPhone(c) {
		height += secondRow
	}
	bar := r.CutBottom(height)
	c.Fill(bar, ui.Surface)
	c.Fill(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W, H: 1}, ui.Border)
	return bar.Pad(ui.Unit, 0)
}

func showTransport(c *ui.Context, bar ui.Rect, host *Host, all *commandSet) {
	buttons := &bar
	if bar.H > barHeight {
		buttons = new(bar.CutBottom(secondRow))
	}
	showSteps(c, buttons, host, all)
	showSpeed(c, buttons, host, all)
	const roomForLabel = 95 * ui.Unit
	switch {
	case all.highlights.Label == "":
	case bar.W >= roomForLabel:
		width := c.ButtonWidth(all.highlights.Button(ui.Quiet))
		host.ShowButton(c, bar.TakeRight(width).Centred(width, ui.Control), all.highlights, ui.Quiet)
	default:
		host.ShowIcon(c, square(bar.TakeRight(ui.Control)), all.highlights, ui.Quiet)
	}

	limit := host.View.Describe().TurnLimit
	span := host.Head.span(timelineSpan, limit)
	of := "of " + words.Number(host.Head.recording.Turns())
	if !host.Head.sawEnd() {
		of = "limit " + words.Number(limit)
	}
	// The room is that of the widest number, so that the timeline stays still.
	width := max(c.Measure("Turn "+words.Number(span), ui.Strong)+ui.Unit, c.Measure(of, ui.Small))
	ShowReading(c, bar.TakeLeft(width), "Turn "+words.Number(host.Head.Turn()), of, 0)
	showTimeline(c, bar.Pad(ui.Unit, 0), host, span)
}

func square(r ui.Rect) ui.Rect { return r.Centred(ui.Control, ui.Control) }

// showSteps cuts the buttons that play and step off the left of a bar.
func showSteps(c *ui.Context, bar *ui.Rect, host *Host, all *commandSet) {
	guided, playKind := host.Guide != nil, ui.Primary
	if guided {
		playKind = ui.Plain // Run is the one to press.
	} else {
		host.ShowIcon(c, square(bar.CutLeft(ui.Control+Tight)), all.previousEvent, ui.Quiet)
	}
	host.ShowIcon(c, square(bar.CutLeft(ui.Control+Tight)), all.back, ui.Quiet)
	host.ShowIcon(c, bar.CutLeft(6.5*ui.Unit).Centred(6*ui.Unit, 4.5*ui.Unit), all.play, playKind)
	host.ShowIcon(c, square(bar.CutLeft(ui.Control+Tight)), all.on, ui.Quiet)
	if !guided {
		host.ShowIcon(c, square(bar.CutLeft(ui.Control+Tight)), all.nextEvent, ui.Quiet)
	}
	bar.CutLeft(ui.Unit)
}

// showSpeed cuts the speed and its buttons off the right of a bar.
func showSpeed(c *ui.Context, bar *ui.Rect, host *Host, all *commandSet) {
	host.ShowIcon(c, square(bar.CutRight(ui.Control)), all.faster, ui.Quiet)
	speed, unit := words.Number(host.Head.Speed), "turns/s"
	if host.Head.Speed == timeline.Fastest {
		speed = "Max"
		unit = "speed"
	}
	reading := bar.CutRight(7*ui.Unit).Centred(7*ui.Unit, 5*ui.Unit)
	if all.pace.Label != "" {
		showPaceSwitch(c, reading, host, all.pace)
	}
	if all.pace.On {
		speed, unit = "Auto", speed+"/s"
	}
	ShowReading(c, reading, speed, unit, 0.5)
	host.ShowIcon(c, square(bar.TakeRight(ui.Control)), all.slower, ui.Quiet)
}

// showPaceSwitch makes the reading of the speed a button.
func showPaceSwitch(c *ui.Context, r ui.Rect, host *Host, pace Command) {
	button, tip := c.Widget(r, pace.Label), "Go back to the automatic pace"
	if pace.On {
		tip = "Automatic pace: slow for what matters, quick through the rest. A speed of your own turns it off"
	} else {
		c.Stroke(r, ui.Radius, 1, ui.Border)
	}
	if button.Hover {
		c.Round(r, ui.Radius, ui.Raised)
	}
	c.FocusRing(r, button)
	c.Tip(r, tip, pace.Key)
	if button.Activated {
		host.Choose(pace.Do)
	}
}
