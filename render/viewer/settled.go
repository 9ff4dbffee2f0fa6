package viewer

import "regolith/render/ui"

// showSettled says that a game's result is all but sure, and offers its end.
func showSettled(c *ui.Context, r ui.Rect, host *Host) {
	head := &host.Head
	past, _ := head.eventsTo(head.Turn())
	if len(past) == 0 || !past[len(past)-1].Settled || head.AtEnd() || head.CatchingUp() || head.reel.on() {
		return
	}
	const text = "All but settled"
	skip := Command{Label: "Skip to the end", Icon: ui.IconNext, Key: "End", Do: func() { head.Seek(TheEnd) }}
	button := c.ButtonWidth(skip.Button(ui.Quiet))
	height := ui.Control + ui.Unit/2
	pill := r.TakeTop(height).Centred(c.Measure(text, ui.Strong)+button+4*ui.Unit, height)
	c.Block(pill)
	c.Round(pill, ui.Radius, ui.Fade(ui.Backdrop, 0.9))
	c.Stroke(pill, ui.Radius, 1, ui.Border)
	pill = pill.Inset(Tight)
	host.ShowButton(c, pill.CutRight(button), skip, ui.Quiet)
	c.Text(pill, text, ui.Strong.In(ui.Accent).Centre())
}
