package code

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/words"
	"regolith/render/code/buffer"
	"regolith/render/ui"
)

type finderMode uint8

const (
	closed finderMode = iota
	finding
	replacing
	goingToLine
)

const barRow = 3.5 * ui.Unit

// finder is the bar above the text that finds, replaces, or goes to a line.
type finder struct {
	mode                       finderMode
	wanted, replacement, place string
	matchCase                  bool
	matches                    []buffer.Span
	stale                      bool
}

func (f *finder) searching() bool { return f.mode == finding || f.mode == replacing }

// fields returns the labels of the bar's fields.
func (f *finder) fields(e *Editor) (find, replace, line string) {
	return "Find in " + e.label, "Replace in " + e.label, "Line of " + e.label
}

func (f *finder) open(c *ui.Context, e *Editor, mode finderMode) {
	find, _, line := f.fields(e)
	f.mode = mode
	f.stale = true
	f.place = ""
	c.Focus(line)
	if f.searching() {
		c.Focus(find)
		if selected := e.text.Slice(e.text.Selection().Span()); selected != "" && len(selected) < 200 && !strings.Contains(selected, "\n") {
			f.wanted = selected
		}
	}
}

func (f *finder) close(c *ui.Context, e *Editor) {
	f.mode = closed
	c.Focus(e.label)
}

// show cuts the bar off the top of r, if it is open.
func (f *finder) show(c *ui.Context, e *Editor, r *ui.Rect) {
	if f.mode == closed {
		return
	}
	find, replace, line := f.fields(e)
	inBar := c.HasFocus(find) || c.HasFocus(replace) || c.HasFocus(line)
	if inBar && c.GlobalKey("Esc") {
		f.close(c, e)
		return
	}
	if inBar && !e.ReadOnly && c.Key("Ctrl+H") {
		f.open(c, e, replacing)
	} else if inBar && c.Key("Ctrl+F") {
		f.open(c, e, finding)
	}
	if f.mode == replacing && e.ReadOnly {
		f.mode = finding
	}

	height := barRow + ui.Unit
	if f.mode == replacing {
		height += barRow + ui.Unit/2
	}
	bar := r.CutTop(height)
	c.Block(bar)
	c.Fill(bar, ui.Surface)
	bar = bar.Inset(ui.Unit / 2)
	top := bar.CutTop(barRow)
	closer := top.CutRight(barRow)
	if f.mode == goingToLine {
		f.showGoTo(c, e, top)
	} else {
		f.showSearch(c, e, top, bar.CutBottom(barRow), inBar)
	}
	if c.IconButton(closer, ui.Button{Label: "Close the bar", Icon: ui.IconClose, Kind: ui.Quiet, KeyHint: "Esc"}) {
		f.close(c, e)
	}
}

func (f *finder) showGoTo(c *ui.Context, e *Editor, row ui.Rect) {
	_, _, label := f.fields(e)
	row.CutRight(ui.Unit / 2)
	edit := c.TextField(row, label, &f.place, "Go to a line, from 1 to "+words.Number(e.text.Lines()))
	lineText, columnText, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(f.place), ",", ""), ":")
	line, err := strconv.Atoi(lineText)
	column, _ := strconv.Atoi(columnText)
	switch {
	case err != nil && f.place != "":
		c.Stroke(row, ui.Radius, 1, ui.Bad)
	case err == nil && edit.Entered:
		e.GoTo(line, column)
		f.close(c, e)
	case err == nil && edit.Changed:
		e.Reveal(line)
	}
}

