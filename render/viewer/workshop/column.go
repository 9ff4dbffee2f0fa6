package workshop

import (
	"cmp"
	"math"

	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/render/viewer"
)

const (
	usualShare = 0.44
	// A lesson's lines are short, and its briefing needs room.
	lessonShare, lessonWidth = 0.33, 54 * ui.Unit
	// The column is never narrower than narrowest, nor leaves less than leastBoard. Unless the user drags it, it is at most usualWidest.
	narrowest, usualWidest, leastBoard = 42 * ui.Unit, 90 * ui.Unit, 40 * ui.Unit
)

// ShowBeside implements viewer.CodePane.
func (w *Workshop) ShowBeside(c *ui.Context, r *ui.Rect) {
	if !w.shown() {
		return
	}
	all := *r
	usual := min(usualShare*all.W, usualWidest)
	if w.options.Lesson != nil {
		usual = min(usual, max(lessonShare*all.W, lessonWidth))
	}
	width := cmp.Or(w.layout.Share*all.W, usual)
	column := r.CutLeft(math.Round(max(min(width, all.W-leastBoard), narrowest)))
	c.Fill(column, ui.Surface)
	w.showDivider(c, column.CutRight(0.75*ui.Unit), all)

	s := w.current()
	w.showHeader(c, column.CutTop(ui.Control+1.5*ui.Unit).Pad(ui.Unit, 0.75*ui.Unit))
	if !s.hasCode() {
		column = column.Inset(2 * ui.Unit)
		c.Paragraph(&column, noCode(s), ui.Body.In(ui.Muted))
		return
	}
	if b, found := w.banner(c, s); found {
		b.show(c, &column, w.host)
	}
	if !s.hasText() {
		w.drawer.show(c, column, &w.debugger, s)
		return
	}
	w.drawer.show(c, column.CutBottom(w.drawer.height(all.H, &w.debugger)), &w.debugger, s)
	column.CutLeft(0.75 * ui.Unit)
	w.showEditor(c, column, s)
}

// showDivider lets the user drag the column's edge, or move it with the arrows.
func (w *Workshop) showDivider(c *ui.Context, edge, all ui.Rect) {
	touch := c.Area(edge, "Divider")
	colour := ui.Border
	if touch.Hover || touch.Held {
		c.SetCursor(ui.ResizeCursor)
		colour = ui.Accent
	}
	c.Fill(ui.Rect{X: edge.Right() - 1, Y: edge.Y, W: 1, H: edge.H}, colour)
	c.Round(edge.Centred(2, 4*ui.Unit), 1, ui.Mix(colour, ui.Muted, 0.4))
	if touch.Dragging {
		w.resize(c.Mouse().X+edge.W/2-all.X, all.W)
	}
	if c.Key("Ctrl+Alt+Right") {
		w.resize(edge.Right()-all.X+5*ui.Unit, all.W)
	}
	if c.Key("Ctrl+Alt+Left") {
		w.resize(edge.Right()-all.X-5*ui.Unit, all.W)
	}
}

func (w *Workshop) resize(width, room float64) {
	w.layout.Share = max(min(width, room-leastBoard), narrowest) / room
}

func (w *Workshop) showHeader(c *ui.Context, row ui.Rect) {
	s, commands := w.current(), w.ownCommands()
	if w.options.Lesson != nil {
		showLessonHeader(c, row, w)
		return
	}
	shut := viewer.Command{Label: "Hide the code", Icon: ui.IconClose, Key: "F2", Do: w.toggle}
	w.host.ShowIcon(c, row.TakeRight(ui.Control), shut, ui.Quiet)
	if s.editable() {
		w.host.ShowButton(c, row.TakeRight(c.ButtonWidth(commands.run.Button(ui.Primary))), commands.run, ui.Primary)
		// What is left of the row must hold three more buttons and a name.
		if width := c.ButtonWidth(commands.compare.Button(ui.Plain)); row.W-width > 3*ui.Control+13*ui.Unit {
			w.host.ShowButton(c, row.TakeRight(width), commands.compare, ui.Plain)
		} else {
			w.host.ShowIcon(c, row.CutRight(ui.Control), commands.compare, ui.Quiet)
		}
		w.host.ShowIcon(c, row.CutRight(ui.Control), commands.history, ui.Quiet)
	}
	if s.hasText() {
		w.host.ShowIcon(c, row.CutRight(ui.Control), commands.profile, ui.Quiet)
	}
	if other := w.sheets[len(w.sheets)-1-w.seat]; other != s && other.hasCode() {
		swap := viewer.Command{Label: "The other team's code", Icon: ui.IconSwap, Do: func() { w.seat = len(w.sheets) - 1 - w.seat }}
		w.host.ShowIcon(c, row.TakeLeft(ui.Control), swap, ui.Quiet)
	} else {
		row.CutLeft(ui.Unit / 2)
	}
	showName(c, row, words.Printable(words.Base(cmp.Or(s.path, s.bot))), s)
}

// showName shows what the code is called, and whether it has changed.
func showName(c *ui.Context, row ui.Rect, name string, s *sheet) {
	c.Text(row.TakeLeft(min(c.Measure(name, ui.Strong), row.W-2.5*ui.Unit)), name, ui.Strong)
	if s.unsaved() {
		mark := row.CutLeft(2 * ui.Unit)
		c.Dot(mark.Middle(), 3.5, ui.Accent)
		c.Tip(mark, "Changed since it was last run", "")
		c.Note("unsaved", s.path)
	}
}

// noCode says why a sheet has nothing to show.
func noCode(s *sheet) string {
	switch {
	case s.failure != nil:
		return words.Printable(s.failure.Error())
	case s.played.Hash != "":
		return "This replay doesn't hold the code of " + words.Name(s.bot) + ", and it is none of your own versions."
	}
	return words.Name(s.bot) + " is built into the game, and has no code to show."
}

func (w *Workshop) showEditor(c *ui.Context, r ui.Rect, s *sheet) {
	editor := s.shownEditor()
	marks := marking{
		editor: editor, decision: w.debugger.decision(), step: w.debugger.step, playing: w.host.Head.Playing, profile: w.profiler.profile(),
	}
	// The lines of an answer about an earlier text would be the wrong ones; the marks that are there move with the edits.
	current := marks.decision == nil || marks.profile != nil || w.debugger.stepped.source.Text == editor.Text()
	if marks != w.marked && current {
		w.marked = marks
		marks.apply(c.HasFocus(editorLabel))
	}
	editor.Look = w.layout.Look
	editor.Status = w.status(s)
	editor.NumberTip = ""
	if w.debugger.tracing() {
		editor.NumberTip = "Go to the next turn in which this line ran; with Shift, to the previous"
	}
	events := editor.Show(c, r)
	w.layout.Look = editor.Look
	if events.Changed {
		s.document.Edit(editor.Text())
	}
	if events.Number > 0 && w.debugger.tracing() {
		w.debugger.find(events.Number, events.Previous)
	}
}
