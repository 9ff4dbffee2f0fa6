package app

import (
	"path/filepath"
	"strings"

	"regolith/engine"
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

// shortName returns a built-in's name, or a file's without its folder.
func shortName(name string) string { return engine.Printable(filepath.Base(name)) }

// pairing names the bots of a game, as in "soldier v hunter".
func pairing(bots []string) string {
	names := make([]string, len(bots))
	for i, bot := range bots {
		names[i] = shortName(bot)
	}
	return strings.Join(names, " v ")
}

// trouble prepares a message about a bot for the screen, where its file needs no folder.
func trouble(bot, message string) string {
	return engine.PrintableLines(strings.ReplaceAll(message, bot, filepath.Base(bot)))
}

// teamMarker cuts room off the left of a row for a team's shape.
func teamMarker(c *ui.Context, row *ui.Rect, team infsabot.Team) {
	const size = 14
	c.Sprite(row.Lead(size).Centred(size, size), sprites.Marker, int(team), scene.TeamColour(team).Opaque())
}

// placeholder fills a panel that has nothing else to show yet.
func placeholder(c *ui.Context, r ui.Rect, icon ui.Icon, colour ui.Colour, title, text string) {
	const iconSize = 6 * ui.Unit
	style := ui.Body.In(ui.Muted).Centre()
	width := min(r.W-2*margin, 54*ui.Unit)
	r = r.Centred(width, iconSize+ui.Control+2*ui.Unit+c.TextHeight(text, style, width))
	c.Icon(r.Top(iconSize), icon, colour)
	c.Text(r.Top(ui.Control), title, ui.Heading.Centre())
	c.Paragraph(&r, text, style)
}

// problem fills a panel with an error.
func problem(c *ui.Context, r ui.Rect, title string, err error) {
	placeholder(c, r, ui.IconWarning, ui.Bad, title, engine.PrintableLines(err.Error()))
}

// figure shows a number under its name.
func figure(c *ui.Context, r ui.Rect, name, value string) {
	c.Text(r.CutTop(ui.Small.LineHeight()), name, ui.Small)
	c.Text(r.CutTop(ui.Strong.LineHeight()), value, ui.Strong)
}
