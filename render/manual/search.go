package manual

import (
	"cmp"
	"slices"
	"strings"

	"regolith/engine/words"
	"regolith/render/markdown"
)

const (
	mostHits = 40
	// mostInSection keeps one long table from filling the list.
	mostInSection = 2
	excerptBytes  = 190
)

// Results is what a search found, best first.
type Results struct {
	Hits []Hit
	// Terms is what was looked for. Corrected tells that one of them stands for a word that the manual lacks.
	Terms     Terms
	Corrected bool
}

// Hit is a passage that was found.
type Hit struct {
	Spot
	Excerpt string
}

// passage is a paragraph, a heading, some code or a row of a table.
type passage struct {
	spot Spot
	// text is what a hit shows, which for a heading is what follows it.
	text string
	// stems are its own. lead has those of the words that it is about, and context those of the headings over it.
	stems, lead, context []string
	// weight is more for a heading, and for an earlier page, since that is where a beginner should look.
	weight float64
}

func (b *Book) passages() []passage {
	var all []passage
	for number, page := range b.Pages[1:] {
		early := 1 - 0.5*float64(number)/float64(len(b.Pages))
		for i, block := range page.Blocks() {
			for row, text := range block.Passages() {
				spot := Spot{Page: page, Place: markdown.Place{Block: i, Row: row}}
				p := passage{
					spot:    spot,
					text:    text,
					stems:   stemsOf(text),
					context: stemsOf(page.Title + " " + spot.Section().Text.String()),
					weight:  early,
				}
				switch {
				case block.Kind == markdown.Heading:
					p.lead = stemsOf(strings.Join(tellingWords(text), " "))
					p.text = opening(page.Blocks()[i:])
					p.weight *= 1.3
				case block.Kind == markdown.Table:
					p.lead = stemsOf(block.Rows[row][0].String())
					p.context = append(p.context, stemsOf(block.Passages()[0])...)
				case block.Kind != markdown.Paragraph:
					p.weight *= 0.6
				case len(block.Text) > 0 && block.Text[0].Stressed:
					p.lead = stemsOf(block.Text[0].Text)
				}
				if block.Kind != markdown.Table || row > 0 {
					all = append(all, p)
				}
			}
		}
	}
	return all
}

// opening returns the first words under a heading.
func opening(blocks []markdown.Block) string {
	text := ""
	for _, block := range blocks[1:] {
		if len(text) > excerptBytes || text != "" && block.Kind != markdown.Paragraph {
			break
		}
		if block.Kind == markdown.Paragraph || block.Kind == markdown.Table {
			text += strings.Join(block.Passages(), " · ") + " "
		}
	}
	return text
}

// Search returns the passages that have all the words of a query, or failing that the most of them.
func (b *Book) Search(query string) Results {
	var results Results
	for _, word := range tellingWords(query) {
		term := b.termFor(word)
		results.Terms = append(results.Terms, term)
		results.Corrected = results.Corrected || term.word != word
	}
	type scored struct {
		*passage
		score float64
	}
	var found []scored
	mostMet, index := 1, b.index()
	for i := range index {
		score, met := index[i].score(results.Terms)
		if met > mostMet {
			mostMet = met
			found = nil
		}
		if met == mostMet {
			found = append(found, scored{passage: &index[i], score: score})
		}
	}
	slices.SortStableFunc(found, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	shown, inSection := map[string]bool{}, map[string]int{}
	for _, p := range found {
		section := p.spot.Page.Name + "#" + p.spot.Section().Anchor
		if len(results.Hits) < mostHits && inSection[section] < mostInSection && !shown[section+p.text] {
			inSection[section]++
			shown[section+p.text] = true
			results.Hits = append(results.Hits, Hit{Spot: p.spot, Excerpt: excerpt(p.text, results.Terms)})
		}
	}
	return results
}

// score also returns how many of the terms are in the passage or over it, and 0 if none is in it.
func (p *passage) score(terms Terms) (score float64, met int) {
	own := false
	for _, term := range terms {
		in, over := term.isAmong(p.stems), term.isAmong(p.context)
		own = own || in
		if in || over {
			met++
		}
		if in {
			score++
		}
		if over {
			score += 0.5
		}
		// A lead that says little else is about this very term.
		if term.isAmong(p.lead) {
			score += 3 / float64(len(p.lead))
		}
	}
	if !own {
		return 0, 0
	}
	return score * p.weight, met
}

// termFor takes a word that the manual lacks for the start of another, or else for a slip.
func (b *Book) termFor(word string) term {
	exact := term{word: word, stem: stem(word)}
	for _, t := range []term{exact, {word: word, stem: exact.stem, unfinished: true}} {
		if slices.ContainsFunc(b.index(), func(p passage) bool { return t.isAmong(p.stems) }) {
			return t
		}
	}
	if near, found := words.Suggest(word, b.vocabulary()); found {
		return term{word: near, stem: stem(near)}
	}
	return exact
}

// distinctWords returns each word of the manual once, in the order of the pages.
func (b *Book) distinctWords() []string {
	var all []string
	seen := map[string]bool{}
	for _, p := range b.index() {
		for _, word := range wordsOf(p.text) {
			if !seen[word] {
				seen[word] = true
				all = append(all, word)
			}
		}
	}
	return all
}

// excerpt returns a few words of a text on one line, from a little before the first term in it.
func excerpt(text string, terms Terms) string {
	const lead = 50
	text = strings.Join(strings.Fields(text), " ")
	if found := terms.In(text); len(found) > 0 && found[0][1] > excerptBytes-lead && len(text) > excerptBytes {
		start := strings.LastIndexByte(text[:max(found[0][0]-lead, 0)], ' ') + 1
		text = "… " + text[start:]
	}
	if len(text) > excerptBytes {
		text = text[:strings.LastIndexByte(text[:excerptBytes], ' ')+1] + "…"
	}
	return text
}
