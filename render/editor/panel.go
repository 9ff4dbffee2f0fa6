package editor

import (
	"fmt"

	"regolith/render/arenas"
	"regolith/render/ui"
	"regolith/sprites"
)

const panelWidth = 31 * ui.Unit

var warning = sprites.Warning.Opaque()

func (e *editor) showPanel(c *ui.Context, r ui.Rect) {
	c.Block(r)
	c.Fill(r, ui.Surface)
	c.Fill(r.CutRight(1), ui.Border)
	c.Pane(r.Pad(1.5*ui.Unit, ui.Unit), &e.panel, func(column *ui.Rect) {
		e.showArenas(c, column.TakeTop(ui.Control))
		e.palette.showBrushes(c, column)
		if e.palette.showTools(c, column) {
			e.board.anchored = false
		}
		if e.palette.showMirror(c, column) {
			e.doc.commit()
			e.doc.reflect(e.palette.chosenMirror())
			e.board.finishStroke(c)
		}
		e.showFacts(c, column)
	})
}

func (e *editor) showArenas(c *ui.Context, r ui.Rect) {
	var titles []string
	chosen := 0
	for i, arena := range arenas.All() {
		titles = append(titles, arena.Title)
		if arena.Name == e.arena.Name {
			chosen = i
		}
	}
	if c.Tabs(r, titles, &chosen) {
		e.guarded(c, func(*ui.Context) { e.begin(arenas.All()[chosen]) })
	}
}

// survey works out the facts and the warning, if the map has changed. That is too slow to do during a stroke on a large map.
func (e *editor) survey() {
	if e.facts != nil && (e.factsOf == e.doc.revision || len(e.doc.stroke) > 0) {
		return
	}
	size := e.doc.size()
	e.facts = append([]fact{{label: "Map size", value: fmt.Sprintf("%d × %d", size.X, size.Y)}}, e.doc.facts()...)
	e.factsOf = e.doc.revision
	e.board.starving, e.warning = e.doc.starving(e.app.DefaultPlan(e.arena.Name).Settings)
}

// showWarning cuts a strip off the bottom of r. It is there even when empty, so that the map stays put under the pen.
func (e *editor) showWarning(c *ui.Context, r *ui.Rect) {
	strip := r.CutBottom(3*ui.Unit).Pad(1.5*ui.Unit, 0)
	if e.warning != "" {
		c.Icon(strip.TakeLeft(2*ui.Unit), ui.IconWarning, warning)
		c.Text(strip, e.warning, ui.Small.In(warning))
	}
}

func (e *editor) showFacts(c *ui.Context, column *ui.Rect) {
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