func (f *finder) showSearch(c *ui.Context, e *Editor, top, bottom ui.Rect, inBar bool) {
	findLabel, replaceLabel, _ := f.fields(e)
	buttons := top.CutRight(4 * barRow)
	count := top.CutRight(8 * ui.Unit)
	edit := c.TextField(top, findLabel, &f.wanted, "Find")
	entered := false
	if f.mode == replacing {
		entered = c.TextField(bottom.TakeLeft(top.W), replaceLabel, &f.replacement, "Replace with").Entered
	}
	button := func(b ui.Button) bool {
		b.Kind = ui.Quiet
		pressed := c.IconButton(buttons.CutLeft(barRow), b)
		// A click takes the keys from the field, and they would become the screen's shortcuts.
		if pressed && !c.HasFocus(b.Label) {
			c.Focus(findLabel)
		}
		return pressed
	}
	const iconCase = "L 2 18 7 6 12 18; L 4 14 10 14; O 18 14.5 3.5; L 21.5 11 21.5 18"
	if button(ui.Button{Label: "Match capitals", Icon: iconCase, On: f.matchCase}) {
		f.matchCase = !f.matchCase
		edit.Changed = true
	}
	f.stale = f.stale || edit.Changed
	f.search(e)

	selected := e.text.Selection().Span()
	if edit.Changed {
		f.visit(e, f.firstFrom(selected.From))
	}
	if button(ui.Button{Label: "Previous match", Icon: ui.IconUp, KeyHint: "Shift+Enter"}) || c.Key("Shift+F3") ||
		inBar && c.Key("Shift+Enter") {
		f.visit(e, f.firstFrom(selected.From)-1)
	}
	if button(ui.Button{Label: "Next match", Icon: ui.IconDown, KeyHint: "Enter"}) || c.Key("F3") || edit.Entered {
		f.visit(e, f.firstFrom(selected.To))
	}
	if f.mode == replacing {
		f.showReplace(c, e, bottom, entered)
	}
	if button(ui.Button{Label: "Replace too", Icon: ui.IconSwap, KeyHint: "Ctrl+H", On: f.mode == replacing, Disabled: e.ReadOnly}) {
		f.mode = finding + replacing - f.mode
	}
	f.showCount(c, e, count)
}

func (f *finder) showCount(c *ui.Context, e *Editor, r ui.Rect) {
	f.search(e)
	text, style := words.BriefCount(len(f.matches))+" found", ui.Small.Centre()
	if i, selected := f.selected(e); selected {
		text = words.BriefCount(i+1) + " of " + words.BriefCount(len(f.matches))
	} else if len(f.matches) == 0 {
		text = "None"
		style = style.In(ui.Bad)
	}
	if f.wanted != "" {
		c.Text(r, text, style)
	}
}

func (f *finder) showReplace(c *ui.Context, e *Editor, row ui.Rect, entered bool) {
	_, label, _ := f.fields(e)
	none := len(f.matches) == 0
	one := c.Button(row.Column(0, 2, ui.Unit/2), ui.Button{Label: "Replace", KeyHint: "Enter", Disabled: none})
	all := c.Button(row.Column(1, 2, ui.Unit/2), ui.Button{Label: "Replace all", Disabled: none})
	if (one || all) && !c.HasFocus("Replace") {
		c.Focus(label)
	}
	growth := len(f.replacement) - len(f.wanted)
	switch {
	case all && e.fits(c, growth*len(f.matches)):
		edits := make([]buffer.Edit, len(f.matches))
		for i, match := range f.matches {
			edits[i] = buffer.Edit{Span: match, Text: f.replacement}
		}
		e.text.Apply(buffer.Alone, edits...)
		c.Toast("Replaced in " + words.Count(len(edits), "place"))
	case (one || entered) && e.fits(c, growth):
		if i, selected := f.selected(e); selected {
			e.text.Put(buffer.Alone, buffer.Edit{Span: f.matches[i], Text: f.replacement})
			f.search(e)
		}
		f.visit(e, f.firstFrom(e.text.Caret()))
	}
}

func (f *finder) search(e *Editor) {
	if f.stale {
		f.stale = false
		f.matches = e.text.Find(f.wanted, f.matchCase)
	}
}

// firstFrom returns the index of the first match that starts at or after an offset, or the number of matches.
func (f *finder) firstFrom(offset int) int {
	i, _ := slices.BinarySearchFunc(f.matches, offset, func(match buffer.Span, at int) int { return cmp.Compare(match.From, at) })
	return i
}

// selected returns the index of the match that is selected, if one is.
func (f *finder) selected(e *Editor) (int, bool) {
	span := e.text.Selection().Span()
	i := f.firstFrom(span.From)
	return i, i < len(f.matches) && f.matches[i] == span
}

// visit selects a match, going round at either end.
func (f *finder) visit(e *Editor, i int) {
	if n := len(f.matches); n > 0 {
		e.jump(f.matches[(i+n)%n])
	}
}
