package editor

import (
	"fmt"
	"slices"
	"strconv"

	"regolith/engine"
	"regolith/render/ui"
	"regolith/sprites"
)

const (
	panelWidth = 31 * ui.Unit
	widestPen  = 9
)

// The tools, in the order of their buttons.
const (
	pen = iota
	rectangle
	bucket
)

func (e *editor) showPanel(c *ui.Context, r ui.Rect) {
	c.Block(r)
	c.Fill(r, ui.Surface)
	c.Fill(r.CutRight(1), ui.Border)
	c.Pane(r.Pad(1.5*ui.Unit, ui.Unit), &e.panel, func(column *ui.Rect) {
		e.showArenas(c, column.TakeTop(ui.Control))
		e.showBrushes(c, column)
		e.showTools(c, column)
		e.showMirror(c, column)
		e.showFacts(c, column)
	})
}

func (e *editor) showArenas(c *ui.Context, r ui.Rect) {
	arenas := []engine.Arena{engine.Infsabot, engine.Rover}
	chosen := slices.Index(arenas, e.arena)
	if c.Tabs(r, []string{"Infsabot", "Rover"}, &chosen) {
		e.guarded(c, func(*ui.Context) { e.begin(arenas[chosen]) })
	}
}

func (e *editor) showBrushes(c *ui.Context, column *ui.Rect) {
	c.Section(column, "Paint")
	const across, gap = 2, ui.Unit / 2
	var row ui.Rect
	for i, b := range e.kit.brushes {
		if i%across == 0 {
			row = column.CutTop(ui.Control + ui.Unit)
			column.CutTop(gap)
		}
		r := row.Column(i%across, across, gap)
		// The face is painted over an empty button, since its picture isn't an icon.
		if c.IconButton(r, ui.Button{Label: b.label, Key: strconv.Itoa(i + 1), On: i == e.brush}) {
			e.brush = i
		}
		r = r.Inset(gap)
		swatch := r.TakeLeft(ui.Control)
		for _, l := range b.swatch {
			place := swatch
			if l.id == sprites.Beacon {
				place.H /= 2
			}
			c.Sprite(place, l.id, l.variant, l.tint.Opaque())
		}
		style := ui.Small.In(ui.Ink)
		if i == e.brush {
			style = style.In(ui.Accent)
		}
		lines := c.Wrap(b.label, style, r.W)
		r = r.Centred(r.W, float64(len(lines))*style.LineHeight())
		for n, line := range lines {
			c.Text(r.Row(n, len(lines), 0), line, style)
		}
	}
	column.CutTop(gap)
}

func (e *editor) showTools(c *ui.Context, column *ui.Rect) {
	c.Section(column, "Tool")
	tools := [...]ui.Button{
		pen:       {Label: "Pen", Icon: ui.IconBrush, Key: "B", Tip: "Paint by dragging"},
		rectangle: {Label: "Box", Icon: "L 4 5 20 5 20 19 4 19 4 5", Key: "R", Tip: "Drag from corner to corner"},
		bucket: {
			Label: "Fill", Icon: "L 10 3 18 11 10 19 2 11 8 5; F 4 12 16 12 10 18; D 20.5 18 2.5", Key: "G",
			Tip: "Paint a square and all like it that it touches",
		},
	}
	row := column.TakeTop(ui.Control)
	for i, button := range tools {
		button.On = i == e.tool
		if c.Button(row.Column(i, len(tools), ui.Unit/2), button) {
			e.tool = i
			e.board.anchored = false
		}
	}
	row = column.TakeTop(3 * ui.Unit)
	c.Text(row.TakeLeft(10*ui.Unit), fmt.Sprint("Pen width ", e.width), ui.Small)
	if c.Key("[") {
		e.width--
	} else if c.Key("]") {
		e.width++
	}
	c.Slider(row, "Pen width", &e.width, 1, widestPen)
	c.Tip(row, "The width of the pen", "[ and ]")
}

