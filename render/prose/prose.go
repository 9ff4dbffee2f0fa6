// Package prose shows Markdown in the window: a mission's briefing, or a page of the manual.
package prose

import (
	"io/fs"

	"regolith/render/markdown"
	"regolith/render/ui"
)

// Text is Markdown that is ready to show. It is laid out again only when its width or its style changes.
type Text struct {
	blocks []markdown.Block
	layout *layout
}

// Parse reads a few paragraphs. Links and pictures keep only their words.
func Parse(source string) Text { return Text{blocks: markdown.Parse(source), layout: &layout{}} }

// NewPage returns a text whose links work, whose code can be copied, and whose pictures are among some files.
func NewPage(blocks []markdown.Block, pictures fs.FS) Text {
	return Text{blocks: blocks, layout: &layout{files: pictures}}
}

// Marks is what a page points out to its reader.
type Marks struct {
	// Words, if set, returns where each word to be marked starts and ends in a text.
	Words func(text string) [][]int
	// Passage, unless nil, is set off from the rest.
	Passage *markdown.Place
}

// Show paints the text at the top of a column, and cuts off the room that it takes.
func (t Text) Show(c *ui.Context, column *ui.Rect, style ui.Style) {
	t.ShowMarked(c, column, style, Marks{})
}

// ShowMarked is Show for a page. It returns the link that the user has followed, or "".
func (t Text) ShowMarked(c *ui.Context, column *ui.Rect, style ui.Style, marks Marks) string {
	if len(t.blocks) == 0 {
		return ""
	}
	t.Fit(c, column.W, style)
	origin := ui.Point{X: column.X, Y: column.Y}
	column.CutTop(t.layout.height)
	return painter{c: c, layout: t.layout, origin: origin, marks: marks}.paint()
}

// Fit lays the text out as Show would.
func (t Text) Fit(c *ui.Context, width float64, style ui.Style) {
	if l := t.layout; l.width != width || l.style != style {
		*l = layout{files: l.files, width: width, style: style}
		l.addBlocks(c, t.blocks)
	}
}

// Top returns how far down a place is, as the text was last laid out.
func (t Text) Top(place markdown.Place) float64 { return t.layout.passageAt(place).rect.Y }

// PlaceAt returns the last place that starts at or above a height.
func (t Text) PlaceAt(y float64) markdown.Place {
	var place markdown.Place
	for _, p := range t.layout.passages {
		if p.rect.Y <= y {
			place = p.place
		}
	}
	return place
}
