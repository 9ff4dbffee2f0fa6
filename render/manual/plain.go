package manual

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"regolith/render/markdown"
)

const (
	columnGap  = "  "
	codeIndent = "    "
	listIndent = "   "
)

// Plain returns the section that starts at a heading, or a whole page, as text for a terminal that is so many characters wide.
// Only a line of code can be wider. At the end is where its links lead.
func (b *Book) Plain(start Spot, width int) string {
	blocks := start.Page.Blocks()[start.Block:]
	ends := func(block markdown.Block) bool {
		return block.Kind == markdown.Heading && block.Level <= blocks[0].Level
	}
	if length := slices.IndexFunc(blocks[1:], ends); length >= 0 {
		blocks = blocks[:length+1]
	}
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(block markdown.Block) bool { return block.Kind == markdown.Picture })
	if others := b.otherPlaces(start.Page, blocks); len(others) > 0 {
		blocks = append(blocks, markdown.Block{Text: markdown.Text{{Text: "See also: " + strings.Join(others, ", ")}}})
	}
	var out strings.Builder
	for i, block := range blocks {
		if i > 0 && (block.Bullet == "" || blocks[i-1].Bullet == "") {
			out.WriteString("\n")
		}
		indent := strings.Repeat(listIndent, block.Depth)
		for number, line := range plainLines(block, width-len(indent)) {
			margin := indent
			if number == 0 && block.Bullet != "" {
				margin = padded(block.Bullet+" ", len(indent), true)
			}
			out.WriteString(strings.TrimRight(margin+line, " ") + "\n")
		}
	}
	return out.String()
}

// Plain returns the hit for a terminal: the link to its section, over its excerpt.
func (h Hit) Plain(width int) string {
	link := h.Page.Name
	if section := h.Section(); section.Level > 1 {
		link += "#" + section.Anchor
	}
	lines := wrapped(markdown.Text{{Text: h.Excerpt}}, width-len(codeIndent))
	return link + "\n" + codeIndent + strings.Join(lines, "\n"+codeIndent) + "\n"
}

// otherPlaces returns the names of the other pages that some blocks link to, and their links out of the manual.
func (b *Book) otherPlaces(from *Page, blocks []markdown.Block) []string {
	var places []string
	for _, block := range blocks {
		for _, place := range block.Links() {
			page, _, _ := strings.Cut(place, "#")
			if spot, err := b.Find(cmp.Or(page, from.Name)); err == nil {
				place = spot.Page.Name
			}
			if place != from.Name && !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
	}
	return places
}

func plainLines(block markdown.Block, width int) []string {
	switch block.Kind {
	case markdown.Code:
		lines := make([]string, len(block.Lines))
		for i, line := range block.Lines {
			lines[i] = codeIndent + line
		}
		return lines
	case markdown.Table:
		return plainTable(block, width)
	case markdown.Heading:
		underline := "-"
		if block.Level == 1 {
			underline = "="
		}
		return append(wrapped(block.Text, width), strings.Repeat(underline, min(width, length(block.Text.String()))))
	}
	return wrapped(block.Text, width)
}

func plainTable(table markdown.Block, width int) []string {
	// No gap follows the last column.
	room, gap := float64(width+len(columnGap)), float64(len(columnGap))
	var lines []string
	for _, part := range table.Split(room, gap, characters) {
		widths, _ := part.Columns(room, gap, characters)
		rule := make([]markdown.Text, len(widths))
		for column, width := range widths {
			rule[column] = markdown.Text{{Text: strings.Repeat("-", int(width))}}
		}
		lines = append(lines, "")
		for _, row := range slices.Insert(slices.Clone(part.Rows), 1, rule) {
			lines = append(lines, plainRow(row, widths, part.RightAligned)...)
		}
	}
	return lines[1:]
}

func plainRow(row []markdown.Text, widths []float64, rightAligned []bool) []string {
	cells, height := make([][]string, len(row)), 0
	for column, cell := range row {
		cells[column] = wrapped(cell, int(widths[column]))
		height = max(height, len(cells[column]))
	}
	lines := make([]string, height)
	for i := range lines {
		for column, cell := range cells {
			text := ""
			if i < len(cell) {
				text = cell[i]
			}
			lines[i] += padded(text, int(widths[column]), rightAligned[column]) + columnGap
		}
	}
	return lines
}

func wrapped(text markdown.Text, width int) []string {
	var lines []string
	for _, line := range text.Wrap(float64(width), characters) {
		lines = append(lines, line.String())
	}
	return lines
}

func padded(text string, width int, toRight bool) string {
	blanks := strings.Repeat(" ", max(width-length(text), 0))
	if toRight {
		return blanks + text
	}
	return text + blanks
}

func length(text string) int { return utf8.RuneCountInString(text) }

func characters(span markdown.Span) float64 { return float64(length(span.Text)) }
