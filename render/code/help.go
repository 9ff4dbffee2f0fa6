package code

import (
	"cmp"
	"strings"
	"time"

	"regolith/render/code/buffer"
	"regolith/render/code/syntax"
	"regolith/render/ui"
)

const hoverDelay = 500 * time.Millisecond

// helper explains what is at the caret, or under the pointer.
type helper struct {
	asked bool // The explanation of the word at the caret is showing.

	mouse   ui.Point
	movedAt time.Duration
	hidden  bool // The user has done something since the pointer last moved.

	known        bool // The surroundings are those of the text as it is.
	caret        int
	surroundings surroundings
}

// surroundings is what the editor points out about the place of the caret.
type surroundings struct {
	brackets  []int  // The one at the caret, and its partner if it has one.
	signature string // Of the word at the caret, or else of the call that it is in.
}

func (h *helper) hide(c *ui.Context) {
	h.asked = false
	h.hidden = true
	h.mouse = c.Mouse()
}

func (h *helper) around(e *Editor) surroundings {
	text, caret := e.text, e.text.Caret()
	if h.known && h.caret == caret {
		return h.surroundings
	}
	var found surroundings
	for _, at := range []int{caret, caret - 1} {
		if at >= 0 && text.index.IsBracket(at) {
			found.brackets = []int{at}
			if partner, paired := text.index.Partner(at); paired {
				found.brackets = append(found.brackets, partner)
			}
			break
		}
	}
	entry, _ := explain(text, caret)
	if open, inside := text.index.Enclosing(caret); entry.Signature == "" && inside {
		// The name stands before the bracket of a call, or after it in a strategy.
		entry, _ = explain(text, open)
		if text.WordAt(open).Empty() {
			entry, _ = explain(text, open+1)
		}
	}
	found.signature = entry.Signature
	h.known = true
	h.caret = caret
	h.surroundings = found
	return found
}

// explain returns the language's help for the word that touches an offset.
func explain(text *source, offset int) (syntax.Entry, bool) {
	word := text.WordAt(offset)
	if word.Empty() || text.language.Help == nil || text.index.InProse(word.To) {
		return syntax.Entry{}, false
	}
	return text.language.Help(queryFor(text, word))
}

func (h *helper) canExplain(e *Editor) bool {
	_, found := explain(e.text, e.text.Caret())
	return found
}

// show explains the word or the problem that the pointer rests on, or the word at the caret if that was asked for.
func (h *helper) show(c *ui.Context, e *Editor, handle ui.Handle) {
	if c.Mouse() != h.mouse {
		h.mouse = c.Mouse()
		h.movedAt = c.Now()
		h.hidden = false
	}
	h.asked = h.asked && handle.Focused
	offset := e.text.Caret()
	if !h.asked {
		if !handle.Hover || handle.Held || h.hidden || c.Now()-h.movedAt < hoverDelay || e.popup.open {
			return
		}
		under, found := e.view.characterAt(h.mouse)
		if !found {
			return
		}
		offset = under
	}
	entry, found := explain(e.text, offset)
	heading := e.view.style.In(ColourOf(syntax.Call))
	title, body := cmp.Or(entry.Signature, entry.Name), entry.Help
	if problem, wrong := e.annotations.problemIn(buffer.Span{From: offset, To: offset}); wrong && !h.asked {
		heading = ui.Small.In(ui.Mix(ui.Bad, ui.White, 0.4))
		title = problem.Message
		body = problem.Hint
	} else if !found && h.asked {
		heading = ui.Small
		title = "There is no help for this."
	} else if !found || !h.asked && e.text.WordAt(offset).To == offset {
		return
	}
	beside := e.view.rectOf(e.text.WordAt(offset).From)
	c.Overlay(func() { showCard(c, beside, title, heading, strings.TrimSpace(body)) })
}

// showCard shows a title and a text in a box beside a place.
func showCard(c *ui.Context, beside ui.Rect, title string, heading ui.Style, body string) {
	style := ui.Small.In(ui.Ink)
	width := min(max(c.Measure(title, heading), c.Measure(body, style))+1, 44*ui.Unit)
	height := c.TextHeight(title, heading, width)
	if body != "" {
		height += ui.Unit/2 + c.TextHeight(body, style, width)
	}
	r := c.Beside(beside, width+2*ui.Unit, min(height+2*ui.Unit, c.Bounds().H/2), 0)
	c.Floating(r, ui.Raised)
	r = r.Inset(ui.Unit)
	c.Advice(&r, title, heading)
	r.CutTop(ui.Unit / 2)
	if body != "" {
		c.Advice(&r, body, style)
	}
}

// WordAtCaret returns the word that touches the caret. It is empty in a string or a comment.
func (e *Editor) WordAtCaret() syntax.Query {
	word := e.text.WordAt(e.text.Caret())
	if word.Empty() || e.text.index.InProse(word.To) {
		return syntax.Query{}
	}
	return queryFor(e.text, word)
}
