package viewer

import (
	"math"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
)

const markerSize = 14.0

// showTimeline shows the track that the playhead runs along, with the events above it.
func showTimeline(c *ui.Context, r ui.Rect, host *Host, span int) {
	head := &host.Head
	touch := c.Area(r, "Timeline")
	track := ui.Rect{X: r.X, Y: r.Y + 32, W: r.W, H: 6}
	xOf := func(turn float64) float64 { return track.X + track.W*max(0, min(turn/float64(span), 1)) }
	upTo := func(turn float64) ui.Rect { return ui.Rect{X: track.X, Y: track.Y, W: xOf(turn) - track.X, H: track.H} }
	now := float64(head.Turn()) - 1 + head.Fraction()
	c.Round(track, 3, ui.Raised)
	c.Round(upTo(float64(head.reached)), 3, ui.Mix(ui.Border, ui.Muted, 0.35))
	c.Round(upTo(now), 3, ui.Accent)
	hovered := showMarkers(c, host, ui.Rect{X: r.X, Y: r.Y + 10, W: r.W, H: markerSize}, xOf)
	if head.CatchingUp() {
		c.Stroke(ui.Rect{X: xOf(float64(head.goal)) - 6, Y: track.Y - 3, W: 12, H: 12}, 6, 2, ui.Accent)
	}
	c.Dot(ui.Point{X: xOf(now), Y: track.Middle().Y}, 7, ui.Ink)

	head.held = touch.Held
	if !touch.Hover && !touch.Held && !touch.Released {
		return
	}
	c.SetCursor(ui.HandCursor)
	turn := max(0, min(int(math.Round((c.Mouse().X-track.X)/track.W*float64(span))), span))
	onEvent := hovered != nil && !touch.Dragging
	if onEvent {
		turn = hovered.Turn
	}
	text := "Turn " + words.Number(turn)
	if onEvent {
		text += ": " + hovered.Text
	}
	c.Callout(ui.Rect{X: xOf(float64(turn)), Y: r.Y, H: r.H}, text)
	switch {
	case onEvent && touch.Pressed:
		host.Choose(func() { host.visit(*hovered) })
	case touch.Pressed || touch.Dragging:
		host.Choose(func() { head.Seek(turn) })
	case touch.Notches != 0:
		host.Choose(func() { head.Jump(head.Turn() - touch.Notches) })
	}
}

// showMarkers shows the events that have been seen in a strip, and returns the one under the pointer. Those with no room for their shape are ticks.
func showMarkers(c *ui.Context, host *Host, strip ui.Rect, xOf func(turn float64) float64) (hovered *timeline.Event) {
	events, _ := host.Head.eventsTo(host.Head.reached)
	lastShape, lastTick := math.Inf(-1), math.Inf(-1)
	for i := range events {
		event := &events[i]
		x := xOf(float64(event.Turn))
		if x < lastTick+3 {
			continue
		}
		lastTick = x
		box := ui.Rect{X: x - markerSize/2, Y: strip.Y, W: markerSize, H: markerSize}
		icon, colour := host.View.Look(*event)
		c.Fill(ui.Rect{X: x - 0.5, Y: box.Bottom() + 3, W: 1, H: 4}, colour)
		if x < lastShape+markerSize {
			continue
		}
		c.Icon(box, icon, colour)
		lastShape = x
		if box.Pad(0, -ui.Unit/2).Contains(c.Mouse()) {
			hovered = event
		}
	}
	return hovered
}
