package window

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"syscall/js"
)

// canvasFont is a ui.Font of whatever fonts the browser has, since a page can't read their files.
type canvasFont struct{ pen js.Value }

// canvasSide holds a glyph of the largest text on the densest screen.
const canvasSide = 256

func newCanvasFont() canvasFont {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", canvasSide)
	canvas.Set("height", canvasSide)
	return canvasFont{pen: canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})}
}

// Has is always true: the browser has a box of its own for what it lacks.
func (canvasFont) Has(rune) bool { return true }

// measure also leaves the pen at that size.
func (f canvasFont) measure(r rune, size float64) js.Value {
	f.pen.Set("font", fmt.Sprintf("%fpx sans-serif", size))
	return f.pen.Call("measureText", string(r))
}

func (f canvasFont) Advance(r rune) float64 {
	const em = 100
	return f.measure(r, em).Get("width").Float() / em
}

func (f canvasFont) Mask(r rune, size, shift float64) *image.Alpha {
	metrics := f.measure(r, size)
	reach := func(side string) int { return int(math.Ceil(metrics.Get("actualBoundingBox"+side).Float())) + 1 }
	bounds := image.Rect(-reach("Left"), -reach("Ascent"), reach("Right")+1, reach("Descent"))
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	f.pen.Call("clearRect", 0, 0, canvasSide, canvasSide)
	f.pen.Call("fillText", string(r), shift-float64(bounds.Min.X), -bounds.Min.Y)
	drawn := image.NewNRGBA(bounds)
	js.CopyBytesToGo(drawn.Pix, f.pen.Call("getImageData", 0, 0, bounds.Dx(), bounds.Dy()).Get("data"))
	draw.Draw(mask, bounds, drawn, bounds.Min, draw.Src)
	return mask
}
