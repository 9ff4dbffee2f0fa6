package manual

import (
	"slices"
	"strings"
	"unicode"

	"regolith/render/markdown"
)

// Define returns the row of a table that explains a name of a bot's code, on the first of some pages that has one. That is
// a row whose first cell has the name as code. owner is the kind of value that it is a member of, such as "me" or "list",
// and is empty for a global name; a table's heading names it.
func (b *Book) Define(owner, name string, links []string) (Spot, bool) {
	for _, link := range links {
		start, err := b.Find(link)
		if err != nil {
			continue
		}
		for _, spot := range start.Page.rowsOf(name, start.Block) {
			heading := spot.Page.Blocks()[spot.Block].Rows[0][0].String()
			if isTableOf(heading, owner) {
				return spot, true
			}
		}
	}
	return Spot{}, false
}

// isTableOf reads headings such as "me. (helpers)" and "a list", which are those of members.
func isTableOf(heading, owner string) bool {
	if owner == "" {
		return !strings.Contains(heading, ".") && !strings.HasPrefix(heading, "a ")
	}
	return strings.HasPrefix(heading, owner+".") || heading == "a "+owner
}

// rowsOf returns the rows, from a block on, that have a name in their first cell.
func (p *Page) rowsOf(name string, from int) []Spot {
	var spots []Spot
	for i := from; i < len(p.Blocks()); i++ {
		for row, cells := range p.Blocks()[i].Rows {
			if slices.ContainsFunc(cells[0], func(span markdown.Span) bool { return span.Code && declares(span.Text, name) }) {
				spots = append(spots, Spot{Page: p, Place: markdown.Place{Block: i, Row: row}})
			}
		}
	}
	return spots
}

// declares reports whether a signature, such as "look(east, north)" or "a `Mod` b", is that of a name.
func declares(signature, name string) bool {
	rest, starts := strings.CutPrefix(signature, name)
	goesOn := strings.IndexFunc(rest, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }) == 0
	return name != "" && starts && !goesOn || strings.Contains(signature, "`"+name+"`")
}
