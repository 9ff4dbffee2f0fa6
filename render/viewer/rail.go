package viewer

import (
	"slices"

	"regolith/render/ui"
)

const railWidth = ui.Control + ui.Unit

// showRail cuts a column of commands off the left of the board. On a phone, or if the board is too short for that, it cuts a row off its foot.
func showRail(c *ui.Context, board *ui.Rect, host *Host, groups ...[]Command) {
	const ruleRoom, ruleLength, margin = 1.5 * ui.Unit, 2.5 * ui.Unit, 0.75 * ui.Unit
	count := float64(len(slices.Concat(groups...)))
	around := 2*margin + ruleRoom*float64(len(groups)-1)
	tooShort := board.H < around+count*(ui.Control+Tight) && board.W > board.H

	var rail ui.Rect
	cut, length, rule := rail.CutTop, board.H, ui.Rect{W: ruleLength, H: 1}
	if onPhone(c) || tooShort {
		cut = rail.CutLeft
		length = board.W
		rule = ui.Rect{W: 1, H: ruleLength}
		rail = board.CutBottom(railWidth)
		showBand(c, rail)
		rail = rail.Pad(margin, ui.Unit/2)
	} else {
		rail = board.CutLeft(railWidth)
		showSide(c, rail, rail.Right()-1)
		rail = rail.Pad(ui.Unit/2, margin)
	}
	side := min(ui.Control, (length-around)/count-Tight)
	for i, commands := range groups {
		if i > 0 {
			c.Fill(cut(ruleRoom).Centred(rule.W, rule.H), ui.Border)
		}
		for _, cmd := range commands {
			host.ShowIcon(c, cut(side), cmd, ui.Quiet)
			cut(Tight)
		}
	}
}
