package help

import (
	"slices"
	"strings"

	"regolith/render/manual"
	"regolith/render/markdown"
	"regolith/render/ui"
)

const (
	contentsLabel = "Contents"
	entryHeight   = 3.25 * ui.Unit
)

// contents is the list of the pages, with the sections of the one that is open.
type contents struct {
	list ui.List
	// followed is the entry that the list was last brought to, so that the keyboard can move away from it.
	followed entry
}

// entry is a page, a section of it, or else the name of a part.
type entry struct {
	label string
	spot  manual.Spot
}

func entriesOf(book *manual.Book, open *manual.Page) []entry {
	entries := []entry{{label: contentsLabel, spot: manual.Spot{Page: book.Pages[0]}}}
	for i, page := range book.Pages[1:] {
		if page.Part != book.Pages[i].Part {
			entries = append(entries, entry{label: page.Part})
		}
		for number, block := range page.Blocks() {
			if number == 0 || page == open && block.Kind == markdown.Heading && block.Level == 2 {
				entries = append(
					entries,
					entry{label: block.Text.String(), spot: manual.Spot{Page: page, Place: markdown.Place{Block: number}}},
				)
			}
		}
	}
	return entries
}

// show returns the spot that the reader has chosen, if any. reading is nil while no page is open.
func (t *contents) show(c *ui.Context, r ui.Rect, book *manual.Book, reading *page) (manual.Spot, bool) {
	var at manual.Spot
	if reading != nil {
		at = manual.Spot{Page: reading.Page, Place: reading.top()}
	}
	entries := entriesOf(book, at.Page)
	t.follow(entries, at, r.H)
	before := t.list.Selected
	choice := c.List(r, "Pages", &t.list, len(entries), entryHeight, func(i int, row ui.Rect) {
		showEntry(c, row.Pad(ui.Unit, 0), entries[i], at.Page)
	})
	selected := t.list.Selected
	if selected < 0 {
		return manual.Spot{}, false
	}
	if entries[selected].spot.Page == nil {
		// The name of a part stands for its first page, and the keyboard passes over it.
		t.list.Selected++
		if selected == before-1 && !choice.Clicked {
			t.list.Selected = selected - 1
		}
	}
	if !choice.Clicked && !choice.Opened {
		return manual.Spot{}, false
	}
	c.Blur() // The arrow keys go back to scrolling the page.
	return entries[t.list.Selected].spot, true
}

// follow selects the section that is being read, when that has changed.
func (t *contents) follow(entries []entry, at manual.Spot, height float64) {
	for i, e := range slices.Backward(entries) {
		if at.Page != nil && e.spot.Page == at.Page && e.spot.Block <= at.Block {
			if e.spot.Page != t.followed.spot.Page {
				t.revealSections(entries, at.Page, height)
			}
			if e != t.followed {
				t.followed = e
				t.list.Selected = i
			}
			return
		}
	}
	if t.followed != (entry{}) {
		t.followed = entry{}
		t.list.Selected = -1
	}
}

// revealSections scrolls the least that shows all the entries of a page.
func (t *contents) revealSections(entries []entry, page *manual.Page, height float64) {
	for i, e := range slices.Backward(entries) {
		if e.spot.Page == page {
			top := float64(i) * entryHeight
			t.list.Offset = min(max(t.list.Offset, top+entryHeight-height), top)
		}
	}
}

func showEntry(c *ui.Context, row ui.Rect, e entry, open *manual.Page) {
	switch {
	case e.spot.Page == nil:
		row.CutTop(ui.Unit)
		c.Text(row, strings.ToUpper(e.label), ui.Caption)
	case e.spot.Block > 0:
		row.CutLeft(ui.Unit / 2)
		c.Fill(row.TakeLeft(1), ui.Border)
		c.Text(row, e.label, ui.Small.Sized(13))
	case e.spot.Page == open:
		c.Text(row, e.label, ui.Strong.In(ui.Accent))
	default:
		c.Text(row, e.label, ui.Body)
	}
}
