package exporting

import (
	"fmt"

	"regolith/render/export"
	"regolith/render/quads"
	"regolith/render/ui"
)

// The choices of an animation's turns, as its tabs list them.
const (
	wholeGame = iota
	someTurns
)

// The choices of view, likewise.
const (
	wholeBoard = iota
	cameraView
)

// usualClip is how many turns are offered at first: about 12 seconds' worth.
const usualClip = 60

// framing is the dialog's step that chooses the turns and the view of pictures. It shows the first and the last.
type framing struct {
	subject     Subject
	format      format
	turns, view int
	first, last end
}

// end is the first or the last turn of a clip.
type end struct {
	label string
	turn  int
	// board is in the chosen view, or nil.
	board *export.Board
	list  quads.List
}

func newFraming(subject Subject, format format) *framing {
	f := &framing{subject: subject, format: format, first: end{label: "First turn"}, last: end{label: "Last turn"}}
	if !format.moving {
		f.last.label = "Turn"
		f.last.turn = subject.Turn
		return f
	}
	// The user has most likely stopped just after what was worth keeping.
	f.first.turn = max(subject.Turn-usualClip, 0)
	f.last.turn = min(max(subject.Turn, usualClip), subject.Reached)
	return f
}

// chosen returns the two ends in order, whichever way round they were typed.
func (f *framing) chosen() (first, last int) {
	return min(f.first.turn, f.last.turn), max(f.first.turn, f.last.turn)
}

func (f *framing) options() export.Options {
	var options export.Options
	if f.view == cameraView {
		options.View = f.subject.Camera
	}
	if !f.format.moving || f.turns == someTurns {
		first, last := f.chosen()
		options.From = first
		options.Turn = &last
	}
	return options
}

// suffix returns what the choices add to the file's name.
func (f *framing) suffix() string {
	switch first, last := f.chosen(); {
	case !f.format.moving:
		return fmt.Sprintf(", turn %d", last)
	case f.turns == someTurns:
		return fmt.Sprintf(", turns %d to %d", first, last)
	}
	return ""
}

func (f *framing) show(c *ui.Context) (answer ui.Answer) {
	dismissed := c.Dialog(f.format.label, width, 54*ui.Unit, func(r ui.Rect) {
		buttons := r.CutBottom(ui.Control + ui.Unit)
		f.showChoices(c, &r)
		r.CutTop(ui.Unit)
		if f.format.moving {
			f.showClip(c, r.Column(0, 2, 2*ui.Unit), r.Column(1, 2, 2*ui.Unit))
		} else {
			f.showEnd(c, r, &f.last)
		}
		answer = c.Buttons(&buttons, ui.Button{Label: "Choose a file", Kind: ui.Primary})
	})
	if dismissed {
		return ui.No
	}
	return answer
}

func (f *framing) showChoices(c *ui.Context, r *ui.Rect) {
	if f.format.moving {
		c.Tabs(r.TakeTop(ui.Control), []string{"The whole game", "Some turns"}, &f.turns)
	}
	camera := "As the camera is now"
	if f.subject.Camera.Directed {
		camera = "Where the action is"
	}
	if c.Tabs(r.TakeTop(ui.Control), []string{"The whole board", camera}, &f.view) {
		f.first.board = nil
		f.last.board = nil
	}
}

// showClip shows both ends. The slider of either pushes the other along if it must.
func (f *framing) showClip(c *ui.Context, first, last ui.Rect) {
	if f.turns != someTurns {
		f.showWhole(c, first, last)
		return
	}
	if f.showEnd(c, first, &f.first) {
		f.last.turn = max(f.last.turn, f.first.turn)
	}
	if f.showEnd(c, last, &f.last) {
		f.first.turn = min(f.first.turn, f.last.turn)
	}
}

func (f *framing) showWhole(c *ui.Context, first, last ui.Rect) {
	caption := func(r *ui.Rect, text string) { c.Text(r.TakeBottom(ui.Control), text, ui.Body.In(ui.Muted).Centre()) }
	caption(&first, "From the start")
	caption(&last, "To the end")
	f.showPreview(c, first, &f.first, 0)
	f.showPreview(c, last, &f.last, f.subject.Reached)
}

// showEnd shows a turn over a field and a slider for it, and reports whether the slider moved.
func (f *framing) showEnd(c *ui.Context, r ui.Rect, e *end) (slid bool) {
	slider, row := r.TakeBottom(3*ui.Unit), r.TakeBottom(ui.Control)
	field := row.TakeRight(10 * ui.Unit)
	c.Text(row, e.label, ui.Strong)
	ui.NumberField(c, field, e.label, &e.turn, 0, f.subject.Reached)
	slid = c.Slider(slider, e.label+" slider", &e.turn, 0, f.subject.Reached)
	f.showPreview(c, r, e, e.turn)
	return slid
}

func (f *framing) showPreview(c *ui.Context, r ui.Rect, e *end, turn int) {
	c.Round(r, ui.Radius, ui.Backdrop)
	if e.board == nil {
		e.board, _ = export.NewBoard(f.subject.Recording, f.options().View) // If that fails, so does the export, and says why.
	}
	if e.board != nil {
		e.board.Preview(&e.list, c.Device(r.Inset(ui.Unit/2)), turn)
		c.Scene(&e.list)
	}
}
