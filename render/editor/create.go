package editor

import (
	"image"

	"regolith/engine"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/render/viewport"
)

// A recipe says how to make a new map.
type recipe struct {
	source int // 0 for a blank map, else a generator's index plus one
	size   image.Point
	seed   uint64
}

// A creation is the dialog that makes a new map.
type creation struct {
	kit          *kit
	wanted, made recipe
	surface      surface
	problem      error
	preview      quads.List
}

func (e *editor) create(*ui.Context) {
	size := e.doc.size()
	form := &creation{kit: &e.kit}
	form.wanted = recipe{size: image.Pt(max(size.X, e.kit.smallest), max(size.Y, e.kit.smallest)), seed: 1}
	e.dialog = func(c *ui.Context) {
		answer := ui.Undecided
		if c.Dialog("New map", 74*ui.Unit, 39*ui.Unit, func(r ui.Rect) { answer = form.show(c, r) }) || answer != ui.Undecided {
			e.dialog = nil
		}
		if answer == ui.Yes {
			e.edit(form.surface, "")
		}
	}
}

func (f *creation) show(c *ui.Context, r ui.Rect) ui.Answer {
	buttons := r.TakeBottom(ui.Control)
	r.CutBottom(ui.Unit)
	picture := r.CutRight(r.H)
	r.CutRight(2 * ui.Unit)
	f.showFields(c, &r)
	f.make()
	if f.problem != nil {
		c.Paragraph(&r, f.problem.Error(), ui.Body.In(ui.Bad))
	} else {
		showPreview(c, picture, f.surface, &f.preview)
	}
	return c.Buttons(&buttons, ui.Button{Label: "Create", Kind: ui.Primary, Disabled: f.problem != nil})
}

func (f *creation) showFields(c *ui.Context, r *ui.Rect) {
	field := func(name string) ui.Rect {
		row := r.TakeTop(ui.Control)
		c.Text(row.TakeLeft(10*ui.Unit), name, ui.Body.In(ui.Muted))
		return row
	}
	side := func(name string, value *int) {
		ui.NumberField(c, field(name), name, value, f.kit.smallest, engine.MaxSide)
	}
	sources := append([]ui.Option{{Label: "blank"}}, f.kit.generators...)
	c.Dropdown(field("Start from"), "Start from", sources, &f.wanted.source)
	if f.kit.square {
		side("Size", &f.wanted.size.X)
		f.wanted.size.Y = f.wanted.size.X
	} else {
		side("Width", &f.wanted.size.X)
		side("Height", &f.wanted.size.Y)
	}
	if f.wanted.source > 0 {
		row := field("Seed")
		if c.IconButton(row.TakeRight(ui.Control), ui.Button{Label: "Another seed", Icon: ui.IconDice}) {
			f.wanted.seed = engine.RandomSeed()
		}
		ui.NumberField(c, row, "Seed", &f.wanted.seed, 0, engine.MaxSeed)
	}
}

// make draws the map that is wanted, unless it already has.
func (f *creation) make() {
	if f.made == f.wanted {
		return
	}
	f.made = f.wanted
	if f.made.source == 0 {
		f.surface = f.kit.blank(f.made.size)
		f.problem = nil
	} else {
		f.surface, f.problem = f.kit.load(f.kit.generators[f.made.source-1].Label, f.made.size, f.made.seed)
	}
}

// showPreview paints a whole map in a rectangle. The list is only room to work in.
func showPreview(c *ui.Context, r ui.Rect, s surface, list *quads.List) {
	c.Fill(r, ui.Backdrop)
	s.draw(list, viewport.NewCamera(c.Device(r.Inset(1.5*ui.Unit)), s.size()))
	list.Clip = c.Device(r) // The rings that mark the starts reach past the board.
	c.Scene(list)
}
