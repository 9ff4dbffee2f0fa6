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
	doc     *document
	palette *palette
	// starving holds the starts that are marked with a warning.
	starving []image.Point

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

func (b *board) show(c *ui.Context, r ui.Rect) {
	view := r.Inset(ui.Unit)
	b.camera.Resize(c.Device(view), b.doc.size())
	b.usePointer(c, c.Area(view, "Map"))
	b.useKeys(c)
	if b.drawn.revision != b.doc.revision || b.drawn.camera != b.camera {
		b.drawn.revision = b.doc.revision
		b.drawn.camera = b.camera
		b.doc.draw(&b.list, b.camera)
	}
	c.Scene(&b.list)
	c.Clip(view, func() {
		b.showMirrorLine(c)
		b.showStarving(c)
		b.showCursor(c)
	})
}

func (b *board) usePointer(c *ui.Context, touch ui.Touch) {
	pixel := c.Pixel(c.Mouse())
	if touch.Wheel != 0 {
		b.camera.ZoomAt(pixel, math.Pow(wheelZoom, touch.Wheel))
	}
	square, onMap := b.camera.SquareAt(pixel)
	b.byKeys = b.byKeys && b.mouse == c.Mouse() && !touch.Pressed
	b.mouse = c.Mouse()
	if !b.byKeys {
		b.pointing = onMap && touch.Hover || touch.Held
		if b.pointing {
			b.cursor = b.nearest(square)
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
		b.drag(square, touch.Released)
	}
	if touch.Released {
		b.finishStroke(c)
	}
}

func (b *board) nearest(square image.Point) image.Point {
	size := b.doc.size()
	return image.Pt(min(max(square.X, 0), size.X-1), min(max(square.Y, 0), size.Y-1))
}

// drag takes the tool from the anchor to a square. A box and a fill wait for the end of the stroke.
func (b *board) drag(to image.Point, end bool) {
	ink := b.palette.chosenBrush()
	paint := func(area image.Rectangle) {
		for square := range squares(area.Intersect(b.doc.bounds())) {
			b.doc.paint(square, ink, b.palette.chosenMirror())
		}
	}
	switch {
	case ink.single && end:
		paint(nib(to, 1))
	case ink.single:
	case b.palette.tool == pen:
		for square := range line(b.anchor, to) {
			paint(nib(square, b.palette.width))
		}
		b.anchor = to
	case !end:
	case b.palette.tool == rectangle:
		paint(box(b.anchor, to))
	case to.In(b.doc.bounds()):
		for _, square := range region(b.doc, to) {
			b.doc.paint(square, ink, b.palette.chosenMirror())
		}
	}
}

func (b *board) finishStroke(c *ui.Context) {
	b.anchored = false
	if refusal := b.doc.commit(); refusal != "" {
		c.Toast(refusal)
	}
}

func (b *board) useKeys(c *ui.Context) {
	for dir, key := range [...]string{engine.N: "Up", engine.E: "Right", engine.S: "Down", engine.W: "Left"} {
		from, step := b.cursor, engine.Dir(dir).Delta()
		switch {
		case c.Key(key):
			b.moveCursor(step)
		case c.Key("Ctrl+" + key):
			b.moveCursor(step.Mul(10))
		case c.Key("Shift+" + key):
			b.moveCursor(step)
			b.anchor = from
			b.drag(b.cursor, true)
			b.finishStroke(c)
		}
	}
	switch {
	case b.anchored && b.palette.boxing() && c.Key("Esc"):
		b.anchored = false
	case c.Key("Delete", "Backspace"):
		b.moveCursor(image.Point{})
		b.doc.paint(b.cursor, &b.palette.kit.brushes[b.palette.kit.eraser], b.palette.chosenMirror())
		b.finishStroke(c)
	case c.Key("Space", "Enter"):
		b.moveCursor(image.Point{})
		if !b.anchored {
			b.anchor = b.cursor
			b.anchored = true
			if b.palette.boxing() {
				return
			}
		}
		b.drag(b.cursor, true)
		b.finishStroke(c)
	}
}

// moveCursor moves the keyboard's cursor, and the camera if that must follow.
func (b *board) moveCursor(step image.Point) {
	b.cursor = b.nearest(b.cursor.Add(step))
	b.byKeys = true
	b.pointing = true
	if !b.cursor.In(b.camera.Visible().Inset(1)) {
		b.camera.LookAt(viewport.Middle(b.cursor), b.camera.Scale)
	}
}
