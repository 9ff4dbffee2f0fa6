package run

import (
	"regolith/render/viewer"

	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/rover"
)

// showCockpit is the bottom bar while the user drives: every action, with what it would cost now.
func (a *driver) showCockpit(c *ui.Context, bar ui.Rect, commands []viewer.Command) {
	const gap, moveWidth, actionWidth, endWidth = ui.Unit / 2, 8.5 * ui.Unit, 14 * ui.Unit, 11.5 * ui.Unit
	bar = bar.Centred(4*(moveWidth+gap)+4*(actionWidth+gap)+2*endWidth+gap+2*ui.Unit, 5.5*ui.Unit)
	power := a.hand.Result().Power
	for i, control := range controls {
		width := actionWidth
		if _, isMove := control.action.Dir(); isMove {
			width = moveWidth
		}
		outcome, cost := a.hand.Preview(control.action)
		a.showControl(c, bar.CutLeft(width), commands[i], priceTag(outcome, cost, power))
		bar.CutLeft(gap)
		if control.action == rover.MoveE || control.action == rover.Charge {
			bar.CutLeft(ui.Unit)
		}
	}
	for i, cmd := range commands[len(controls):] {
		a.host.ShowButton(c, bar.Column(i, 2, gap), cmd, ui.Plain)
	}
}

// price is what an action would come to, in a word or two.
type price struct {
	text   string
	colour ui.Colour
}

func priceTag(outcome rover.Outcome, cost, power int) price {
	switch {
	case outcome == rover.Blocked:
		return price{text: "blocked", colour: ui.Fade(ui.Muted, 0.6)}
	case cost >= power:
		return price{text: "runs flat", colour: ui.Bad}
	case outcome == rover.AlreadySampled:
		return price{text: words.Signed(-cost) + ", sampled", colour: ui.Bad}
	case outcome == rover.HopperFull:
		return price{text: words.Signed(-cost) + ", hopper full", colour: ui.Bad}
	case outcome == rover.NothingToDo:
		return price{text: words.Signed(-cost) + ", none to do", colour: ui.Muted}
	case cost < 0:
		return price{text: words.Signed(-cost) + " power", colour: ui.Good}
	}
	return price{text: words.Signed(-cost) + " power", colour: ui.Ink}
}

func (a *driver) showControl(c *ui.Context, r ui.Rect, cmd viewer.Command, p price) {
	h := c.Widget(r, cmd.Label)
	fill := ui.Raised
	if h.Hover && !h.Held {
		fill = ui.Mix(fill, ui.White, 0.1)
	}
	c.Round(r, ui.Radius, fill)
	c.Stroke(r, ui.Radius, 1, ui.Border)
	c.FocusRing(r, h)
	c.Tip(r, cmd.Tip, cmd.Key)
	c.Note(cmd.Label+" cost", p.text)
	r = r.Inset(ui.Unit / 2)
	if top := r.CutTop(20); cmd.Icon != "" {
		c.Icon(top.Centred(ui.IconSize, ui.IconSize), cmd.Icon, ui.Accent)
	} else {
		top = top.Centred(c.KeyCapWidth(cmd.Key)+ui.Unit+c.Measure(cmd.Label, ui.Strong), top.H)
		c.KeyCap(top.TakeLeft(c.KeyCapWidth(cmd.Key)), cmd.Key)
		c.Text(top, cmd.Label, ui.Strong)
	}
	c.Text(r.Pad(-viewer.Tight, 0), p.text, ui.Small.In(p.colour).Centre())
	if h.Activated {
		a.host.Choose(cmd.Do)
	}
}
