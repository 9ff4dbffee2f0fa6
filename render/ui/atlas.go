package ui

import "image"

const atlasSize = 1024

// atlas holds every glyph, icon and corner at the screen's own resolution, each drawn once, so that
// the whole interface is painted from one picture.
type atlas struct {
	picture *Picture
	stamps  map[stampKey]stamp
	pen     image.Point // Where the next stamp goes on the current shelf.
	shelf   int         // The height of that shelf.
	full    bool        // Something didn't fit; the atlas starts afresh on the next frame.
}

type stampKind uint8

const (
	solidStamp stampKind = iota
	ringStamp
	lineStamp
	rampStamp
	iconStamp
	glyphStamp
)

// stampKey names a stamp. What its numbers mean depends on the kind.
type stampKey struct {
	kind    stampKind
	variant uint8
	size    uint16
	code    int32
}

// stamp is a mask in the atlas, and where it lies relative to its origin.
type stamp struct {
	src    image.Rectangle
	offset image.Point
}

func newAtlas() *atlas {
	return &atlas{
		picture: NewPicture(image.NewRGBA(image.Rect(0, 0, atlasSize, atlasSize))),
		stamps:  map[stampKey]stamp{},
	}
}

func (a *atlas) reset() {
	clear(a.stamps)
	a.pen = image.Point{}
	a.shelf = 0
	a.full = false
}

// stamp returns the stamp for key, drawing it over bounds from its coverage (0 to 1) if it is new.
func (a *atlas) stamp(key stampKey, bounds image.Rectangle, coverage func(x, y int) float64) stamp {
	if s, ok := a.stamps[key]; ok {
		return s
	}
	size := bounds.Size()
	if a.pen.X+size.X > atlasSize {
		a.pen = image.Pt(0, a.pen.Y+a.shelf)
		a.shelf = 0
	}
	s := stamp{src: image.Rectangle{Min: a.pen, Max: a.pen.Add(size)}, offset: bounds.Min}
	pixels := a.picture.Pixels
	if !s.src.In(pixels.Rect) {
		a.full = true
		return stamp{}
	}
	for y := range size.Y {
		row := pixels.Pix[pixels.PixOffset(a.pen.X, a.pen.Y+y):]
		for x := range size.X {
			v := uint8(clamp(coverage(bounds.Min.X+x, bounds.Min.Y+y), 0, 1)*255 + 0.5)
			row[4*x] = v
			row[4*x+1] = v
			row[4*x+2] = v
			row[4*x+3] = v
		}
	}
	a.picture.Stale = a.picture.Stale.Union(s.src)
	a.pen.X = a.pen.X + size.X + 1
	a.shelf = max(a.shelf, size.Y+1)
	a.stamps[key] = s
	return s
}

// solid returns an opaque pixel, away from any edge.
func (a *atlas) solid() image.Rectangle {
	return a.stamp(stampKey{kind: solidStamp}, image.Rect(0, 0, 3, 3), func(int, int) float64 { return 1 }).src.Inset(1)
}

// place paints a stamp with its origin at a device pixel.
func (c *Context) place(s stamp, at image.Point, tint Colour) {
	corner := at.Add(s.offset)
	c.quad(image.Rectangle{Min: corner, Max: corner.Add(s.src.Size())}, s.src, tint)
}
