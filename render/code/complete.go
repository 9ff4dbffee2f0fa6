package code

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"regolith/render/code/buffer"
	"regolith/render/code/syntax"
	"regolith/render/ui"
)

const (
	lettersBeforeList = 2   // How much of a word is typed before the list opens by itself.
	linesSearched     = 200 // How far from the caret names are gathered.
	listRows          = 6
)

// completion is the list of names that could finish the word at the caret. Nothing in it is chosen until
// the user goes into it, so Enter and every other key do what they would without it.
type completion struct {
	open       bool
	asked      bool // By Ctrl+Space, rather than by typing.
	from       int  // Where the word starts.
	candidates []syntax.Entry
	entries    []syntax.Entry // The candidates that match.
	chosen     int            // Below 0 for none.
	first      int            // The first entry that shows.
}

func (p *completion) ask(e *Editor) {
	p.asked = true
	p.afterTyping(e)
	p.chosen = 0
}

// afterTyping opens, narrows or closes the list.
func (p *completion) afterTyping(e *Editor) {
	caret := e.text.Caret()
	word := e.text.WordAt(caret)
	query := queryFor(e.text, buffer.Span{From: word.From, To: caret})
	if p.open && p.from != word.From {
		*p = completion{}
	}
	begun := utf8.RuneCountInString(query.Word) >= lettersBeforeList || query.Dotted || p.open
	if e.text.index.InProse(caret) || !p.asked && (!begun || word.To > caret) {
		*p = completion{}
		return
	}
	if p.candidates == nil || p.from != word.From {
		p.from = word.From
		p.candidates = candidates(e.text, query)
	}
	p.entries = matching(p.candidates, query.Word, p.asked)
	p.chosen = -1
	p.first = 0
	finished := slices.ContainsFunc(p.entries, func(entry syntax.Entry) bool { return entry.Name == query.Word })
	p.open = len(p.entries) > 0 && (p.asked || !finished)
	if !p.open {
		*p = completion{}
	}
}

func queryFor(text *source, word buffer.Span) syntax.Query {
	query := syntax.Query{Word: text.Slice(word), Text: text.Text(), Offset: word.From}
	if strings.HasSuffix(text.Text()[:word.From], ".") {
		query.Owner = text.Slice(text.WordAt(word.From - 1))
		// The dot of a number is no dot.
		query.Dotted = query.Owner == "" || query.Owner[0] > '9'
	}
	return query
}

// candidates returns what the language offers for a word, then the names nearby, then the language's own words.
func candidates(text *source, query syntax.Query) []syntax.Entry {
	var entries []syntax.Entry
	if text.language.Complete != nil {
		entries = slices.Clone(text.language.Complete(query))
	}
	if query.Dotted {
		return entries
	}
	known := map[string]bool{}
	for _, entry := range entries {
		known[entry.Name] = true
	}
	add := func(name string) {
		if !known[name] {
			known[name] = true
			entries = append(entries, syntax.Entry{Name: name})
		}
	}
	for word := range text.language.Words {
		add(word)
	}
	here := text.LineAt(query.Offset)
	for line := max(here-linesSearched, 0); line < min(here+linesSearched, text.Lines()); line++ {
		start := text.LineSpan(line).From
		for _, token := range text.index.Tokens(line) {
			word := text.Line(line)[token.From:token.To]
			isName := token.Kind != syntax.String && token.Kind != syntax.Comment && token.Kind != syntax.Bracket && word[0] > '9'
			if isName && start+token.From != query.Offset && !strings.HasSuffix(text.Line(line)[:token.From], ".") {
				add(word)
			}
		}
	}
	return entries
}

// matching returns the entries that start with a word, whatever its case, the closest first.
// With anywhere, those that only hold it follow.
func matching(entries []syntax.Entry, word string, anywhere bool) []syntax.Entry {
	const none = 3
	lower := strings.ToLower(word)
	rank := func(entry syntax.Entry) int {
		at := strings.Index(strings.ToLower(entry.Name), lower)
		switch {
		case strings.HasPrefix(entry.Name, word):
			return 0
		case at == 0:
			return 1
		case at > 0 && anywhere:
			return 2
		}
		return none
	}
	matches := slices.DeleteFunc(slices.Clone(entries), func(entry syntax.Entry) bool { return rank(entry) == none })
	slices.SortFunc(matches, func(a, b syntax.Entry) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name)) })
	return matches
}

