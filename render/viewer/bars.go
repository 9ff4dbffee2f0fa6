package viewer

import (
	"fmt"
	"slices"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/session"
	"regolith/render/ui"
)

const (
	barHeight = 7 * ui.Unit
	railWidth = ui.Control + ui.Unit
	// Tight is the gap between buttons that belong together.
	Tight = ui.Unit / 4
)

func showTopBar(c *ui.Context, r *ui.Rect, host *Host, about Description, all *commandSet) {
	bar := c.TopBar(r, host.App, about.Title)
	for _, cmd := range []Command{all.help, all.settings, all.fullscreen, all.panels} {
		host.ShowIcon(c, bar.CutRight(ui.Control), cmd, ui.Quiet)
		bar.CutRight(Tight)
	}
	c.Fill(bar.TakeRight(ui.Unit).Centred(1, 2.5*ui.Unit), ui.Border)

	subtitle := subtitleOf(host.Session.Game, about)
	leftToRight := slices.Concat([]Command{all.restart, all.nextSeed, all.keepPlaying, all.save}, all.tools)
	leastObviousFirst := slices.Concat([]Command{all.nextSeed, all.keepPlaying}, all.tools, []Command{all.save, all.restart})
	// As many buttons have labels as there is room for.
	spare := bar.W - c.Measure(subtitle, ui.Body) - ui.Unit - float64(len(leftToRight))*(ui.Control+Tight)
	labelled := map[string]bool{}
	for _, cmd := range leastObviousFirst {
		spare -= c.ButtonWidth(cmd.Button(ui.Quiet)) - ui.Control
		labelled[cmd.Label] = spare >= 0
	}
	for _, cmd := range slices.Backward(leftToRight) {
		if labelled[cmd.Label] {
			host.ShowButton(c, bar.CutRight(c.ButtonWidth(cmd.Button(ui.Quiet))), cmd, ui.Quiet)
		} else {
			host.ShowIcon(c, bar.CutRight(ui.Control), cmd, ui.Quiet)
		}
		bar.CutRight(Tight)
	}
	c.Text(bar, subtitle, ui.Body.In(ui.Muted))
}

func subtitleOf(game *session.Game, about Description) string {
	plan := game.Recording.Plan()
	text := fmt.Sprintf("%s map · seed %d", words.Name(plan.Map), plan.Seed)
	switch {
	case game.Origin == session.Opened:
		return text + " · replay"
	case about.Note != "":
		return text + " · " + about.Note
	}
	return text
}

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
	bar := r.CutBottom(barHeight)
	c.Fill(bar, ui.Surface)
	c.Fill(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W, H: 1}, ui.Border)
	return bar.Pad(ui.Unit, 0)
}

func showTransport(c *ui.Context, bar ui.Rect, host *Host, all *commandSet) {
	square := func(r ui.Rect) ui.Rect { return r.Centred(ui.Control, ui.Control) }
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

	limit := host.View.Describe().TurnLimit
	span := host.Head.span(timelineSpan, limit)
	of := "of " + words.Number(host.Head.recording.Turns())
	if !host.Head.sawEnd() {
		of = "limit " + words.Number(limit)
	}
	// The room is that of the widest number, so that the timeline stays still.
	ShowReading(
		c,
		bar.TakeLeft(max(c.Measure("Turn "+words.Number(span), ui.Strong)+ui.Unit, c.Measure(of, ui.Small))),
		"Turn "+words.Number(host.Head.Turn()),
		of,
		0,
	)

	host.ShowIcon(c, square(bar.CutRight(ui.Control)), all.faster, ui.Quiet)
	speed, unit := words.Number(host.Head.Speed), "turns/s"
	if host.Head.Speed == timeline.Fastest {
		speed = "Max"
		unit = "speed"
	}
	ShowReading(c, bar.CutRight(6*ui.Unit), speed, unit, 0.5)
	host.ShowIcon(c, square(bar.TakeRight(ui.Control)), all.slower, ui.Quiet)
	showTimeline(c, bar.Pad(ui.Unit, 0), host, span)
}

// showRail shows groups of commands in a column beside the board.
func showRail(c *ui.Context, r ui.Rect, host *Host, groups ...[]Command) {
	showSide(c, r, r.Right()-1)
	r = r.Pad(ui.Unit/2, 0.75*ui.Unit)
	for i, commands := range groups {
		if i > 0 {
			c.Fill(r.CutTop(1.5*ui.Unit).Centred(2.5*ui.Unit, 1), ui.Border)
		}
		for _, cmd := range commands {
			host.ShowIcon(c, r.CutTop(ui.Control), cmd, ui.Quiet)
			r.CutTop(Tight)
		}
	}
}
