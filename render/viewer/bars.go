package viewer

import (
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
)

const (
	barHeight = 7 * ui.Unit
	railWidth = ui.Control + ui.Unit
	// tight is the gap between buttons that belong together.
	tight = ui.Unit / 4
)

func (v *viewer) showTopBar(c *ui.Context, r *ui.Rect, all *commandSet) {
	bar := c.TopBar(r, v.app, v.Title())
	for _, cmd := range []command{all.help, all.fullscreen, all.panels} {
		v.showIcon(c, bar.CutRight(ui.Control), cmd, ui.Quiet)
		bar.CutRight(tight)
	}
	c.Fill(bar.TakeRight(ui.Unit).Centred(1, 2.5*ui.Unit), ui.Border)

	// As many buttons have labels as there is room for, the least obvious first.
	commands := []command{all.export, all.save, all.keepPlaying, all.nextSeed, all.restart}
	subtitle := v.game.subtitle()
	spare := bar.W - c.Measure(subtitle, ui.Body) - ui.Unit - float64(len(commands))*(ui.Control+tight)
	var widths [5]float64
	for _, i := range [...]int{3, 2, 0, 1, 4} {
		width := c.ButtonWidth(commands[i].button(ui.Quiet))
		spare -= width - ui.Control
		if spare >= 0 {
			widths[i] = width
		}
	}
	for i, cmd := range commands {
		if widths[i] > 0 {
			v.showButton(c, bar.CutRight(widths[i]), cmd, ui.Quiet)
		} else {
			v.showIcon(c, bar.CutRight(ui.Control), cmd, ui.Quiet)
		}
		bar.CutRight(tight)
	}
	c.Text(bar, subtitle, ui.Body.In(ui.Muted))
}

// cutBar paints the bar at the bottom of the window, and returns the room in it.
func cutBar(c *ui.Context, r *ui.Rect) ui.Rect {
	bar := r.CutBottom(barHeight)
	c.Fill(bar, ui.Surface)
	c.Fill(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W, H: 1}, ui.Border)
	return bar.Pad(ui.Unit, 0)
}

func (v *viewer) showTransport(c *ui.Context, bar ui.Rect, all *commandSet) {
	square := func(r ui.Rect) ui.Rect { return r.Centred(ui.Control, ui.Control) }
	v.showIcon(c, square(bar.CutLeft(ui.Control+tight)), all.previousEvent, ui.Quiet)
	v.showIcon(c, square(bar.CutLeft(ui.Control+tight)), all.back, ui.Quiet)
	v.showIcon(c, bar.CutLeft(6.5*ui.Unit).Centred(6*ui.Unit, 4.5*ui.Unit), all.play, ui.Primary)
	v.showIcon(c, square(bar.CutLeft(ui.Control+tight)), all.on, ui.Quiet)
	v.showIcon(c, square(bar.TakeLeft(ui.Control+tight)), all.nextEvent, ui.Quiet)

	span := v.head.span(timelineSpan, v.game.turnLimit())
	of := "of " + words.Number(v.game.recording.Turns())
	if !v.head.sawEnd() {
		of = "limit " + words.Number(v.game.turnLimit())
	}
	// The room is that of the widest number, so that the timeline stays still.
	showReading(
		c,
		bar.TakeLeft(max(c.Measure("Turn "+words.Number(span), ui.Strong)+ui.Unit, c.Measure(of, ui.Small))),
		"Turn "+words.Number(v.head.Turn()),
		of,
		0,
	)

	v.showIcon(c, square(bar.CutRight(ui.Control)), all.faster, ui.Quiet)
	speed, unit := words.Number(v.head.Speed), "turns/s"
	if v.head.Speed == timeline.Fastest {
		speed = "Max"
		unit = "speed"
	}
	showReading(c, bar.CutRight(6*ui.Unit), speed, unit, 0.5)
	v.showIcon(c, square(bar.TakeRight(ui.Control)), all.slower, ui.Quiet)
	v.showTimeline(c, bar.Pad(ui.Unit, 0), span)
}

// showReading shows a figure over a few words about it.
func showReading(c *ui.Context, r ui.Rect, figure, about string, align float64) {
	r = r.Centred(r.W, 34)
	above, below := ui.Strong, ui.Small
	above.Align = align
	below.Align = align
	c.Text(r.CutTop(19), figure, above)
	c.Text(r, about, below)
}

// showRail shows groups of commands in a column beside the board.
func (v *viewer) showRail(c *ui.Context, r ui.Rect, groups ...[]command) {
	showSide(c, r, r.Right()-1)
	r = r.Pad(ui.Unit/2, 0.75*ui.Unit)
	for i, commands := range groups {
		if i > 0 {
			c.Fill(r.CutTop(1.5*ui.Unit).Centred(2.5*ui.Unit, 1), ui.Border)
		}
		for _, cmd := range commands {
			v.showIcon(c, r.CutTop(ui.Control), cmd, ui.Quiet)
			r.CutTop(tight)
		}
	}
}
