package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Placement is the size and place of a window, to be remembered between runs.
type Placement struct {
	Size       image.Point  `json:"size"`
	Position   *image.Point `json:"position,omitempty"`
	Maximised  bool         `json:"maximised"`
	Fullscreen bool         `json:"fullscreen"`
}

// The room that the desktop keeps for a title bar, a taskbar and a dock at the side, in logical pixels.
// Ebitengine can't say where these are.
const (
	keptAbove  = 32
	keptBelow  = 48
	keptBeside = 64
)

// workArea returns the part of a monitor that a window's contents can count on.
func workArea(monitor image.Point) image.Rectangle {
	return image.Rect(keptBeside/2, keptAbove, monitor.X-keptBeside/2, monitor.Y-keptBelow)
}

// fitted returns the placement as it was left, as far as that fits today's monitor.
func (p Placement) fitted(monitor, least image.Point) Placement {
	area := workArea(monitor)
	usual := image.Pt(max(1280, least.X), max(720, least.Y))
	if p.Size.X <= 0 || p.Size.Y <= 0 {
		p.Size = image.Pt(max(usual.X, monitor.X*2/3), max(usual.Y, monitor.Y*2/3))
	}
	// On a small monitor every pixel counts, and only the system knows just which are free.
	small := usual.X > area.Dx() || usual.Y > area.Dy()
	if small && (p.Size.X > area.Dx() || p.Size.Y > area.Dy()) {
		p.Maximised = true
	}
	p.Size = image.Pt(min(max(p.Size.X, least.X), area.Dx()), min(max(p.Size.Y, least.Y), area.Dy()))
	at := area.Min.Add(area.Size().Sub(p.Size).Div(2))
	if left := p.Position; left != nil {
		at = image.Pt(max(0, min(left.X, monitor.X-p.Size.X)), max(area.Min.Y, min(left.Y, area.Max.Y-p.Size.Y)))
	}
	p.Position = &at
	return p
}

// apply sets the window up on a monitor. It can't be made smaller than least, if there is room for that.
func (p Placement) apply(monitor, least image.Point) {
	p = p.fitted(monitor, least)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(min(least.X, p.Size.X), min(least.Y, p.Size.Y), -1, -1)
	ebiten.SetWindowSize(p.Size.X, p.Size.Y)
	ebiten.SetWindowPosition(p.Position.X, p.Position.Y)
	if p.Maximised {
		ebiten.MaximizeWindow()
	}
}

// interfaceScale returns how many device pixels make a logical one in a window. It is the fixed scale, unless that
// is 0, or else the device's, times a zoom; but never so large that the smallest layout wouldn't fit.
func interfaceScale(window image.Point, device, fixed, zoom float64) float64 {
	width, height := float64(max(window.X, 1)), float64(max(window.Y, 1))
	scale := fixed
	if scale == 0 {
		// A very large window gets a larger interface, in steps of a quarter.
		scale = device * max(1, math.Floor(4*min(width/1440, height/810)/device)/4)
	}
	largest := 0.0
	for _, layout := range smallestLayouts() {
		largest = max(largest, min(width/float64(layout.X), height/float64(layout.Y)))
	}
	return min(scale*zoom, largest)
}

// note records where the window is now, unless it fills the screen.
func (p *Placement) note() {
	if ebiten.IsFullscreen() {
		return
	}
	p.Maximised = ebiten.IsWindowMaximized()
	if !p.Maximised && !ebiten.IsWindowMinimized() {
		p.Size = image.Pt(ebiten.WindowSize())
		p.Position = new(image.Pt(ebiten.WindowPosition()))
	}
}
