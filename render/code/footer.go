package code

import (
	"fmt"

	"regolith/engine/words"
	"regolith/render/code/buffer"
	"regolith/render/ui"
)

const (
	statusHeight  = 3 * ui.Unit
	problemMargin = 0.75 * ui.Unit
	problemIndent = 3.5 * ui.Unit
)

// shownProblem returns the problem in the caret's line, or else the first, with its message as the footer gives it.
func (e *Editor) shownProblem() (placedProblem, string) {
	problem, here := e.annotations.problemIn(e.text.LineSpan(e.text.caretLine()))
	if !here {
		problem = e.annotations.problems[0]
	}
	message := problem.Message
	if problem.Line > 0 {
		message = fmt.Sprintf("Line %s: %s", words.Number(e.text.LineAt(problem.span.From)+1), message)
	}
	if others := len(e.annotations.problems) - 1; others > 0 {
		message += fmt.Sprintf(" (and %s more)", words.Number(others))
	}
	return problem, message
}

// footerHeight returns the room that is needed under the text, for a problem and for the status line.
func (e *Editor) footerHeight(c *ui.Context, r ui.Rect) float64 {
	height := 0.0
	if len(e.annotations.problems) > 0 {
		problem, message := e.shownProblem()
		width := r.W - problemIndent - ui.Unit
		height = c.TextHeight(message, ui.Small, width) + 2*problemMargin
		if problem.Hint != "" {
			height += c.TextHeight(problem.Hint, ui.Small, width)
		}
		height = min(height, r.H/3)
	}
	if !e.ReadOnly || e.Status != nil {
		height += statusHeight
	}
	return height
}

func (e *Editor) showFooter(c *ui.Context, r ui.Rect) {
	if !e.ReadOnly || e.Status != nil {
		e.showStatus(c, r.CutBottom(statusHeight))
	}
	if len(e.annotations.problems) == 0 {
		return
	}
	problem, message := e.shownProblem()
	h := c.Widget(r, "Problem in "+e.label)
	if h.Activated {
		if problem.span.From == e.text.Caret() {
			problem = e.annotations.problemAfter(e.text.Caret())
		}
		e.visit(problem)
		c.Focus(e.label)
	}
	c.Fill(r, ui.Mix(ui.Surface, ui.Bad, 0.14))
	c.FocusRing(r, h)
	c.KeepClear(r)
	r = r.Pad(0, problemMargin)
	side := r.CutLeft(problemIndent)
	c.Icon(side.CutTop(ui.Small.LineHeight()), ui.IconWarning, ui.Bad)
	r.CutRight(ui.Unit)
	c.Advice(&r, message, ui.Small.In(ui.Ink))
	if problem.Hint != "" {
		c.Advice(&r, problem.Hint, ui.Small)
	}
}

// visit puts the caret at a problem, if that has a place.
func (e *Editor) visit(problem placedProblem) {
	if problem.Line > 0 {
		e.jump(buffer.Span{From: problem.span.From, To: problem.span.From})
	}
}

func (e *Editor) showStatus(c *ui.Context, r ui.Rect) {
	c.Fill(r, ui.Surface)
	r = r.Pad(ui.Unit, 0)
	line, column := e.Caret()
	place := fmt.Sprintf("Line %s, column %s", words.Number(line), words.Number(column))
	style := ui.Small.Sized(11)
	link := r.TakeRight(c.Measure(place, style) + 1)
	touch := c.Area(link, "Go to a line of "+e.label)
	if touch.Hover {
		style = style.In(ui.Ink)
		c.SetCursor(ui.HandCursor)
		c.Tip(link, "Go to a line", "Ctrl+G")
	}
	if touch.Clicked {
		e.finder.open(c, e, goingToLine)
	}
	c.Text(link, place, style)

	focused := c.HasFocus(e.label)
	switch {
	case focused && e.helper.around(e).signature != "":
		c.Text(r, e.helper.around(e).signature, ui.Mono.Sized(11).In(ui.Muted))
	case e.Status != nil:
		e.Status(c, r)
	case focused:
		c.Text(r, "Esc leaves the editor", ui.Small.Sized(11).In(ui.Fade(ui.Muted, 0.7)))
	}
}
