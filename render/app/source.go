package app

import (
	"strconv"
	"strings"

	"regolith/render/ui"
)

// showSource shows a bot's text with numbered lines, and its comments set back.
func showSource(c *ui.Context, r ui.Rect, list *ui.List, text string) {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	style := ui.Mono.Sized(12)
	list.Passive = true
	c.Round(r, ui.Radius, ui.Backdrop)
	c.List(r.Inset(ui.Unit), "Source", list, len(lines), style.LineHeight(), func(i int, row ui.Rect) {
		c.Text(row.CutLeft(3*ui.Unit), strconv.Itoa(i+1), style.In(ui.Fade(ui.Muted, 0.5)).Right())
		row.CutLeft(1.5 * ui.Unit)
		colour := ui.Ink
		if start := strings.TrimSpace(lines[i]); strings.HasPrefix(start, "#") || strings.HasPrefix(start, "--") {
			colour = ui.Mix(ui.Muted, ui.Good, 0.4)
		}
		c.Text(row, lines[i], style.In(colour))
	})
}