func (e *editor) showMirror(c *ui.Context, column *ui.Rect) {
	c.Section(column, "Mirror as you paint")
	var options []ui.Option
	for _, m := range e.kit.mirrors {
		options = append(options, m.option())
	}
	if c.Key("M") {
		e.mirror = (e.mirror + 1) % len(options)
	}
	row := column.TakeTop(ui.Control)
	c.Dropdown(row, "Mirror", options, &e.mirror)
	c.Tip(row, "What you paint is also painted in the mirror", "M")
	if c.Button(column.TakeTop(ui.Control), ui.Button{
		Label: "Mirror the whole map", Icon: ui.IconMirror, Key: "Ctrl+M", Disabled: e.chosenMirror() == noMirror,
		Tip: "Copy the lower or left half over the other",
	}) {
		e.doc.commit()
		e.doc.reflect(e.chosenMirror())
		e.finishStroke(c)
	}
}

func (e *editor) chosenMirror() mirror { return e.kit.mirrors[e.mirror] }

func (e *editor) showFacts(c *ui.Context, column *ui.Rect) {
	// Counting a large map is too slow to do during a stroke.
	if e.facts == nil || e.factsOf != e.doc.revision && len(e.doc.stroke) == 0 {
		size := e.doc.size()
		e.facts = append([]fact{{label: "Map size", value: fmt.Sprintf("%d × %d", size.X, size.Y)}}, e.doc.facts()...)
		e.factsOf = e.doc.revision
	}
	c.Section(column, "This map")
	for _, f := range e.facts {
		row := column.CutTop(2.5 * ui.Unit)
		c.Note(f.label, f.value)
		c.Text(row.TakeLeft(c.Measure(f.label, ui.Small)), f.label, ui.Small)
		c.Text(row, f.value, ui.Small.In(ui.Ink).Right())
	}
}

// showStatus shows the bar under the board: history, the square under the cursor, and zoom.
func (e *editor) showStatus(c *ui.Context, r ui.Rect) {
	c.Fill(r, ui.Surface)
	c.Fill(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: 1}, ui.Border)
	r = r.Pad(ui.Unit, ui.Unit/2)
	icon := func(place ui.Rect, label string, icon ui.Icon, key string, disabled bool) bool {
		return c.IconButton(place, ui.Button{Label: label, Icon: icon, Key: key, Kind: ui.Quiet, Disabled: disabled})
	}
	if icon(r.CutLeft(ui.Control), "Undo", ui.IconUndo, "Ctrl+Z", len(e.doc.done) == 0) {
		e.doc.undo()
	}
	if icon(r.TakeLeft(ui.Control), "Redo", ui.IconRedo, "Ctrl+Y", len(e.doc.undone) == 0) || c.Key("Ctrl+Shift+Z") {
		e.doc.redo()
	}
	b := &e.board
	if icon(r.CutRight(ui.Control), "Fit", ui.IconFit, "F", !b.camera.Zoomed()) {
		b.camera.Fit()
	}
	if icon(r.CutRight(ui.Control), "Zoom in", ui.IconPlus, "+", false) || c.Key("=") {
		b.zoom(keyZoom)
	}
	if icon(r.TakeRight(ui.Control), "Zoom out", ui.IconMinus, "-", !b.camera.Zoomed()) {
		b.zoom(1 / keyZoom)
	}
	place := r.TakeLeft(22 * ui.Unit)
	if b.pointing {
		c.Text(place, fmt.Sprintf("%d, %d: %s", b.cursor.X, b.cursor.Y, e.doc.name(e.doc.at(b.cursor))), ui.Small.In(ui.Ink))
	}
	hint := "Drag to paint, right-drag to pan, wheel to zoom."
	if b.byKeys {
		hint = "Space paints, Delete clears, Shift+arrows draw."
	}
	c.Text(r, hint, ui.Small.Right())
}
