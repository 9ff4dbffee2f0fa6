package prose

import (
	"strings"

	"regolith/render/ui"
	"regolith/sprites"
)

const (
	blockGap = 0.75 * ui.Unit
	indent   = 2 * ui.Unit
)

// Show paints the text at the top of a column, and cuts off the room that it takes.
func (t Text) Show(c *ui.Context, column *ui.Rect, style ui.Style) {
	for i, b := range t.blocks {
		if i > 0 && (!b.listed || !t.blocks[i-1].listed) {
			column.CutTop(blockGap)
		}
		room := *column
		if b.listed {
			margin := room.CutLeft(indent)
			c.Letters(margin.CutTop(style.LineHeight()), b.bullet, style.In(ui.Muted))
		}
		if b.code != nil {
			showCode(c, &room, b.code, styleOf(coded, style))
		} else {
			showParagraph(c, &room, b.spans, style)
		}
		column.CutTop(room.Y - column.Y)
	}
}

func styleOf(v voice, base ui.Style) ui.Style {
	switch v {
	case stressed:
		base.Face = ui.Bold
		return base.In(ui.White)
	case coded:
		return ui.Mono.Sized(base.Size - 1).In(sprites.Ore.Mix(sprites.White, 0.35).Opaque())
	}
	return base
}

func showCode(c *ui.Context, column *ui.Rect, code []string, style ui.Style) {
	const padX, padY = ui.Unit, ui.Unit / 2
	var lines []string
	for _, line := range code {
		if c.Measure(line, style) <= column.W-2*padX {
			lines = append(lines, line)
			continue
		}
		// What doesn't fit hangs under its line, so that it isn't taken for one of its own.
		rest := strings.TrimLeft(line, " ")
		lead := line[:min(len(line)-len(rest), 16)]
		for i, part := range c.Wrap(rest, style, column.W-2*padX-c.Measure(lead+"  ", style)) {
			lines = append(lines, lead+strings.Repeat("  ", min(i, 1))+part)
		}
	}
	box := column.CutTop(float64(len(lines))*style.LineHeight() + 2*padY)
	c.Round(box, ui.Radius/2, ui.Backdrop)
	c.Describe("text", strings.Join(code, "\n"), "", box)
	box = box.Pad(padX, padY)
	for _, line := range lines {
		c.Letters(box.CutTop(style.LineHeight()), line, style)
	}
}

// wordsOf splits spans at the places where a line may break. A short piece of code stays whole.
func wordsOf(spans []span) [][]span {
	const longestWhole = 30
	all := [][]span{nil}
	for _, s := range spans {
		pieces := strings.SplitAfter(s.text, " ")
		if s.voice == coded && len(s.text) <= longestWhole {
			pieces = []string{s.text}
		}
		for _, piece := range pieces {
			all[len(all)-1] = append(all[len(all)-1], span{text: piece, voice: s.voice})
			if strings.HasSuffix(piece, " ") {
				all = append(all, nil)
			}
		}
	}
	return all
}

func showParagraph(c *ui.Context, column *ui.Rect, spans []span, base ui.Style) {
	whole, said := *column, ""
	line := column.CutTop(base.LineHeight())
	for _, word := range wordsOf(spans) {
		width := 0.0
		for _, piece := range word {
			width += c.Measure(strings.TrimRight(piece.text, " "), styleOf(piece.voice, base))
		}
		if width > line.W && line.W < column.W {
			line = column.CutTop(base.LineHeight())
		}
		for _, piece := range word {
			style := styleOf(piece.voice, base)
			c.Letters(line, piece.text, style)
			line.CutLeft(c.Measure(piece.text, style))
			said += piece.text
		}
	}
	whole.H = column.Y - whole.Y
	c.Describe("text", said, "", whole)
}
