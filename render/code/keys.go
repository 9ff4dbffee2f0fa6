package code

import (
	"strings"
	"sync"

	"regolith/render/code/buffer"
	"regolith/render/ui"
)

// keymap says what each key does in an editor.
type keymap struct {
	motions  map[string]motion // With Shift, these select.
	commands map[string]command
	claim    ui.Claim
}

// motion returns where the caret goes.
type motion func(e *Editor) int

// command is something that a key or the menu does.
type command struct {
	name   string // In the menu; empty if it isn't there.
	keys   []string
	edits  bool
	do     func(c *ui.Context, e *Editor)
	stays  bool                 // It doesn't bring the caret into view.
	usable func(e *Editor) bool // Nil if it always is.
}

var keymaps sync.Map // By [2]bool{readOnly, mac}.

func keysFor(readOnly, mac bool) *keymap {
	if made, ok := keymaps.Load([2]bool{readOnly, mac}); ok {
		return made.(*keymap)
	}
	k := &keymap{motions: motions(mac), commands: map[string]command{}}
	k.claim = ui.Claim{Typing: !readOnly, Keys: []string{"Esc", "Menu", "Shift+F10"}}
	for key := range k.motions {
		plus := strings.LastIndex(key, "+") + 1
		k.claim.Keys = append(k.claim.Keys, key, key[:plus]+"Shift+"+key[plus:])
	}
	for _, command := range commands(mac) {
		if readOnly && command.edits {
			continue
		}
		for _, key := range command.keys {
			k.commands[key] = command
			k.claim.Keys = append(k.claim.Keys, key)
		}
	}
	if !readOnly {
		k.claim.Repeat = []string{"Enter", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"}
	}
	keymaps.Store([2]bool{readOnly, mac}, k)
	return k
}

func motions(mac bool) map[string]motion {
	first := func(*Editor) int { return 0 }
	last := func(e *Editor) int { return len(e.Text()) }
	home := func(e *Editor) int { return e.text.home() }
	end := func(e *Editor) int { return e.text.LineSpan(e.text.caretLine()).To }
	all := map[string]motion{
		"Left":      func(e *Editor) int { return e.text.Previous(e.text.Caret()) },
		"Right":     func(e *Editor) int { return e.text.Next(e.text.Caret()) },
		"Up":        func(e *Editor) int { return e.rowsDown(-1) },
		"Down":      func(e *Editor) int { return e.rowsDown(1) },
		"PageUp":    func(e *Editor) int { return e.rowsDown(-e.view.page()) },
		"PageDown":  func(e *Editor) int { return e.rowsDown(e.view.page()) },
		"Home":      home,
		"End":       end,
		"Ctrl+Home": first,
		"Ctrl+End":  last,

		wordKey(mac) + "Left":  func(e *Editor) int { return e.text.PreviousWord(e.text.Caret()) },
		wordKey(mac) + "Right": func(e *Editor) int { return e.text.NextWord(e.text.Caret()) },
	}
	if mac {
		all["Ctrl+Left"] = home
		all["Ctrl+Right"] = end
		all["Ctrl+Up"] = first
		all["Ctrl+Down"] = last
	}
	return all
}

// wordKey returns the modifier that makes a key work on words.
func wordKey(mac bool) string {
	if mac {
		return "Alt+"
	}
	return "Ctrl+"
}

// home returns the end of the indent, or from there the start of the line.
func (s *source) home() int {
	start := s.LineSpan(s.caretLine()).From
	if end := start + len(s.Indent(s.caretLine())); end != s.Caret() {
		return end
	}
	return start
}

// rowsDown returns the place so many rows below the caret. For a page, it scrolls as far.
func (e *Editor) rowsDown(rows int) int {
	if e.goal < 0 {
		_, e.goal = e.view.locate(e.text.Caret())
	}
	if rows < -1 || rows > 1 {
		e.view.scrollTo(e.view.left, e.view.down()+float64(rows)*e.view.rowHeight)
	}
	return e.view.below(e.text.Caret(), rows, e.goal)
}

func (e *Editor) useKey(c *ui.Context, h ui.Handle, in ui.Input) {
	e.busyAt = c.Now()
	e.helper.hide(c)
	if e.popup.useKey(e, in.Key) {
		return
	}
	keys := keysFor(e.ReadOnly, c.Mac)
	unshifted := strings.Replace(in.Key, "Shift+", "", 1)
	switch {
	case in.Rune != 0:
		if selected := e.text.Selection().Span(); e.fits(c, len(string(in.Rune))-(selected.To-selected.From)) {
			e.text.typeRune(in.Rune)
			e.showCaret()
			e.popup.afterTyping(e)
		}
	case keys.motions[unshifted] != nil:
		e.move(unshifted, keys.motions[unshifted], unshifted != in.Key)
	case in.Key == "Esc" && e.finder.mode != closed:
		e.finder.mode = closed
	case in.Key == "Esc":
		c.Blur()
	case in.Key == "Menu" || in.Key == "Shift+F10":
		c.OpenMenu(h, e.view.rectOf(e.text.Caret()).Intersect(e.view.area), 0)
	default:
		e.run(c, keys.commands[in.Key])
	}
}

func (e *Editor) move(key string, to motion, selecting bool) {
	selection := e.text.Selection()
	span := selection.Span()
	var caret int
	switch {
	case key == "Left" && !selecting && !span.Empty():
		caret = span.From
	case key == "Right" && !selecting && !span.Empty():
		caret = span.To
	default:
		caret = to(e)
	}
	if !selecting {
		selection.Anchor = caret
	}
	e.text.Select(selection.Anchor, caret)
	e.text.EndGroup()
	goal := e.goal
	e.showCaret()
	if key == "Up" || key == "Down" || key == "PageUp" || key == "PageDown" {
		e.goal = goal
	}
	e.popup = completion{}
}

func (e *Editor) run(c *ui.Context, command command) {
	popup := e.popup
	e.popup = completion{}
	command.do(c, e)
	if !command.stays {
		e.showCaret()
	}
	// Mending a slip within a word keeps its list open.
	if popup.open && command.keys[0] == "Backspace" && e.text.Caret() > popup.from {
		e.popup = popup
		e.popup.afterTyping(e)
	}
}

func (e *Editor) showCaret() {
	e.goal = -1
	e.view.wanted = &revelation{offset: e.text.Caret()}
}

// copySelection copies the selection, or with none the caret's line, and returns what it copied.
func (e *Editor) copySelection(c *ui.Context) buffer.Span {
	span := e.text.Selection().Span()
	if !span.Empty() {
		e.copiedLine = ""
		c.Copy(e.text.Slice(span))
		return span
	}
	line := e.text.caretLine()
	e.copiedLine = e.text.Line(line) + "\n"
	c.Copy(e.copiedLine)
	return e.text.wholeLines(line, line)
}

// paste puts the clipboard in place of the selection. A line that was copied whole goes above the caret's.
func (e *Editor) paste(c *ui.Context) {
	text, span := c.Paste(), e.text.Selection().Span()
	line := e.text.LineAt(span.From)
	start := e.text.LineSpan(line).From
	wholeLine := span.Empty() && strings.ReplaceAll(text, "\r", "") == e.copiedLine
	text = e.text.tidyPasted(text, wholeLine || span.From <= start+len(e.text.Indent(line)))
	switch {
	case text == "" || !e.fits(c, len(text)-(span.To-span.From)):
	case wholeLine:
		e.text.Apply(buffer.Alone, buffer.Insert(start, text))
	default:
		e.text.Put(buffer.Alone, buffer.Edit{Span: span, Text: text})
	}
}
