package exporting

import (
	"fmt"

	"regolith/engine/timeline"
	"regolith/render/export"
	"regolith/render/quads"
	"regolith/render/ui"
)

// The choices of an animation's turns, as its tabs list them.
const (
	wholeGame = iota
	highlights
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

// camera returns the view on offer beside that of the whole board. Highlights are all over it, so they need the director.
func (f *framing) camera() export.View {
	if f.turns == highlights {
		return export.View{Directed: true}
	}
	return f.subject.Camera
}

func (f *framing) options() export.Options {
	options := export.Options{Highlights: f.turns == highlights}
	if f.view == cameraView {
		options.View = f.camera()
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
	case f.turns == highlights:
		return ", highlights"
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
		switch {
		case !f.format.moving:
			f.showEnd(c, r, &f.last)
		case f.turns == someTurns:
			f.showClip(c, r)
		default:
			f.showWhole(c, r)
		}
		answer = c.Buttons(&buttons, ui.Button{Label: "Choose a file", Kind: ui.Primary})
	})
	if dismissed {
		return ui.No
	}
	return answer
}

func (f *framing) showChoices(c *ui.Context, r *ui.Rect) {
	before := f.options().View
	if f.format.moving {
		c.Tabs(r.TakeTop(ui.Control), []string{"The whole game", "The highlights", "Some turns"}, &f.turns)
	}
	camera := "As the camera is now"
	if f.camera().Directed {
		camera = "Where the action is"
	}
	c.Tabs(r.TakeTop(ui.Control), []string{"The whole board", camera}, &f.view)
	if f.options().View != before {
		f.first.board = nil
		f.last.board = nil
	}
}

// showClip shows both ends. The slider of either pushes the other along if it must.
func (f *framing) showClip(c *ui.Context, r ui.Rect) {
	if f.showEnd(c, r.Column(0, 2, 2*ui.Unit), &f.first) {
		f.last.turn = max(f.last.turn, f.first.turn)
	}
	if f.showEnd(c, r.Column(1, 2, 2*ui.Unit), &f.last) {
		f.first.turn = min(f.first.turn, f.last.turn)
	}
}

// showWhole shows the start, and the furthest that the user has seen.
func (f *framing) showWhole(c *ui.Context, r ui.Rect) {
	about := "From the start to the end, gathering speed if the game is long"
	if f.turns == highlights {
		about = fmt.Sprintf("The best of the game in %d seconds, with commentary", timeline.HighlightSeconds)
	}
	c.Text(r.TakeBottom(ui.Control), about, ui.Body.In(ui.Muted).Centre())
	f.showPreview(c, r.Column(0, 2, 2*ui.Unit), &f.first, 0)
	f.showPreview(c, r.Column(1, 2, 2*ui.Unit), &f.last, f.subject.Reached)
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
