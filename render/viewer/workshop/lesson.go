package workshop

import (
	"regolith/render/ui"
	"regolith/render/viewer"
)

// Pupil is a lesson's hold on the code of the first bot.
type Pupil struct{ workshop *Workshop }

// Pupil returns the hold. It does nothing while that bot is no file of the user's.
func (w *Workshop) Pupil() Pupil { return Pupil{workshop: w} }

func (p Pupil) sheet() (*sheet, bool) {
	if sheets := p.workshop.sheets; len(sheets) > 0 && sheets[0].editable() {
		return sheets[0], true
	}
	return nil, false
}

// Unrun reports whether the code has changed since it was last run.
func (p Pupil) Unrun() bool {
	s, editable := p.sheet()
	return editable && s.unsaved()
}

// Run saves the code and plays it.
func (p Pupil) Run() {
	if _, editable := p.sheet(); editable {
		p.workshop.seat = 0
		p.workshop.run()
	}
}

// Replace puts other code in the editor. Undo takes that back, and History keeps what was there.
func (p Pupil) Replace(text string) {
	if s, editable := p.sheet(); editable {
		p.workshop.seat = 0
		s.keepTyped(p.workshop.host.Session.Versions())
		s.replace(text)
		s.editor.Focus()
	}
}

func showLessonHeader(c *ui.Context, row ui.Rect, w *Workshop) {
	if w.seat != 0 {
		back := viewer.Command{Label: "Back to your code", Icon: ui.IconSwap, Do: func() { w.seat = 0 }}
		w.host.ShowButton(c, row.TakeRight(c.ButtonWidth(back.Button(ui.Plain))), back, ui.Plain)
		c.Text(row.Pad(ui.Unit/2, 0), "The rival's code", ui.Strong)
		return
	}
	commands := w.ownCommands()
	w.host.ShowButton(c, row.TakeRight(c.ButtonWidth(commands.run.Button(ui.Primary))+2*ui.Unit), commands.run, ui.Primary)
	for _, command := range append([]viewer.Command{commands.history}, w.options.Lesson()...) {
		w.host.ShowIcon(c, row.CutRight(ui.Control), command, ui.Quiet)
	}
	row.CutLeft(ui.Unit / 2)
	showName(c, row, "Your code", w.current())
}
