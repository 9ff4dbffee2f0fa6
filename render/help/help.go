// Package help is the screen that shows the manual.
package help

import (
	"slices"

	"regolith/render/manual"
	"regolith/render/ui"
)

const (
	sideWidth  = 30 * ui.Unit
	pageWidth  = 82 * ui.Unit
	pageMargin = 3 * ui.Unit

	iconForward ui.Icon = "L 4 12 19 12; L 13 6 19 12 13 18"
)

// Screen implements ui.Screen. It keeps the reader's place from one visit to the next.
type Screen struct {
	app  ui.App
	book *manual.Book
	// opened is where the last visit began.
	opened manual.Spot

	// trail has what the reader has been to, and at is the one that shows.
	trail []view
	at    int

	contents contents
	query    string
}

// view is a page or the results of a search, with the reader's place in it.
type view interface {
	// show returns what the reader has chosen to see next, or nil.
	show(c *ui.Context, r ui.Rect) view
}

// New returns the manual, which shows nothing until it is turned to a topic.
func New(app ui.App) *Screen { return &Screen{app: app, book: manual.Open()} }

// TurnTo begins a visit. If the last began at the same place, the reader goes on from where that one ended.
func (s *Screen) TurnTo(topic ui.Topic) {
	spot, defined := manual.Spot{}, false
	if topic.Word != nil {
		word := topic.Word()
		spot, defined = s.book.Define(word.Owner, word.Name, word.Links)
	}
	if !defined {
		// The link in somebody's own mission may be wrong.
		spot, _ = s.book.Find(topic.Link)
	}
	if spot.Page == nil {
		spot.Page = s.book.Pages[0]
	}
	if spot == s.opened && !defined {
		return
	}
	s.opened = spot
	page := newPage(s.book, spot)
	if defined {
		page.marks.Passage = &spot.Place
	}
	s.visit(page)
}

// Title implements ui.Screen.
func (*Screen) Title() string { return "Manual" }

// visit shows a view, and forgets those that the reader had come back from.
func (s *Screen) visit(next view) {
	s.trail = append(s.trail[:min(s.at+1, len(s.trail))], next)
	s.moveTo(len(s.trail) - 1)
}

func (s *Screen) moveTo(at int) {
	s.at = at
	s.query = ""
	if found, searching := s.trail[at].(*results); searching {
		s.query = found.query
	}
}

// Frame implements ui.Screen.
func (s *Screen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic(manual.Contents)
	c.Fill(r, ui.Surface)
	bar := r.CutTop(ui.Control + 2*ui.Unit)
	side := r.CutLeft(sideWidth)
	// The page comes first, so that Tab goes to its links before all else.
	if next := s.trail[s.at].show(c, r); next != nil {
		s.visit(next)
		c.Blur()
	}
	c.Fill(side, ui.Backdrop)
	c.Fill(side.CutRight(1), ui.Border)
	side = side.Inset(ui.Unit)
	s.showSearch(c, side.TakeTop(ui.Control))
	reading, _ := s.trail[s.at].(*page)
	if spot, chosen := s.contents.show(c, side, s.book, reading); chosen {
		s.visit(newPage(s.book, spot))
	}
	s.showBar(c, bar)
}

func (s *Screen) showBar(c *ui.Context, bar ui.Rect) {
	c.Fill(bar.CutBottom(1), ui.Border)
	bar = bar.Inset(ui.Unit)
	side := bar.CutLeft(sideWidth)
	side.CutLeft(ui.Unit)
	c.Icon(side.TakeLeft(3*ui.Unit), ui.IconBook, ui.Accent)
	c.Text(side, s.Title(), ui.Heading)

	back := ui.Button{
		Label:    "Back",
		Icon:     ui.IconBack,
		Tip:      "Back to what you were reading",
		Key:      "Alt+Left",
		Kind:     ui.Quiet,
		Disabled: s.at == 0,
	}
	if c.ButtonLeft(&bar, back) || s.at > 0 && c.Key("Backspace") {
		s.moveTo(s.at - 1)
	}
	if c.IconButton(bar.TakeLeft(ui.Control), ui.Button{
		Label: "Forward", Icon: iconForward, Key: "Alt+Right", Kind: ui.Quiet, Disabled: s.at == len(s.trail)-1,
	}) {
		s.moveTo(s.at + 1)
	}
	if c.ButtonRight(&bar, ui.Button{Label: "Close", Icon: ui.IconClose, Tip: "Back to the game, as you left it", KeyHint: "Esc"}) {
		s.app.Back()
	}
	if reading, ok := s.trail[s.at].(*page); ok && reading.Part != "" {
		c.Text(bar, reading.Part+"  ›  "+reading.Title, ui.Body.In(ui.Muted))
	}
}

func (s *Screen) showSearch(c *ui.Context, r ui.Rect) {
	const label = "Search the manual"
	if c.Key("Ctrl+F", "/") {
		c.Focus(label)
	}
	// One Esc gives up both the search and the field.
	if _, searching := s.trail[s.at].(*results); searching && c.GlobalKey("Esc") {
		s.search("")
		c.Blur()
	}
	typed := s.query
	edit := c.TextField(r, label, &typed, "Search")
	if !c.HasFocus(label) && typed == "" {
		hint := r.Pad(ui.Unit/2, 0)
		c.KeyCap(hint.CutRight(c.KeyCapWidth("Ctrl+F")), "Ctrl+F")
	}
	if edit.Changed {
		s.search(typed)
	}
	if found, searching := s.trail[s.at].(*results); searching && edit.Entered {
		if next := found.chosen(); next != nil {
			s.visit(next)
			c.Blur()
		}
	}
}

// search shows what a query finds. Each new letter replaces the last results, and an empty query goes back to the page.
func (s *Screen) search(query string) {
	if _, searching := s.trail[s.at].(*results); searching {
		s.trail = slices.Delete(s.trail, s.at, s.at+1)
		s.moveTo(s.at - 1)
	}
	if query != "" {
		s.visit(newResults(s.book, query))
	}
}

// column returns the middle of r, no wider than is pleasant to read.
func column(r ui.Rect) ui.Rect { return r.Pad(max(pageMargin, (r.W-pageWidth)/2), 0) }
