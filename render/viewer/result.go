package viewer

import (
	"fmt"
	"math"
	"slices"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
)

// Verdict is what the result card says.
type Verdict struct {
	Icon             ui.Icon
	Colour           ui.Colour
	Headline, Reason string
	// Why holds the reasons that decided the game, each a link to its moment.
	Why []timeline.Event
	// Fault is the message of a bot that faulted.
	Fault string
	// Table, which needs TableHeight, shows the final figures.
	Table       func(c *ui.Context, r ui.Rect)
	TableHeight float64
	// Action is the view's own button, if it has a label.
	Action Command
}

const cardMargin = 2.5 * ui.Unit

// card is a Verdict, fitted to the room that there is.
type card struct {
	Verdict
	// These are the sizes of what is inside its margin.
	width, height, faultHeight float64
}

// fitCard leaves out the table if the rest needs its room, and then the last of the reasons.
func fitCard(c *ui.Context, r ui.Rect, said Verdict, extra float64) card {
	const mostFaultLines = 6
	fitted := card{Verdict: said, width: min(r.W-2*ui.Unit, 62*ui.Unit) - 2*cardMargin}
	fitted.height = extra + 4.5*ui.Unit + c.TextHeight(said.Reason, ui.Body, fitted.width) + 2.5*ui.Unit + ui.Control
	if said.Fault != "" {
		fitted.faultHeight = min(c.TextHeight(said.Fault, CodeStyle, fitted.width), mostFaultLines*CodeStyle.LineHeight())
		fitted.height += fitted.faultHeight + ui.Unit
	}
	room := r.H - 2*cardMargin - ui.Unit
	for i := range said.Why {
		height := linkHeight(c, &said.Why[i], fitted.width)
		if fitted.height+height > room {
			fitted.Why = said.Why[:i]
			break
		}
		fitted.height += height
	}
	if height := said.TableHeight + ui.Unit; fitted.height+height <= room {
		fitted.height += height
	} else {
		fitted.Table = nil
	}
	return fitted
}

// showResult shows the card at the end of a game. The rest of the screen stays in use.
func (v *Viewer) showResult(c *ui.Context, r ui.Rect, all *commandSet) {
	host := v.host
	if !host.showsResult() {
		return
	}
	verdict, countdown := host.View.Verdict(), 0.0
	verdict.Fault = words.PrintableLines(host.withShortPaths(verdict.Fault))
	if v.playingOn() {
		countdown = 3.5 * ui.Unit
	}
	said := fitCard(c, r, verdict, countdown)
	box := r.Centred(said.width+2*cardMargin, said.height+2*cardMargin)
	c.Round(box.Inset(-4), ui.Radius+4, ui.Fade(ui.Backdrop, 0.5))
	c.Panel(box)
	c.Stroke(box, ui.Radius, 1, ui.Fade(said.Colour, 0.7))
	box = box.Inset(cardMargin)

	showHeadline(c, box.CutTop(ui.Control), host, &said.Verdict)
	box.CutTop(ui.Unit / 2)
	if v.playingOn() {
		left := max(interval-v.series.endedFor, 0)
		c.Text(box.TakeBottom(2.5*ui.Unit), fmt.Sprintf("The next game starts in %.0f", math.Ceil(left.Seconds())), ui.Small.Centre())
	}
	showNextSteps(c, box.TakeBottom(ui.Control), host, said.Action, all)
	c.Paragraph(&box, said.Reason, ui.Body.In(ui.Muted))
	box.CutTop(ui.Unit)
	if said.Fault != "" {
		room := box.TakeTop(min(said.faultHeight, box.H))
		c.KeepClear(room)
		linkToFault(c, room, host)
		c.Paragraph(&room, said.Fault, CodeStyle.In(ui.Mix(ui.Bad, ui.White, 0.3)))
	}
	for _, reason := range said.Why {
		host.ShowLink(c, &box, reason)
	}
	if said.Table != nil {
		box.CutTop(ui.Unit)
		said.Table(c, box)
	}
}

func showHeadline(c *ui.Context, row ui.Rect, host *Host, said *Verdict) {
	if c.IconButton(row.TakeRight(ui.Control), ui.Button{Label: "Close the result", Icon: ui.IconClose, Key: "Esc", Kind: ui.Quiet}) {
		host.resultClosed = true
	}
	c.Icon(row.TakeLeft(3.5*ui.Unit), said.Icon, said.Colour)
	style := ui.Display.Sized(22)
	if c.Measure(said.Headline, style) > row.W {
		style = ui.Heading
	}
	c.Text(row, said.Headline, style)
}

// showNextSteps shows as many buttons as fit. own is the view's, if it has a label.
func showNextSteps(c *ui.Context, row ui.Rect, host *Host, own Command, all *commandSet) {
	buttons := onOffer(all.nextSeed, all.restart, all.save, all.highlights)
	if own.Label != "" {
		buttons = onOffer(own, all.nextSeed, all.restart)
	} else if c.Key("Enter") {
		// Not for a run by hand: Enter finishes that, and a second press mustn't undo it.
		host.Choose(all.nextSeed.Do)
	}
	width := -ui.Unit / 2
	for i, button := range buttons {
		width += c.ButtonWidth(button.Button(ui.Plain)) + ui.Unit/2
		if i > 0 && width > row.W {
			buttons = buttons[:i]
			break
		}
	}
	host.ShowButtons(c, row, ui.Primary, buttons...)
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
