// Package manual holds the player's pages, and finds, searches and prints them.
// README.md is the contents: each item of its lists starts with a link to a page.
package manual

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"regolith/engine/words"
	"regolith/render/markdown"
)

//go:embed *.md pictures
var embedded embed.FS

// Files returns the pages and their pictures.
func Files() fs.FS { return embedded }

// Contents is the link to the first page.
const Contents = "README.md"

// Book is the whole manual.
type Book struct {
	// Pages are in reading order, with the contents first.
	Pages []*Page

	// These are worked out at the first search.
	index      func() []passage
	vocabulary func() []string
}

// Page is one file of the manual.
type Page struct {
	// Name is the file's, without its ending.
	Name, Title string
	// Part is the heading of the contents that it stands under.
	Part string
	// Blocks parses the page when it is first called.
	Blocks func() []markdown.Block
}

// Spot is a place on a page.
type Spot struct {
	Page *Page
	markdown.Place
}

// Open returns the manual. Nothing is parsed before it is asked for.
var Open = sync.OnceValue(func() *Book {
	book := &Book{Pages: []*Page{newPage(Contents, "The Regolith manual", "")}}
	book.index = sync.OnceValue(book.passages)
	book.vocabulary = sync.OnceValue(book.distinctWords)
	part := ""
	for _, block := range book.Pages[0].Blocks() {
		if block.Kind == markdown.Heading {
			part = block.Text.String()
		}
		if block.Bullet != "" {
			book.Pages = append(book.Pages, newPage(block.Text[0].Link, block.Text[0].Text, part))
		}
	}
	return book
})

func newPage(file, title, part string) *Page {
	blocks := sync.OnceValue(func() []markdown.Block {
		source, err := embedded.ReadFile(file)
		if err != nil {
			panic(err) // The pages are compiled in, and a test follows every link.
		}
		return markdown.Parse(string(source))
	})
	return &Page{Name: strings.TrimSuffix(file, ".md"), Title: title, Part: part, Blocks: blocks}
}

// Find returns the spot that a link such as "viewer.md#playback" leads to. The ending may be left out, and letter case
// means nothing. The error suggests what may have been meant.
func (b *Book) Find(link string) (Spot, error) {
	name, anchor, _ := strings.Cut(strings.ToLower(link), "#")
	name = strings.TrimSuffix(name, ".md")
	var names []string
	for _, page := range b.Pages {
		if strings.EqualFold(page.Name, name) {
			return page.find(anchor)
		}
		names = append(names, page.Name)
	}
	return Spot{}, words.Unknown("page", name, names[1:])
}

// Follow is Find for a link on a page, which may name only a section of that page.
func (b *Book) Follow(from *Page, link string) (Spot, error) {
	if strings.HasPrefix(link, "#") {
		link = from.Name + link
	}
	return b.Find(link)
}

func (p *Page) find(anchor string) (Spot, error) {
	if anchor == "" {
		return Spot{Page: p}, nil
	}
	var anchors []string
	for i, block := range p.Blocks() {
		if block.Kind != markdown.Heading {
			continue
		}
		if block.Anchor == anchor {
			return Spot{Page: p, Place: markdown.Place{Block: i}}, nil
		}
		anchors = append(anchors, block.Anchor)
	}
	return Spot{}, words.Unknown("section", anchor, anchors[1:])
}

// Section returns the heading that the spot is under, which may be the page's title.
func (s Spot) Section() markdown.Block {
	for _, block := range slices.Backward(s.Page.Blocks()[:s.Block+1]) {
		if block.Kind == markdown.Heading {
			return block
		}
	}
	return s.Page.Blocks()[0]
}
