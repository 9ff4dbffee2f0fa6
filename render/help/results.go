package help

import (
	"regolith/render/manual"
	"regolith/render/markdown"
	"regolith/render/prose"
	"regolith/render/ui"
)

const (
	hitHeight    = 10 * ui.Unit
	excerptLines = 2
)

// results is the view of what a search found.
type results struct {
	manual.Results
	book  *manual.Book
	query string
	list  ui.List
}

func newResults(book *manual.Book, query string) *results {
	return &results{Results: book.Search(query), book: book, query: query}
}

func (f *results) show(c *ui.Context, r ui.Rect) view {
	r = column(r).Pad(0, 2*ui.Unit)
	c.Text(r.TakeTop(ui.Control), f.summary(), ui.Heading)
	if len(f.Hits) == 0 {
		c.Paragraph(&r, "Try another word for it, or choose a page from the list.", pageStyle.In(ui.Muted))
		return nil
	}
	// These keys work while the keyboard is still in the search field.
	if c.Key("Down") {
		f.list.Selected++
	} else if c.Key("Up") {
		f.list.Selected = max(f.list.Selected-1, 0)
	}
	entered := c.Key("Enter")
	choice := c.List(r, "Passages", &f.list, len(f.Hits), hitHeight, func(i int, row ui.Rect) {
		f.showHit(c, row.Pad(1.5*ui.Unit, ui.Unit), f.Hits[i])
	})
	if entered || choice.Clicked || choice.Opened {
		return f.chosen()
	}
	return nil
}

func (f *results) summary() string {
	if len(f.Hits) == 0 {
		return "Nothing was found for “" + f.query + "”"
	}
	asked := f.query
	if f.Corrected {
		asked = f.Terms.String()
	}
	return "Passages on “" + asked + "”"
}

func (f *results) showHit(c *ui.Context, r ui.Rect, hit manual.Hit) {
	place := hit.Page.Title
	if section := hit.Section(); section.Level > 1 {
		place += "  ›  " + section.Text.String()
	}
	c.Describe("text", place, hit.Excerpt, r)
	prose.Marked(c, r.CutTop(3*ui.Unit), place, ui.Strong.In(ui.Accent), f.Terms.In)
	lines := c.Wrap(hit.Excerpt, ui.Body, r.W-c.Measure(" …", ui.Body))
	if len(lines) > excerptLines {
		lines = lines[:excerptLines]
		lines[excerptLines-1] += " …"
	}
	for _, line := range lines {
		prose.Marked(c, r.CutTop(ui.Body.LineHeight()), line, ui.Body, f.Terms.In)
	}
}

// chosen returns the page of the selected passage, with that and the words marked, or nil if nothing was found.
func (f *results) chosen() view {
	if len(f.Hits) == 0 {
		return nil
	}
	hit := f.Hits[f.list.Selected]
	page := newPage(f.book, hit.Spot)
	page.marks.Words = f.Terms.In
	if hit.Page.Blocks()[hit.Block].Kind != markdown.Heading {
		page.marks.Passage = &hit.Place
	}
	return page
}
