package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Placement is the size and place of a window, to be remembered between runs.
type Placement struct {
	Size       image.Point  `json:"size"`
	Position   *image.Point `json:"position,omitempty"`
	Maximised  bool         `json:"maximised"`
	Fullscreen bool         `json:"fullscreen"`
}

// apply sets the window up as it was left, as far as that fits today's monitor.
func (p *Placement) apply(monitor, least image.Point) {
	size := p.Size
	if size.X <= 0 || size.Y <= 0 {
		size = image.Pt(max(1280, monitor.X*2/3), max(720, monitor.Y*2/3))
	}
	size = image.Pt(max(min(size.X, monitor.X), least.X), max(min(size.Y, monitor.Y), least.Y))
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(least.X, least.Y, -1, -1)
	ebiten.SetWindowSize(size.X, size.Y)
	if at := p.Position; at != nil {
		ebiten.SetWindowPosition(max(0, min(at.X, monitor.X-size.X)), max(0, min(at.Y, monitor.Y-size.Y)))
	}
	if p.Maximised {
		ebiten.MaximizeWindow()
	}
}

// note records where the window is now.
func (p *Placement) note() {
	p.Fullscreen = ebiten.IsFullscreen()
	if p.Fullscreen {
		return
	}
	p.Maximised = ebiten.IsWindowMaximized()
	if !p.Maximised && !ebiten.IsWindowMinimized() {
		p.Size = image.Pt(ebiten.WindowSize())
		p.Position = new(image.Pt(ebiten.WindowPosition()))
	}
}
