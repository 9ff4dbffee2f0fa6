// Package prose shows a little Markdown: paragraphs, headings, lists, bold, italics and code.
package prose

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"regolith/engine/words"
)

// Text is Markdown that is ready to show.
type Text struct{ blocks []block }

// block is a paragraph, or the lines of some code.
type block struct {
	// bullet stands before the first paragraph of an item of a list.
	bullet string
	listed bool
	spans  []span
	code   []string
}

// span is a stretch of a paragraph in one voice.
type span struct {
	text  string
	voice voice
}

type voice int

const (
	plain voice = iota
	stressed
	coded
)

// Parse reads Markdown. What it has no look for, such as a link, keeps its words.
func Parse(markdown string) Text {
	source := []byte(markdown)
	var t Text
	t.addBlocks(goldmark.DefaultParser().Parse(text.NewReader(source)), source, false)
	return t
}

func (t *Text) addBlocks(parent ast.Node, source []byte, listed bool) {
	number := 0
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
			t.blocks = append(t.blocks, block{listed: listed, code: dedented(string(node.Lines().Value(source)))})
		case *ast.Heading:
			t.blocks = append(t.blocks, block{listed: listed, spans: appendSpans(nil, node, source, stressed)})
		case *ast.Paragraph, *ast.TextBlock:
			t.blocks = append(t.blocks, block{listed: listed, spans: appendSpans(nil, node, source, plain)})
		case *ast.ListItem:
			first := len(t.blocks)
			t.addBlocks(node, source, true)
			if first < len(t.blocks) {
				t.blocks[first].bullet = bulletOf(parent.(*ast.List), number)
			}
			number++
		default:
			t.addBlocks(node, source, listed)
		}
	}
}

func bulletOf(list *ast.List, item int) string {
	if list.IsOrdered() {
		return strconv.Itoa(list.Start+item) + "."
	}
	return "•"
}

func appendSpans(spans []span, parent ast.Node, source []byte, in voice) []span {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		var said []byte
		switch node := node.(type) {
		case *ast.Text:
			said = node.Value(source)
			if in != coded {
				said = util.ResolveEntityNames(util.UnescapePunctuations(said))
			}
			if node.SoftLineBreak() || node.HardLineBreak() {
				said = []byte(string(said) + " ")
			}
		case *ast.AutoLink:
			said = node.Label(source)
		case *ast.RawHTML:
			said = node.Segments.Value(source)
		case *ast.CodeSpan:
			spans = appendSpans(spans, node, source, coded)
		case *ast.Emphasis:
			spans = appendSpans(spans, node, source, stressed)
		default:
			spans = appendSpans(spans, node, source, in)
		}
		if len(said) > 0 {
			spans = append(spans, span{text: words.Printable(strings.NewReplacer("\n", " ", "\t", " ").Replace(string(said))), voice: in})
		}
	}
	return spans
}

// dedented drops the indentation that all the lines share, since an editor supplies that as one types.
func dedented(code string) []string {
	lines := strings.Split(words.PrintableLines(strings.ReplaceAll(strings.TrimRight(code, "\n"), "\t", "    ")), "\n")
	shared := len(code)
	for _, line := range lines {
		if rest := strings.TrimLeft(line, " "); rest != "" {
			shared = min(shared, len(line)-len(rest))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return lines
}
