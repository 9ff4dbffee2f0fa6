package help

import (
	"math"
	"slices"

	"regolith/render/manual"
	"regolith/render/markdown"
	"regolith/render/prose"
	"regolith/render/ui"
)

var pageStyle = ui.Body.Sized(16)

// page is the view of one page.
type page struct {
	*manual.Page
	book   *manual.Book
	text   prose.Text
	marks  prose.Marks
	scroll ui.Scroll
	// target is what to scroll to, once the page is laid out at width.
	target markdown.Place
	width  float64
}

func newPage(book *manual.Book, spot manual.Spot) *page {
	return &page{Page: spot.Page, book: book, text: prose.NewPage(spot.Page.Blocks(), manual.Files()), target: spot.Place}
}

// top returns the first place that is in view.
func (p *page) top() markdown.Place {
	if p.width == 0 {
		return p.target
	}
	return p.text.PlaceAt(p.scroll.Offset)
}

func (p *page) show(c *ui.Context, r ui.Rect) view {
	c.Note("page", p.Name)
	room := r
	room.CutRight(ui.BarWidth)
	text := column(room)
	if text.W != p.width {
		p.target = p.top()
		p.width = text.W
		p.text.Fit(c, text.W, pageStyle)
		p.scrollToTarget(r.H)
	}
	p.takeKeys(c, r.H)
	var next view
	c.Pane(r, &p.scroll, func(all *ui.Rect) {
		text.Y = all.Y + pageMargin
		text.H = all.H
		link := p.text.ShowMarked(c, &text, pageStyle, p.marks)
		text.CutTop(2 * pageMargin)
		next = p.showNeighbours(c, text.CutTop(ui.Control+ui.Unit))
		// There is room for the last heading to come to the top.
		lastSection := all.Y + p.text.Top(p.lastHeading())
		all.CutTop(max(text.Y+pageMargin, lastSection+r.H) - all.Y)
		if link != "" {
			next = p.follow(c, link)
		}
	})
	return next
}

func (p *page) scrollToTarget(height float64) {
	offset := p.text.Top(p.target)
	// What leads up to a marked passage shows above it.
	if p.marks.Passage != nil && *p.marks.Passage == p.target {
		offset -= height / 4
	}
	p.scroll.JumpTo(offset)
}

func (p *page) lastHeading() markdown.Place {
	for i, block := range slices.Backward(p.Blocks()) {
		if block.Kind == markdown.Heading {
			return markdown.Place{Block: i}
		}
	}
	return markdown.Place{}
}

func (p *page) takeKeys(c *ui.Context, height float64) {
	switch {
	case c.Key("Down"):
		p.scroll.Offset += ui.WheelStep
	case c.Key("Up"):
		p.scroll.Offset -= ui.WheelStep
	case c.Key("Space"):
		p.scroll.Offset += 0.8 * height
	case c.Key("Home"):
		p.scroll.Offset = 0
	case c.Key("End"):
		p.scroll.Offset = math.MaxFloat32
	}
}

// showNeighbours returns the page before or after this one, if the reader asks for it.
func (p *page) showNeighbours(c *ui.Context, row ui.Rect) view {
	pages := p.book.Pages
	at := slices.Index(pages, p.Page)
	var next view
	if at > 0 && c.ButtonLeft(&row, ui.Button{Label: pages[at-1].Title, Icon: ui.IconBack, Tip: "The page before", Key: "["}) {
		next = newPage(p.book, manual.Spot{Page: pages[at-1]})
	}
	if at+1 < len(pages) && c.ButtonRight(&row, ui.Button{Label: pages[at+1].Title, Icon: iconForward, Tip: "The next page", Key: "]"}) {
		next = newPage(p.book, manual.Spot{Page: pages[at+1]})
	}
	return next
}

// follow returns the page that a link leads to. One that leads out of the manual is copied instead.
func (p *page) follow(c *ui.Context, link string) view {
	spot, err := p.book.Follow(p.Page, link)
	if err != nil {
		c.Toast("Copied the address: " + link)
		c.Copy(link)
		return nil
	}
	return newPage(p.book, spot)
}
