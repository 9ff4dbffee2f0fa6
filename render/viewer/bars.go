package viewer

import (
	"fmt"
	"slices"

	"regolith/engine/words"
	"regolith/render/session"
	"regolith/render/ui"
)

// Tight is the gap between buttons that belong together.
const Tight = ui.Unit / 4

// onPhone reports whether the window is as narrow as an upright phone, which only a web page's can be.
func onPhone(c *ui.Context) bool { return c.Bounds().W < 75*ui.Unit }

func showTopBar(c *ui.Context, r *ui.Rect, host *Host, about Description, all *commandSet) {
	rightToLeft := slices.Concat([]Command{all.help}, onOffer(all.settings, all.fullscreen), all.own, []Command{all.panels})
	if onPhone(c) {
		rightToLeft = rightToLeft[1:] // A phone has no keys to list.
	}
	leftToRight := append(onOffer(all.restart, all.nextSeed, all.keepPlaying, all.save), all.tools...)
	bar := host.cutTopBar(c, r, about.Title, len(rightToLeft)+len(leftToRight))
	for _, cmd := range rightToLeft {
		host.ShowIcon(c, bar.CutRight(ui.Control), cmd, ui.Quiet)
		bar.CutRight(Tight)
	}
	c.Fill(bar.TakeRight(ui.Unit).Centred(1, 2.5*ui.Unit), ui.Border)

	subtitle := subtitleOf(host.Session.Game, about)
	leastObviousFirst := slices.Concat(onOffer(all.nextSeed, all.keepPlaying), all.tools, onOffer(all.save, all.restart))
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
	if bar.W >= 8*ui.Unit {
		c.Text(bar, subtitle, ui.Body.In(ui.Muted))
	}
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
