package window

import (
	"image"
	"io/fs"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
)

const (
	tick = time.Second / ebiten.DefaultTPS
	// idleFrame is the time between frames while nothing moves and nobody touches anything.
	idleFrame = 6 * tick
	// After dozeAfter of that, the window also looks for input less often, which is most of what idling costs.
	dozeAfter = 2 * time.Second
	doze      = 3 * tick
)

// game is the Ebitengine game.
type game struct {
	context    *ui.Context
	program    Program
	place      *Placement
	fixedScale float64

	devices  devices
	painter  painter
	reporter reporter

	size          image.Point
	scale         float64
	resized       bool
	owed          time.Duration // The ticks that no frame has been given yet.
	quiet         time.Duration // For how long there has been no input and no motion.
	undrawn       bool          // A frame has run since the last Draw.
	title         string
	fullscreen    bool // What was last asked for. The system may take a while over it.
	wasFullscreen bool
	cursor        ui.Cursor
}

// Layout is never called, since there is a LayoutF.
func (g *game) Layout(width, height int) (int, int) { return width, height }

// LayoutF makes the screen as large as the window is in device pixels.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	device, layout := pixelRatios()
	size := image.Pt(int(math.Round(width*layout)), int(math.Round(height*layout)))
	scale := interfaceScale(size, device, g.fixedScale, g.program.Zoom())
	if size != g.size || scale != g.scale {
		g.size = size
		g.scale = scale
		g.resized = true
		g.context.Resize(size.X, size.Y, scale)
	}
	return float64(size.X), float64(size.Y)
}

// Update runs a frame for each event. Without any, it runs at most one for each Draw, so that a
// slow display doesn't pay for frames that it would never show.
func (g *game) Update() error {
	defer g.reporter.time()()
	g.owed += tick
	if ebiten.IsWindowBeingClosed() {
		g.program.Quit()
	}
	for _, path := range droppedPaths() {
		g.program.Drop(path)
	}
	events, latest, moved := g.devices.poll(g.context)
	g.quiet += tick
	if len(events) > 0 || moved || g.resized || g.context.Animating() {
		g.quiet = 0
	}
	if due := g.quiet == 0 || g.owed >= idleFrame; len(events) == 0 && (g.resized || moved || due && !g.undrawn) {
		events = append(events, latest)
	}
	for _, in := range events {
		in.Elapsed = g.owed
		g.owed = 0
		g.context.Frame(in, func() { g.program.Frame(g.context) })
		g.reporter.count(in)
		g.undrawn = true
		g.resized = false
	}
	g.dress()
	if g.program.Done() {
		g.place.note()
		return ebiten.Termination
	}
	return nil
}

// dress passes on what frames have asked of the window itself.
func (g *game) dress() {
	if title := g.program.Title(); title != g.title {
		g.title = title
		ebiten.SetWindowTitle(title)
	}
	if g.place.Fullscreen != g.fullscreen {
		g.fullscreen = g.place.Fullscreen
		g.place.note()
		ebiten.SetFullscreen(g.fullscreen)
	}
	// The system has its own ways in and out of full screen, such as the green button of macOS.
	if actual := ebiten.IsFullscreen(); actual != g.wasFullscreen {
		g.wasFullscreen = actual
		g.fullscreen = actual
		g.place.Fullscreen = actual
	}
	if cursor := g.context.Cursor(); cursor != g.cursor {
		g.cursor = cursor
		ebiten.SetCursorShape(map[ui.Cursor]ebiten.CursorShapeType{
			ui.HandCursor: ebiten.CursorShapePointer, ui.TextCursor: ebiten.CursorShapeText,
			ui.CrossCursor: ebiten.CursorShapeCrosshair, ui.MoveCursor: ebiten.CursorShapeMove,
			ui.ResizeCursor: ebiten.CursorShapeEWResize,
		}[cursor])
	}
}

// Draw paints the last frame, unless the screen already shows it.
func (g *game) Draw(screen *ebiten.Image) {
	if g.undrawn {
		g.undrawn = false
		stop := g.reporter.time()
		g.painter.paint(screen, g.context.DrawList())
		stop()
		g.reporter.write(g)
	}
	if g.quiet > dozeAfter {
		time.Sleep(doze)
	}
}

// DrawFinalScreen copies the screen to the window. It is the same size, so it needs none of the
// filtering that Ebitengine would do, which is slow without a graphics card.
func (g *game) DrawFinalScreen(final ebiten.FinalScreen, screen *ebiten.Image, geoM ebiten.GeoM) {
	final.DrawImage(screen, &ebiten.DrawImageOptions{GeoM: geoM, Blend: ebiten.BlendCopy})
}

func droppedPaths() []string {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // Whatever could be read is still opened.
	var paths []string
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
