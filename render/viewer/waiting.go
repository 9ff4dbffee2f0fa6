package viewer

import (
	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/ui"
)

// showWaiting is the whole screen before there is a game to show.
func showWaiting(c *ui.Context, r ui.Rect, host *Host) {
	if host.Session.Problem == nil {
		c.Text(r, "Loading…", ui.Heading.In(ui.Muted).Centre())
		c.Animate()
		return
	}
	const margin = 3 * ui.Unit
	text := words.PrintableLines(host.withShortPaths(host.Session.Problem.Error()))
	width := min(r.W-4*ui.Unit-2*margin, noticeWidth)
	height := c.TextHeight(text, ui.Mono, width) + 2*(ui.Control+2*ui.Unit) + ui.Body.LineHeight()
	card := r.Inset(2*ui.Unit).Centred(width+2*margin, height+2*margin)
	c.Panel(card)
	card = card.Inset(margin)
	head, foot := card.TakeTop(ui.Control), card.TakeBottom(ui.Control)
	c.Icon(head.TakeLeft(3*ui.Unit), ui.IconWarning, ui.Bad)
	c.Text(head, "The game didn't load", ui.Heading)
	advice := card.CutBottom(ui.Body.LineHeight())
	entry, _ := engine.EntryOf(host.Session.Problem)
	host.LinkToCode(c, card, entry.Place, func() { host.showPlace(entry.Place) })
	c.Paragraph(&card, text, ui.Mono)
	if c.ButtonRight(&foot, ui.Button{Label: "Go back", Kind: ui.Primary, Key: "Enter"}) {
		host.App.Back()
	}
	if host.Session.Watching() {
		if c.ButtonRight(&foot, ui.Button{Label: "Try again", Key: "F5"}) {
			host.Session.Reload(0)
		}
		c.Text(advice, "It starts as soon as you save a file that loads.", ui.Body.In(ui.Muted))
	}
}
