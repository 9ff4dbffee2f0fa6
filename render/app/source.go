package app

import (
	"strconv"
	"strings"

	"regolith/render/ui"
)

// sourceView shows a bot's text with numbered, wrapped lines, and its comments set back.
type sourceView struct {
	list  ui.List
	text  string // What rows was made from, and for what width.
	width float64
	rows  []sourceRow
}

type sourceRow struct {
	number, text string
	comment      bool
}

func (v *sourceView) show(c *ui.Context, r ui.Rect, text string) {
	const gutter = 4.5 * ui.Unit
	style := ui.Mono.Sized(12)
	if width := r.W - gutter - 4*ui.Unit; text != v.text || width != v.width {
		v.text = text
		v.width = width
		v.rows = nil
		v.list.Passive = true
		for i, line := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
			start, number := strings.TrimSpace(line), strconv.Itoa(i+1)
			for _, part := range c.Wrap(line, style, width) {
				v.rows = append(
					v.rows,
					sourceRow{number: number, text: part, comment: strings.HasPrefix(start, "#") || strings.HasPrefix(start, "--")},
				)
				number = ""
			}
		}
	}
	c.Round(r, ui.Radius, ui.Backdrop)
	c.List(r.Inset(ui.Unit), "Source", &v.list, len(v.rows), style.LineHeight(), func(i int, place ui.Rect) {
		row, colour := v.rows[i], ui.Ink
		if row.comment {
			colour = ui.Mix(ui.Muted, ui.Good, 0.4)
		}
		c.Text(place.TakeLeft(gutter-ui.Unit), row.number, style.In(ui.Fade(ui.Muted, 0.5)).Right())
		c.Text(place, row.text, style.In(colour))
	})
}
