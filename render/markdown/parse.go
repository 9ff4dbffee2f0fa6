package markdown

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"regolith/engine/words"
)

// Parse reads Markdown. What no Block stands for, such as a quotation, keeps its words. Nothing in the result can steer a terminal.
func Parse(markdown string) []Block {
	r := reader{source: []byte(strings.ReplaceAll(markdown, "\r\n", "\n")), anchors: map[string]int{}}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	r.addChildren(parser.Parse(text.NewReader(r.source)), 0)
	return r.blocks
}

type reader struct {
	source  []byte
	blocks  []Block
	anchors map[string]int // How often each has been given.
}

func (r *reader) addChildren(parent ast.Node, depth int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if list, ok := node.(*ast.List); ok {
			r.addItems(list, depth+1)
		} else if block, ok := r.block(node); ok {
			block.Depth = depth
			r.blocks = append(r.blocks, block)
		} else {
			r.addChildren(node, depth)
		}
	}
}

func (r *reader) addItems(list *ast.List, depth int) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		first, bullet := len(r.blocks), "•"
		if list.IsOrdered() {
			bullet = strconv.Itoa(number) + "."
		}
		number++
		r.addChildren(item, depth)
		if first < len(r.blocks) {
			r.blocks[first].Bullet = bullet
		}
	}
}

// block reports false for a node that only holds others.
func (r *reader) block(node ast.Node) (Block, bool) {
	switch node := node.(type) {
	case *ast.FencedCodeBlock:
		return Block{Kind: Code, Lines: r.lines(node), Language: string(node.Language(r.source))}, true
	case *ast.CodeBlock, *ast.HTMLBlock:
		return Block{Kind: Code, Lines: r.lines(node)}, true
	case *ast.Heading:
		title := r.text(node)
		return Block{Kind: Heading, Text: title, Level: node.Level, Anchor: r.anchor(title.String())}, true
	case *ast.Paragraph, *ast.TextBlock:
		if picture, ok := node.FirstChild().(*ast.Image); ok && node.ChildCount() == 1 {
			return Block{Kind: Picture, Text: r.text(picture), Path: string(picture.Destination)}, true
		}
		return Block{Kind: Paragraph, Text: r.text(node)}, true
	case *tables.Table:
		return r.table(node), true
	}
	return Block{}, false
}

func (r *reader) table(table *tables.Table) Block {
	block := Block{Kind: Table}
	for _, alignment := range table.Alignments {
		block.RightAligned = append(block.RightAligned, alignment == tables.AlignRight)
	}
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Text
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.text(cell))
		}
		block.Rows = append(block.Rows, cells)
	}
	return block
}

// lines drops the indentation that all the lines share, since an editor supplies that as one types.
func (r *reader) lines(node ast.Node) []string {
	code := strings.TrimRight(string(node.Lines().Value(r.source)), "\n")
	lines := strings.Split(words.PrintableLines(strings.ReplaceAll(code, "\t", "    ")), "\n")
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

func (r *reader) anchor(title string) string {
	anchor := strings.Map(func(letter rune) rune {
		switch {
		case letter == ' ' || letter == '-':
			return '-'
		case letter == '_' || unicode.IsLetter(letter) || unicode.IsDigit(letter):
			return unicode.ToLower(letter)
		}
		return -1
	}, title)
	earlier := r.anchors[anchor]
	r.anchors[anchor]++
	if earlier > 0 {
		return anchor + "-" + strconv.Itoa(earlier)
	}
	return anchor
}

func (r *reader) text(parent ast.Node) Text { return r.appendText(nil, parent, Span{}) }

// appendText adds the words under a node, in the voice of a span.
func (r *reader) appendText(all Text, parent ast.Node, voice Span) Text {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		span, said := voice, ""
		switch node := node.(type) {
		case *ast.Text:
			said = r.said(node, voice.Code)
		case *ast.AutoLink:
			said = string(node.Label(r.source))
			span.Link = string(node.URL(r.source))
		case *ast.RawHTML:
			said = string(node.Segments.Value(r.source))
		case *ast.CodeSpan:
			span.Code = true
		case *ast.Emphasis:
			span.Stressed = true
		case *ast.Link:
			span.Link = string(node.Destination)
		}
		if said == "" {
			all = r.appendText(all, node, span)
			continue
		}
		span.Text = words.Printable(strings.ReplaceAll(strings.ReplaceAll(said, "\n", " "), "\t", " "))
		all = all.with(span)
	}
	return all
}

func (r *reader) said(node *ast.Text, code bool) string {
	said := node.Value(r.source)
	if !code {
		said = util.ResolveEntityNames(util.UnescapePunctuations(said))
	}
	if node.SoftLineBreak() || node.HardLineBreak() {
		return string(said) + " "
	}
	return string(said)
}
