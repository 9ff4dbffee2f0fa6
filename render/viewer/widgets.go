package viewer

import "regolith/render/ui"

// RowHeight is that of a row of ShowFact.
const RowHeight = 2.75 * ui.Unit

// CodeStyle is for text that a bot wrote.
var CodeStyle = ui.Mono.Sized(12)

// ShowFact shows a name at the left of a row, and returns the room for its value.
func ShowFact(c *ui.Context, column *ui.Rect, name string) ui.Rect {
	row := column.CutTop(RowHeight)
	c.Text(row.TakeLeft(11*ui.Unit), name, ui.Body.In(ui.Muted))
	return row
}

// ShowHint shows a few words where there is nothing else to show.
func ShowHint(c *ui.Context, column *ui.Rect, text string) {
	c.Paragraph(column, text, ui.Small)
	column.CutTop(ui.Unit / 2)
}

// ShowCard shows a paragraph on a tinted ground.
func ShowCard(c *ui.Context, column *ui.Rect, text string, tint ui.Colour) {
	card := column.TakeTop(c.TextHeight(text, ui.Body, column.W-2.5*ui.Unit) + 2*ui.Unit)
	c.Round(card, ui.Radius, ui.Mix(ui.Surface, tint, 0.13))
	c.Stroke(card, ui.Radius, 1, ui.Fade(tint, 0.45))
	card = card.Pad(1.25*ui.Unit, ui.Unit)
	c.Paragraph(&card, text, ui.Body)
}

// ShowBadge fills a row with an icon and a few words, on a tinted ground.
func ShowBadge(c *ui.Context, row ui.Rect, icon ui.Icon, text string, colour ui.Colour) {
	c.Round(row, ui.Radius, ui.Fade(colour, 0.14))
	style := ui.Strong.Sized(13).In(ui.Mix(colour, ui.White, 0.35))
	row = row.Centred(c.Measure(text, style)+14+ui.Unit, row.H)
	c.Icon(row.TakeLeft(14), icon, colour)
	c.Text(row, text, style)
}

// ShowReading shows a figure over a few words about it.
func ShowReading(c *ui.Context, r ui.Rect, figure, about string, align float64) {
	r = r.Centred(r.W, 34)
	above, below := ui.Strong, ui.Small
	above.Align = align
	below.Align = align
	c.Text(r.CutTop(19), figure, above)
	c.Text(r, about, below)
}

// PointerSpot returns a small box around the pointer, for a tooltip to stand beside.
func PointerSpot(c *ui.Context) ui.Rect {
	return ui.Rect{X: c.Mouse().X, Y: c.Mouse().Y}.Inset(-2 * ui.Unit)
}
