package prose

import (
	"math"
	"slices"
	"strings"

	"regolith/render/code"
	"regolith/render/code/syntax"
	"regolith/render/markdown"
	"regolith/render/ui"
)

const (
	copyWidth  = 9.5 * ui.Unit
	copyHeight = 3 * ui.Unit
)

// addCode returns the height of a box of code.
func (l *layout) addCode(c *ui.Context, block markdown.Block, room ui.Rect) float64 {
	style, pad := l.styleOf(markdown.Span{Code: true}, l.style), ui.Point{X: ui.Unit, Y: ui.Unit / 2}
	if l.isPage() {
		style, pad = ui.Mono, ui.Point{X: 1.5 * ui.Unit, Y: 1.25 * ui.Unit}
	}
	row := ui.Rect{X: room.X + pad.X, Y: room.Y + pad.Y, W: room.W - 2*pad.X, H: l.leading(style)}
	if l.isPage() {
		corner := ui.Rect{X: room.Right() - copyWidth - ui.Unit/2, Y: room.Y + 0.75*ui.Unit, W: copyWidth, H: copyHeight}
		l.targets = append(l.targets, target{rect: corner, label: "Copy", code: strings.Join(block.Lines, "\n") + "\n"})
		if row.X+c.Measure(block.Lines[0], style) > corner.X {
			row.Y = corner.Bottom()
		}
	}
	language := languageOf(block.Language)
	var state syntax.State
	for _, line := range block.Lines {
		var tokens []syntax.Token
		tokens, state = language.Scan(nil, line, state)
		// Only a language with strings has numbers worth a colour.
		if len(language.Enclosures) == 0 {
			tokens = slices.DeleteFunc(tokens, func(token syntax.Token) bool { return token.Kind != syntax.Comment })
		}
		row.Y = l.addLine(c, line, tokens, row, style)
	}
	room.H = row.Y + pad.Y - room.Y
	l.boxes = append(l.boxes, box{rect: room, radius: ui.Radius / 2, colour: ui.Backdrop})
	return room.H
}

// addLine returns where the next line goes. What doesn't fit hangs under its line, so that it isn't taken for one of its own.
func (l *layout) addLine(c *ui.Context, line string, tokens []syntax.Token, row ui.Rect, style ui.Style) float64 {
	const deepestIndent = 16
	rest := strings.TrimLeft(line, " ")
	at := len(line) - len(rest)
	lead, hang := c.Measure(line[:min(at, deepestIndent)], style), c.Measure("  ", style)
	parts := []string{rest}
	if lead+c.Measure(rest, style) > row.W {
		parts = c.Wrap(rest, style, row.W-lead-hang)
	}
	for i, part := range parts {
		at += strings.Index(line[at:], part)
		rect := ui.Rect{X: row.X + lead + hang*float64(min(i, 1)), Y: row.Y, H: row.H}
		for end := at + len(part); at < end; {
			colour, next := colourAt(tokens, at, style.Colour)
			piece := line[at:min(next, end)]
			rect.W = c.Measure(piece, style)
			l.runs = append(l.runs, run{rect: rect, text: piece, style: style.In(colour)})
			rect.X += rect.W
			at += len(piece)
		}
		row.Y += row.H
	}
	return row.Y
}

// colourAt returns the colour at an offset of a line, and the offset at which it may change.
func colourAt(tokens []syntax.Token, at int, plain ui.Colour) (ui.Colour, int) {
	for _, token := range tokens {
		if at < token.From {
			return plain, token.From
		}
		if at < token.To {
			return code.ColourOf(token.Kind), token.To
		}
	}
	return plain, math.MaxInt
}

// languageOf takes the names that colour the same code on the web.
func languageOf(fence string) syntax.Language {
	switch fence {
	case "python":
		return syntax.ForEnding(".star")
	case "haskell":
		return syntax.ForEnding(".strategy")
	case "rust":
		return syntax.ForEnding(".rs")
	case "sh":
		return syntax.Language{LineComment: "# "}
	case "toml":
		quotes := syntax.Enclosure{Open: `"`, Close: `"`, Kind: syntax.String, Escapes: true}
		return syntax.Language{LineComment: "# ", Enclosures: []syntax.Enclosure{quotes}}
	}
	return syntax.ForEnding("." + fence)
}
