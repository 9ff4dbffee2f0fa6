package viewer

import (
	"fmt"
	"math"
	"slices"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/ui"
)

// Verdict is what the result card says.
type Verdict struct {
	Icon             ui.Icon
	Colour           ui.Colour
	Headline, Reason string
	// Fault is the message of a bot that faulted.
	Fault string
	// Table, which needs TableHeight, shows the final figures.
	Table       func(c *ui.Context, r ui.Rect)
	TableHeight float64
	// Action is the view's own button, if it has a label.
	Action Command
}

// showResult shows the card at the end of a game. The rest of the screen stays in use.
func (v *Viewer) showResult(c *ui.Context, r ui.Rect, all *commandSet) {
	host := v.host
	if !host.showsResult() {
		return
	}
	const margin, mostFaultLines = 2.5 * ui.Unit, 6
	said := v.host.View.Verdict()
	width := min(r.W-2*ui.Unit, 54*ui.Unit) - 2*margin
	fault := words.PrintableLines(host.withShortPaths(said.Fault))
	height := 4.5*ui.Unit + c.TextHeight(said.Reason, ui.Body, width) + ui.Unit + said.TableHeight + 1.5*ui.Unit + ui.Control
	faultHeight := min(c.TextHeight(fault, CodeStyle, width), mostFaultLines*CodeStyle.LineHeight())
	if fault != "" {
		height += faultHeight + ui.Unit
	}
	if v.playingOn() {
		height += 3.5 * ui.Unit
	}
	card := r.Centred(width+2*margin, height+2*margin)
	c.Round(card.Inset(-4), ui.Radius+4, ui.Fade(ui.Backdrop, 0.5))
	c.Panel(card)
	c.Stroke(card, ui.Radius, 1, ui.Fade(said.Colour, 0.7))
	card = card.Inset(margin)

	head := card.CutTop(ui.Control)
	card.CutTop(ui.Unit / 2)
	if c.IconButton(head.TakeRight(ui.Control), ui.Button{Label: "Close the result", Icon: ui.IconClose, Key: "Esc", Kind: ui.Quiet}) {
		host.resultClosed = true
	}
	c.Icon(head.TakeLeft(3.5*ui.Unit), said.Icon, said.Colour)
	style := ui.Display.Sized(22)
	if c.Measure(said.Headline, style) > head.W {
		style = ui.Heading
	}
	c.Text(head, said.Headline, style)

	if v.playingOn() {
		left := max(interval-v.series.endedFor, 0)
		c.Text(card.TakeBottom(2.5*ui.Unit), fmt.Sprintf("The next game starts in %.0f", math.Ceil(left.Seconds())), ui.Small.Centre())
	}
	buttons := []Command{all.nextSeed, all.restart, all.save}
	if said.Action.Label != "" {
		buttons = []Command{said.Action, all.nextSeed, all.restart}
	} else if c.Key("Enter") {
		// Not for a run by hand: Enter finishes that, and a second press mustn't undo it.
		host.Choose(all.nextSeed.Do)
	}
	host.ShowButtons(c, card.TakeBottom(ui.Control), ui.Primary, buttons...)
	c.Paragraph(&card, said.Reason, ui.Body.In(ui.Muted))
	card.CutTop(ui.Unit)
	if fault != "" {
		room := card.TakeTop(min(faultHeight, card.H))
		c.KeepClear(room)
		linkToFault(c, room, host)
		c.Paragraph(&room, fault, CodeStyle.In(ui.Mix(ui.Bad, ui.White, 0.3)))
	}
	// Under a tall notice there may be no room for it.
	if card.H >= said.TableHeight {
		said.Table(c, card)
	}
}

// linkToFault makes the message of a fault lead to its line.
func linkToFault(c *ui.Context, r ui.Rect, host *Host) {
	for _, line := range slices.Backward(host.View.Log()) {
		if line.Kind == engine.Faulted {
			host.LinkToCode(c, r, line.Place, func() { host.Visit(line) })
			return
		}
	}
}
