package viewer

import (
	"fmt"
	"math"

	"regolith/engine/words"
	"regolith/render/ui"
)

// verdict is what the result card says.
type verdict struct {
	icon             ui.Icon
	colour           ui.Colour
	headline, reason string
	// fault is the message of a bot that faulted.
	fault string
	// table, which needs tableHeight, shows the final figures.
	table       func(c *ui.Context, r ui.Rect)
	tableHeight float64
	// action is the arena's own button, if it has a label.
	action command
}

func (v *viewer) showsResult() bool { return v.head.atEnd() && !v.game.resultClosed && !v.head.held }

// showResult shows the card at the end of a game. The rest of the screen stays in use.
func (v *viewer) showResult(c *ui.Context, r ui.Rect, all *commandSet) {
	g := v.game
	g.resultClosed = g.resultClosed && v.head.atEnd()
	if !v.showsResult() {
		return
	}
	const margin, mostFaultLines = 2.5 * ui.Unit, 6
	said := g.verdict()
	width := min(r.W-2*ui.Unit, 54*ui.Unit) - 2*margin
	fault := words.PrintableLines(v.withShortPaths(said.fault))
	height := 4.5*ui.Unit + c.TextHeight(said.reason, ui.Body, width) + ui.Unit + said.tableHeight + 1.5*ui.Unit + ui.Control
	faultHeight := min(c.TextHeight(fault, codeStyle, width), mostFaultLines*codeStyle.LineHeight())
	if fault != "" {
		height += faultHeight + ui.Unit
	}
	if v.playingOn() {
		height += 3.5 * ui.Unit
	}
	card := r.Centred(width+2*margin, height+2*margin)
	c.Round(card.Inset(-4), ui.Radius+4, ui.Fade(ui.Backdrop, 0.5))
	c.Panel(card)
	c.Stroke(card, ui.Radius, 1, ui.Fade(said.colour, 0.7))
	card = card.Inset(margin)

	head := card.CutTop(ui.Control)
	card.CutTop(ui.Unit / 2)
	if c.IconButton(head.TakeRight(ui.Control), ui.Button{Label: "Close the result", Icon: ui.IconClose, Key: "Esc", Kind: ui.Quiet}) {
		g.resultClosed = true
	}
	c.Icon(head.TakeLeft(3.5*ui.Unit), said.icon, said.colour)
	style := ui.Display.Sized(22)
	if c.Measure(said.headline, style) > head.W {
		style = ui.Heading
	}
	c.Text(head, said.headline, style)

	if v.playingOn() {
		left := max(interval-g.endedFor, 0)
		c.Text(card.TakeBottom(2.5*ui.Unit), fmt.Sprintf("The next game starts in %.0f", math.Ceil(left.Seconds())), ui.Small.Centre())
	}
	buttons := []command{all.nextSeed, all.restart, all.save}
	if said.action.label != "" {
		buttons = []command{said.action, all.nextSeed, all.restart}
	} else if c.Key("Enter") {
		// Not for a run by hand: Enter finishes that, and a second press mustn't undo it.
		v.chosen = all.nextSeed.do
	}
	v.showButtons(c, card.TakeBottom(ui.Control), ui.Primary, buttons...)
	c.Paragraph(&card, said.reason, ui.Body.In(ui.Muted))
	card.CutTop(ui.Unit)
	if fault != "" {
		room := card.TakeTop(min(faultHeight, card.H))
		c.Paragraph(&room, fault, codeStyle.In(ui.Mix(ui.Bad, ui.White, 0.3)))
	}
	// Under a tall notice there may be no room for it.
	if card.H >= said.tableHeight {
		said.table(c, card)
	}
}
