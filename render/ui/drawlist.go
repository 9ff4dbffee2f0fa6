package ui

import (
	"image"
	"image/draw"
	"math"

	"regolith/render/quads"
	"regolith/sprites"
)

// Picture is an image that can be painted. Keep it from frame to frame: the window holds a
// texture for each one in use.
type Picture struct {
	Pixels *image.RGBA
	// Stale is the part of Pixels that has changed since the window last read it.
	Stale image.Rectangle
}

// NewPicture returns a Picture of img. An *image.RGBA that starts at the origin is shared, not copied.
func NewPicture(img image.Image) *Picture {
	pixels, ok := img.(*image.RGBA)
	if !ok || pixels.Rect.Min != (image.Point{}) {
		pixels = image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
		draw.Draw(pixels, pixels.Rect, img, img.Bounds().Min, draw.Src)
	}
	return &Picture{Pixels: pixels}
}

// Changed says that Pixels has been written to.
func (p *Picture) Changed() { p.Stale = p.Pixels.Rect }

// Quad is a tinted part of a picture, placed in device pixels.
type Quad = quads.Quad

// Mode says how the quads of a batch are painted.
type Mode uint8

// The modes.
const (
	Hard   Mode = iota // From the nearest pixel of the picture.
	Smooth             // From a blend of the nearest.
	// Stroked is Hard, for lines: each quad runs from (X0, Y0) to (X1, Y1), and is as wide as its
	// source is tall, divided by StrokeDetail.
	Stroked
)

// StrokeDetail is how many rows of a line's cross-section make one pixel of its width.
const StrokeDetail = 8

// Batch is a run of quads that one draw call paints.
type Batch struct {
	Picture *Picture
	Clip    image.Rectangle
	Mode    Mode
	Start   int // Its first quad; it runs up to the Start of the next batch.
}

// DrawList is a frame's painting, in order.
type DrawList struct {
	Quads   []Quad
	Batches []Batch
}

// QuadsOf returns the quads of the batch at an index.
func (l *DrawList) QuadsOf(batch int) []Quad {
	if batch+1 < len(l.Batches) {
		return l.Quads[l.Batches[batch].Start:l.Batches[batch+1].Start]
	}
	return l.Quads[l.Batches[batch].Start:]
}

// DrawList returns the painting of the last frame. It is valid until the next.
func (c *Context) DrawList() *DrawList { return &c.list }

// batch makes sure that the next quads are painted from p, within the current clip.
func (c *Context) batch(p *Picture, mode Mode) {
	next := Batch{Picture: p, Clip: c.Device(c.clip), Mode: mode}
	if n := len(c.list.Batches); n > 0 {
		next.Start = c.list.Batches[n-1].Start
		if next == c.list.Batches[n-1] {
			return
		}
	}
	next.Start = len(c.list.Quads)
	c.list.Batches = append(c.list.Batches, next)
}

// quad paints the part src of the current batch's picture over dst.
func (c *Context) quad(dst, src image.Rectangle, tint Colour) {
	if !dst.Empty() && tint.A > 0 {
		c.list.Quads = append(c.list.Quads, Quad{
			X0: float32(dst.Min.X), Y0: float32(dst.Min.Y), X1: float32(dst.Max.X), Y1: float32(dst.Max.Y),
			Source: source(src), Tint: tint,
		})
	}
}

// Device returns r in whole device pixels.
func (c *Context) Device(r Rect) image.Rectangle {
	return image.Rectangle{Min: image.Pt(c.px(r.X), c.px(r.Y)), Max: image.Pt(c.px(r.Right()), c.px(r.Bottom()))}
}

func (c *Context) px(v float64) int { return int(math.Floor(v*c.scale + 0.5)) }

// Clip runs body with painting and the pointer confined to r.
func (c *Context) Clip(r Rect, body func()) {
	outer := c.clip
	c.clip = outer.Intersect(r)
	body()
	c.clip = outer
}

// InView reports whether any of r would be painted.
func (c *Context) InView(r Rect) bool { return !r.Intersect(c.clip).Empty() }

// Image paints p stretched over r, with hard pixels when that enlarges it.
func (c *Context) Image(r Rect, p *Picture) { c.Tinted(r, p, White) }

// Tinted is Image with the picture's colours multiplied by another.
func (c *Context) Tinted(r Rect, p *Picture, tint Colour) {
	dst := c.Device(r)
	mode := Hard
	if dst.Dx() < p.Pixels.Rect.Dx() {
		mode = Smooth
	}
	c.batch(p, mode)
	c.quad(dst, p.Pixels.Rect, tint)
}

// Scene paints a list of sprites in one draw call. The list is in device pixels (see
// [Context.Device]), and may be reused as soon as this returns.
func (c *Context) Scene(list *quads.List) {
	if c.sprites == nil {
		c.sprites = NewPicture(sprites.Load().Image)
	}
	clip := list.Clip.Intersect(c.Device(c.clip))
	c.list.Batches = append(c.list.Batches, Batch{Picture: c.sprites, Clip: clip, Mode: Smooth, Start: len(c.list.Quads)})
	c.list.Quads = append(c.list.Quads, list.Quads...)
}

// Sprite paints one sprite of the atlas over r. White leaves its colours alone.
func (c *Context) Sprite(r Rect, sprite sprites.ID, variant int, tint Colour) {
	dst := c.Device(r)
	c.Scene(&quads.List{Clip: dst})
	c.quad(dst, sprites.Load().Sheet(float32(dst.Dx()))[sprite][variant].Rect(), tint)
}

// Pixel returns the device pixel at p.
func (c *Context) Pixel(p Point) image.Point {
	return image.Pt(int(math.Floor(p.X*c.scale)), int(math.Floor(p.Y*c.scale)))
}

func source(r image.Rectangle) sprites.Region {
	return sprites.Region{X0: uint16(r.Min.X), Y0: uint16(r.Min.Y), X1: uint16(r.Max.X), Y1: uint16(r.Max.Y)}
}
