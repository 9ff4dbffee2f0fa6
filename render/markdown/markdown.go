// Package markdown turns Markdown into a flat list of blocks, and breaks their text into lines and columns.
// It knows no font and no terminal: the caller measures.
package markdown

import "strings"

// Kind is what a block is.
type Kind int

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Code
	Table
	Picture
)

// Block is one part of a document. Which fields it uses depends on its Kind.
type Block struct {
	Kind Kind
	// Depth is how many lists it is in. Bullet stands before the first block of an item.
	Depth  int
	Bullet string

	// Text is that of a paragraph or a heading, or a picture's caption.
	Text Text
	// Level is 1 for a title. Anchor is what follows "#" in a link to the heading, as on GitHub.
	Level  int
	Anchor string
	// Lines are those of code, and Language is the word after its opening fence.
	Lines    []string
	Language string
	// Rows are a table's, with the header first. RightAligned has an entry for each column.
	Rows         [][]Text
	RightAligned []bool
	// Path is a picture's.
	Path string
}

// Place is a block of a document, or a row of it if it is a table.
type Place struct{ Block, Row int }

// Span is a stretch of text in one voice.
type Span struct {
	Text           string
	Stressed, Code bool
	// Link is where it leads, if anywhere.
	Link string
}

// Text is a run of spans.
type Text []Span

// String returns the words alone.
func (t Text) String() string {
	var words strings.Builder
	for _, span := range t {
		words.WriteString(span.Text)
	}
	return words.String()
}

// with appends a span, and joins it to the last if that is in the same voice.
func (t Text) with(span Span) Text {
	if len(t) > 0 {
		last := t[len(t)-1]
		if last.Stressed == span.Stressed && last.Code == span.Code && last.Link == span.Link {
			t[len(t)-1].Text += span.Text
			return t
		}
	}
	return append(t, span)
}

// Passages returns the words of each row of a table, or else all of the block's as one.
func (b Block) Passages() []string {
	if b.Kind == Code {
		return []string{strings.Join(b.Lines, "\n")}
	}
	if b.Kind != Table {
		return []string{b.Text.String()}
	}
	passages := make([]string, len(b.Rows))
	for i, row := range b.Rows {
		var cells []string
		for _, cell := range row {
			if len(cell) > 0 {
				cells = append(cells, cell.String())
			}
		}
		passages[i] = strings.Join(cells, " · ")
	}
	return passages
}

// Links returns where each of the block's links leads.
func (b Block) Links() []string {
	texts := []Text{b.Text}
	for _, row := range b.Rows {
		texts = append(texts, row...)
	}
	var links []string
	for _, text := range texts {
		for _, span := range text {
			if span.Link != "" {
				links = append(links, span.Link)
			}
		}
	}
	return links
}
