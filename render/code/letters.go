package code

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"regolith/render/code/buffer"
	"regolith/render/code/syntax"
	"regolith/render/ui"
	"regolith/sprites"
)

var (
	selection  = sprites.TeamB.Alpha(0.35)
	noteColour = sprites.Ore.Opaque()
)

// ColourOf returns the colour of a kind of token.
func ColourOf(kind syntax.Kind) ui.Colour {
	switch kind {
	case syntax.Keyword:
		return sprites.Radio.Opaque()
	case syntax.Builtin:
		return sprites.TeamB.Mix(sprites.White, 0.35).Opaque()
	case syntax.Call:
		return sprites.Power.Mix(sprites.White, 0.3).Opaque()
	case syntax.Constant:
		return sprites.Warning.Opaque()
	case syntax.String:
		return ui.Good
	case syntax.Comment:
		return sprites.Faint.Mix(sprites.Muted, 0.6).Opaque()
	}
	return ui.Ink
}

// paintCells paints some characters of a text, in a row whose column 0 is at the left of origin.
func paintCells(c *ui.Context, v *view, origin ui.Rect, text string, cells []cell, colour ui.Colour) {
	style := v.style.In(colour)
	for len(cells) > 0 && cells[0].width > 0 {
		r := origin
		r.X += float64(cells[0].column) * v.cellWidth
		r.W = float64(cells[0].width) * v.cellWidth
		rest := text[cells[0].offset:]
		count := 0
		for count < len(cells) && cells[count].width > 0 && isPlain(rest[count:]) {
			count++
		}
		if count > 0 {
			c.Letters(r, rest[:count], style)
		} else {
			length, _ := buffer.FirstCharacter(rest)
			paintCharacter(c, r, rest[:length], style)
		}
		cells = cells[max(count, 1):]
	}
}

// isPlain reports whether a text's first character is one that ASCII prints.
func isPlain(text string) bool {
	length, _ := buffer.FirstCharacter(text)
	return length == 1 && text[0] >= ' ' && text[0] <= '~'
}

// paintCharacter paints any other. One that can't be seen, or isn't text at all, shows as a red box, since it may break a program.
func paintCharacter(c *ui.Context, r ui.Rect, character string, style ui.Style) {
	letter, size := utf8.DecodeRuneInString(norm.NFC.String(character))
	switch {
	case letter == '\t':
	case letter == utf8.RuneError && size == 1 || !unicode.IsPrint(letter) || unicode.IsMark(letter):
		c.Stroke(r.Pad(1, r.H/4), 1, 1, ui.Bad)
	default:
		c.Letters(r.Centred(c.Measure(string(letter), style), r.H), string(letter), style)
	}
}
