// Package code is the editor for bots: a widget on a text buffer, the file that it edits, and a view of
// the differences between two texts. It knows no arena; package syntax describes a language to it.
//
// In its exported names, lines and columns count from 1, and columns count runes, as in error messages.
package code

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"regolith/engine/files"
	"regolith/render/code/buffer"
	"regolith/render/code/syntax"
	"regolith/render/ui"
)

// Editor shows a text and lets the user change it. Keep it from frame to frame.
type Editor struct {
	ReadOnly bool
	Look     Look
	// NumberTip, if set, makes the numbers of the lines clickable, and says what a click does.
	NumberTip string
	// Status, if set, fills the left of the line under the text.
	Status func(c *ui.Context, row ui.Rect)

	label       string
	text        *source
	view        view
	annotations annotations
	finder      finder
	popup       completion
	helper      helper
	drag        drag

	goal       int           // The column that moving up and down aims for, or -1.
	busyAt     time.Duration // When the user last did something here.
	copiedLine string        // What was copied last, if that was a whole line for want of a selection.
	wantsFocus bool
	events     Events
}

// Look is what the user has chosen of an editor's appearance. It can be kept in the preferences.
type Look struct {
	Size      float64 `json:"size,omitempty"` // Of the text; 0 for the usual.
	Unwrapped bool    `json:"unwrapped,omitempty"`
}

const usualSize, leastSize, mostSize = 12, 9, 28

func (l Look) size() float64 { return clamp(cmp.Or(l.Size, usualSize), leastSize, mostSize) }

// Events is what the user did in a frame.
type Events struct {
	Changed  bool // The text was edited.
	Number   int  // The line whose number was clicked, or 0.
	Previous bool // That was with Shift or the right button.
}

// New returns an editor of a text whose lines end in "\n". Editors on one screen need different labels.
func New(label string, language syntax.Language, text string) *Editor {
	e := &Editor{label: label, text: newSource(language, text), goal: -1}
	e.view.text = e.text
	e.text.OnChange = func(edits []buffer.Edit) {
		e.text.index.Forget(e.text.LineAt(edits[0].From))
		e.view.follow(edits)
		e.annotations.follow(edits)
		e.finder.stale = true
		e.helper.known = false
		e.events.Changed = true
	}
	return e
}

// Text returns the text. It costs nothing.
func (e *Editor) Text() string { return e.text.Text() }

// SetText replaces the text, as one step that can be undone. The caret and the view stay with the lines that remain.
// It isn't reported as a change.
func (e *Editor) SetText(text string) {
	if text == e.Text() {
		return
	}
	var edits []buffer.Edit
	for _, edit := range udiff.Lines(e.Text(), text) {
		edits = append(edits, buffer.Replace(edit.Start, edit.End, edit.New))
	}
	events := e.events
	e.text.Apply(buffer.Alone, edits...)
	e.events = events
	e.popup = completion{}
}

// SetProblems replaces the problems that are underlined. Their places are those of the text as it is now.
func (e *Editor) SetProblems(problems []Problem) { e.annotations.setProblems(e.text, problems) }

// SetMarks replaces the marks, which are given by line. They then move with their lines.
func (e *Editor) SetMarks(marks map[int]Mark) {
	e.annotations.setMarks(e.text, marks)
	e.view.stale = true
}

// Caret returns the place of the caret.
func (e *Editor) Caret() (line, column int) { return e.text.placeOf(e.text.Caret()) }

// Reveal scrolls a line into view, and leaves the caret where it is.
func (e *Editor) Reveal(line int) {
	e.view.wanted = &revelation{offset: e.text.offsetOf(line, 1), centred: true}
}

// GoTo puts the caret at a place, or the nearest that exists, and shows it. With a column of 0, it goes after the indent.
func (e *Editor) GoTo(line, column int) {
	offset := e.text.offsetOf(line, column)
	if column <= 0 {
		offset += len(e.text.Indent(e.text.LineAt(offset)))
	}
	e.jump(buffer.Span{From: offset, To: offset})
}

// Focus gives the editor the keyboard, when it is next shown.
func (e *Editor) Focus() { e.wantsFocus = true }

