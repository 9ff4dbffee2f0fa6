package app

import (
	"path/filepath"
	"strings"

	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/sprites"
)

const (
	margin     = 2 * ui.Unit // Around and between a screen's panels.
	labelWidth = 7 * ui.Unit // Of the name before a field.
	bigControl = 5 * ui.Unit // The height of a screen's main button.
)

// trouble prepares a message about a bot for the screen, where its file needs no folder.
func trouble(bot, message string) string {
	return words.PrintableLines(strings.ReplaceAll(message, bot, filepath.Base(bot)))
}

// teamMarker cuts room off the left of a row for a team's shape.
func teamMarker(c *ui.Context, row *ui.Rect, team infsabot.Team) {
	const size = 14
	c.Sprite(row.TakeLeft(size).Centred(size, size), sprites.Marker, int(team), scene.TeamColour(team).Opaque())
}

// placeholder fills a panel that has nothing else to show yet.
func placeholder(c *ui.Context, r ui.Rect, icon ui.Icon, colour ui.Colour, title, text string) {
	const iconSize = 6 * ui.Unit
	style := ui.Body.In(ui.Muted).Centre()
	width := min(r.W-2*margin, 54*ui.Unit)
	r = r.Centred(width, iconSize+ui.Control+2*ui.Unit+c.TextHeight(text, style, width))
	c.Icon(r.TakeTop(iconSize), icon, colour)
	c.Text(r.TakeTop(ui.Control), title, ui.Heading.Centre())
	c.Paragraph(&r, text, style)
}

// problem fills a panel with an error.
func problem(c *ui.Context, r ui.Rect, title string, err error) {
	placeholder(c, r, ui.IconWarning, ui.Bad, title, words.PrintableLines(err.Error()))
}

// figure shows a number under its name.
func figure(c *ui.Context, r ui.Rect, name, value string) {
	c.Text(r.CutTop(ui.Small.LineHeight()), name, ui.Small)
	c.Text(r.CutTop(ui.Strong.LineHeight()), value, ui.Strong)
}