// useKey reports whether the list had a use for a key.
func (p *completion) useKey(e *Editor, key string) bool {
	switch {
	case !p.open:
		return false
	case key == "Esc":
		*p = completion{}
	case key == "Tab" || key == "Enter" && p.chosen >= 0:
		p.accept(e, max(p.chosen, 0))
	case key == "Down":
		p.chosen = min(p.chosen+1, len(p.entries)-1)
	case key == "Up" && p.chosen >= 0:
		p.chosen--
	default:
		return false
	}
	p.first = max(clamp(p.first, p.chosen-listRows+1, p.chosen), 0)
	return true
}

func (p *completion) accept(e *Editor, i int) {
	e.text.Put(buffer.Alone, buffer.Replace(p.from, e.text.WordAt(e.text.Caret()).To, p.entries[i].Name))
	e.showCaret()
	*p = completion{}
}

func (p *completion) show(c *ui.Context, e *Editor, h ui.Handle) {
	if !p.open {
		return
	}
	c.Overlay(func() {
		if !p.open || e.ReadOnly {
			*p = completion{}
			return
		}
		const width, pad = 40 * ui.Unit, ui.Unit / 2
		rowHeight := e.view.rowHeight + pad
		rows := min(len(p.entries), listRows)
		described := p.entries[max(p.chosen, 0)]
		helpHeight := 0.0
		if described.Help != "" {
			helpHeight = min(c.TextHeight(described.Help, ui.Small, width-2*ui.Unit), 4*ui.Small.LineHeight()) + ui.Unit
		}
		word := e.view.rectOf(p.from)
		word.X = clamp(word.X-ui.Unit, e.view.gutter.X, e.view.area.Right()-width)
		box := c.Beside(word, width, float64(rows)*rowHeight+2*pad+helpHeight, 0)
		// A press here has just taken the focus from the editor.
		touch := c.Area(box, "Completions")
		inner := box.Inset(pad)
		under := int((c.Mouse().Y - inner.Y) / rowHeight)
		p.first = clamp(p.first-touch.Notches, 0, len(p.entries)-rows)
		switch {
		case touch.Pressed:
			c.Focus(e.label)
			if under < rows {
				p.accept(e, p.first+under)
			}
		case !h.Focused || word.Intersect(e.view.area.Pad(-width, 0)).Empty():
			*p = completion{}
		default:
			c.Floating(box, ui.Raised)
			for i := range rows {
				p.paintEntry(c, e, inner.CutTop(rowHeight), p.first+i, touch.Hover && i == under)
			}
			if help := inner.Inset(pad); helpHeight > 0 {
				c.Fill(ui.Rect{X: box.X, Y: inner.Y + 1, W: box.W, H: 1}, ui.Border)
				help.Y += 2
				c.Paragraph(&help, described.Help, ui.Small)
			}
		}
	})
}

func (p *completion) paintEntry(c *ui.Context, e *Editor, row ui.Rect, i int, hovered bool) {
	entry := p.entries[i]
	c.Describe("completion", entry.Name, entry.Signature, row)
	if i == p.chosen {
		c.Round(row, 3, selection)
	} else if hovered {
		c.Round(row, 3, ui.Fade(ui.White, 0.06))
	}
	row = row.Pad(ui.Unit/2, 0)
	switch more := len(p.entries) - i - 1; {
	case i == max(p.chosen, 0):
		c.KeyCap(row.TakeRight(c.KeyCapWidth("Tab")), "Tab")
	case more > 0 && i == p.first+listRows-1:
		c.Icon(row.TakeRight(ui.IconSize), ui.IconDown, ui.Muted)
	}
	style := e.view.style
	c.Text(row.CutLeft(c.Measure(entry.Name, style)), entry.Name, style)
	if _, arguments, found := strings.Cut(entry.Signature, entry.Name); found && arguments != "" {
		c.Text(row, arguments, style.In(ui.Muted))
	}
}
