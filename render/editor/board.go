package editor

import (
	"image"
	"math"

	"regolith/engine"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/render/viewport"
)

const (
	wheelZoom = 1.25
	keyZoom   = 1.5
	// boardDetail keeps a thin stroke visible on the largest map.
	boardDetail = 3
)

// A board is the view of the map, and where the user is working on it.
type board struct {
	camera viewport.Camera
	list   quads.List
	// The list holds this revision of the map, through this camera.
	drawn struct {
		revision int
		camera   viewport.Camera
	}

	cursor   image.Point // always on the map
	pointing bool        // the cursor shows
	byKeys   bool        // the keyboard moved it last
	mouse    ui.Point
	// anchor is the first corner of a box, or where the pen last was, which may be off the map.
	anchor   image.Point
	anchored bool
}

// zoom closes in on the keyboard's cursor, or else on the middle of the view.
func (b *board) zoom(factor float64) {
	centre := b.camera.Centre
	if b.byKeys {
		centre = viewport.Middle(b.cursor)
	}
	b.camera.LookAt(centre, b.camera.Scale*factor)
}

func (e *editor) showBoard(c *ui.Context, r ui.Rect) {
	b, view := &e.board, r.Inset(ui.Unit)
	b.camera.Resize(c.Device(view), e.doc.size())
	e.usePointer(c, c.Area(view, "Map"))
	e.useKeys(c)
	if b.drawn.revision != e.doc.revision || b.drawn.camera != b.camera {
		b.drawn.revision = e.doc.revision
		b.drawn.camera = b.camera
		e.doc.draw(&b.list, b.camera)
	}
	c.Scene(&b.list)
	c.Clip(view, func() {
		e.showMirrorLine(c)
		e.showCursor(c)
	})
}

func (e *editor) usePointer(c *ui.Context, touch ui.Touch) {
	b, pixel := &e.board, c.Pixel(c.Mouse())
	if touch.Wheel != 0 {
		b.camera.ZoomAt(pixel, math.Pow(wheelZoom, touch.Wheel))
	}
	square, onMap := b.camera.SquareAt(pixel)
	b.byKeys = b.byKeys && b.mouse == c.Mouse() && !touch.Pressed
	b.mouse = c.Mouse()
	if !b.byKeys {
		b.pointing = onMap && touch.Hover || touch.Held
		if b.pointing {
			b.cursor = e.nearest(square)
		}
	}
	if touch.Held && touch.Button != ui.LeftButton {
		b.camera.Pan(touch.Drag.X*c.Scale(), touch.Drag.Y*c.Scale())
		b.pointing = false
		c.SetCursor(ui.MoveCursor)
		return
	}
	if onMap && touch.Hover {
		c.SetCursor(ui.CrossCursor)
	}
	if touch.Button != ui.LeftButton {
		return
	}
	if touch.Pressed {
		b.anchor = square
		b.anchored = true
	}
	if b.anchored && (touch.Held || touch.Released) {
		e.drag(square, touch.Released)
	}
	if touch.Released {
		e.finishStroke(c)
	}
}

func (e *editor) nearest(square image.Point) image.Point {
	size := e.doc.size()
	return image.Pt(min(max(square.X, 0), size.X-1), min(max(square.Y, 0), size.Y-1))
}

// drag takes the tool from the anchor to a square. A box and a fill wait for the end of the stroke.
func (e *editor) drag(to image.Point, end bool) {
	b, ink := &e.board, &e.kit.brushes[e.brush]
	paint := func(area image.Rectangle) {
		for square := range squares(area.Intersect(e.doc.bounds())) {
			e.doc.paint(square, ink, e.chosenMirror())
		}
	}
	switch {
	case ink.single && end:
		paint(nib(to, 1))
	case ink.single:
	case e.tool == pen:
		for square := range line(b.anchor, to) {
			paint(nib(square, e.width))
		}
		b.anchor = to
	case !end:
	case e.tool == rectangle:
		paint(box(b.anchor, to))
	case to.In(e.doc.bounds()):
		for _, square := range region(e.doc, to) {
			e.doc.paint(square, ink, e.chosenMirror())
		}
	}
}

func (e *editor) finishStroke(c *ui.Context) {
	e.board.anchored = false
	if refusal := e.doc.commit(); refusal != "" {
		c.Toast(refusal)
	}
}

// boxing reports whether the tool takes two corners.
func (e *editor) boxing() bool { return e.tool == rectangle && !e.kit.brushes[e.brush].single }

func (e *editor) useKeys(c *ui.Context) {
	b := &e.board
	for dir, key := range [...]string{engine.N: "Up", engine.E: "Right", engine.S: "Down", engine.W: "Left"} {
		from, step := b.cursor, engine.Dir(dir).Delta()
		switch {
		case c.Key(key):
			e.moveCursor(step)
		case c.Key("Ctrl+" + key):
			e.moveCursor(step.Mul(10))
		case c.Key("Shift+" + key):
			e.moveCursor(step)
			b.anchor = from
			e.drag(b.cursor, true)
			e.finishStroke(c)
		}
	}
	switch {
	case b.anchored && e.boxing() && c.Key("Esc"):
		b.anchored = false
	case c.Key("Delete", "Backspace"):
		e.moveCursor(image.Point{})
		e.doc.paint(b.cursor, &e.kit.brushes[e.kit.eraser], e.chosenMirror())
		e.finishStroke(c)
	case c.Key("Space", "Enter"):
		e.moveCursor(image.Point{})
		if !b.anchored {
			b.anchor = b.cursor
			b.anchored = true
			if e.boxing() {
				return
			}
		}
		e.drag(b.cursor, true)
		e.finishStroke(c)
	}
}

// moveCursor moves the keyboard's cursor, and the camera if that must follow.
func (e *editor) moveCursor(step image.Point) {
	b := &e.board
	b.cursor = e.nearest(b.cursor.Add(step))
	b.byKeys = true
	b.pointing = true
	if !b.cursor.In(b.camera.Visible().Inset(1)) {
		b.camera.LookAt(viewport.Middle(b.cursor), b.camera.Scale)
	}
}