// jump selects a span that may be far away, and shows it.
func (e *Editor) jump(span buffer.Span) {
	e.text.Select(span.From, span.To)
	e.view.wanted = &revelation{offset: span.From, centred: true}
	e.goal = -1
	e.popup = completion{}
}

// Show runs the editor for a frame. In the outline it is an "editor" whose value is the text.
func (e *Editor) Show(c *ui.Context, r ui.Rect) Events {
	if e.wantsFocus {
		e.wantsFocus = false
		c.Focus(e.label)
	}
	c.Fill(r, ui.Backdrop)
	c.Clip(r, func() {
		e.finder.show(c, e, &r)
		footer := r.CutBottom(e.footerHeight(c, r))
		e.showText(c, r)
		e.showFooter(c, footer)
	})
	if c.Outlining {
		line, column := e.Caret()
		c.Note(e.label+" caret", fmt.Sprintf("%d:%d", line, column))
		c.Note(e.label+" selection", e.text.Slice(e.text.Selection().Span()))
	}
	events := e.events
	e.events = Events{}
	return events
}

func (e *Editor) showText(c *ui.Context, r ui.Rect) {
	h := c.Custom(r, "editor", e.label, e.Text(), keysFor(e.ReadOnly, c.Mac).claim)
	e.arrange(c, r)
	e.drag.use(c, e, h)
	if in, pressed := c.Claimed(h); pressed {
		e.useKey(c, h, in)
	}
	e.showMenu(c, h)
	e.arrange(c, r)
	e.view.settle()
	e.showBars(c, r, h)
	painter{Editor: e, c: c, focused: h.Focused}.paint()
	e.popup.show(c, e, h)
	e.helper.show(c, e, h)
	c.FocusRing(r, h)
}

// arrange brings the view up to date with the text and the room.
func (e *Editor) arrange(c *ui.Context, r ui.Rect) {
	digits := max(len(strconv.Itoa(e.text.Lines())), e.annotations.digits, 2)
	r.CutTop(ui.Unit / 2)
	if e.Look.Unwrapped {
		r.CutBottom(ui.BarWidth)
	}
	// A message that comes up under the text must not cover the line that is being typed.
	if v := &e.view; r.H < v.area.H && v.wanted == nil && !v.stale && v.area.Contains(v.rectOf(e.text.Caret()).Middle()) {
		v.wanted = &revelation{offset: e.text.Caret()}
	}
	e.view.measure(c, r, e.Look, digits)
	e.view.update(e.annotations.marks)
}

func (e *Editor) showBars(c *ui.Context, r ui.Rect, h ui.Handle) {
	v := &e.view
	left, down := v.left, v.down()
	across, hidden := v.hidden()
	upright := r.CutRight(ui.BarWidth).Pad(0, 2)
	upright.W -= 2
	pressed := hidden > 0 && c.ScrollBar(upright, &down, hidden).Pressed
	r.CutLeft(v.gutter.W)
	level := r.CutBottom(ui.BarWidth)
	level.H -= 2
	if across > 0 && c.ScrollBar(level, &left, across).Pressed || pressed {
		c.Focus(e.label)
	}
	if c.Shift() && h.WheelX == 0 {
		h.Wheel, h.WheelX = 0, h.Wheel
	}
	v.scrollTo(left-h.WheelX*ui.WheelStep, down-h.Wheel*ui.WheelStep)
	for _, problem := range e.annotations.problems {
		if row, _ := v.locate(problem.span.From); hidden > 0 && problem.Line > 0 {
			y := upright.Y + upright.H*float64(row)/float64(v.rows())
			c.Fill(ui.Rect{X: upright.X + 2, Y: y, W: upright.W - 2, H: 2}, ui.Bad)
		}
	}
}

// fits reports whether the text may grow by so many bytes, and tells the user if not.
func (e *Editor) fits(c *ui.Context, growth int) bool {
	if growth <= 0 || len(e.Text())+growth <= files.MaxBotBytes {
		return true
	}
	c.Fail(fmt.Errorf("that would make the text too large: the limit is %s", files.Size(files.MaxBotBytes)))
	return false
}
