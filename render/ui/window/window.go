// Package window shows a ui.Context in a desktop window, and feeds it the mouse and the keyboard.
// It is the only package that calls Ebitengine.
package window

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
	"regolith/sprites"
)

// The smallest window that every screen fits in, in logical pixels.
const (
	MinWidth  = 960
	MinHeight = 600
)

const (
	tick = time.Second / ebiten.DefaultTPS
	// idleFrame is the time between frames while nothing moves and nobody touches anything.
	idleFrame = 6 * tick
	// After dozeAfter of that, the window also looks for input less often, which is most of what idling costs.
	dozeAfter = 2 * time.Second
	doze      = 3 * tick
)

// ErrNoDisplay is the error of Run when there is nowhere to put a window.
var ErrNoDisplay = errors.New("there is no display to open a window on; run this from a desktop, " +
	"or play without a window with `regolith infsabot match` or `regolith rover run`")

// Program is what a window shows.
type Program interface {
	// Frame reacts to input and paints the whole window.
	Frame(c *ui.Context)
	// Drop is told of a file that was dropped on the window.
	Drop(path string)
	// Quit is told that the user wants to close the window. It stays open until Done.
	Quit()
	// Done reports whether the window should close.
	Done() bool
	// Title returns the text of the title bar.
	Title() string
}

// Placement is the size and place of a window, to be remembered between runs.
type Placement struct {
	Size       image.Point  `json:"size"`
	Position   *image.Point `json:"position,omitempty"`
	Maximised  bool         `json:"maximised"`
	Fullscreen bool         `json:"fullscreen"`
}

// Run shows a program until it is done, keeping place up to date. Setting place.Fullscreen from
// a frame takes effect. It must be called from the main goroutine, once.
//
// $REGOLITH_SCALE overrides the display's scale, and $REGOLITH_OUTLINE names a file that is kept
// holding the [Report] of what is on screen.
func Run(c *ui.Context, program Program, place *Placement) error {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return ErrNoDisplay
	}
	g := &game{context: c, program: program, place: place, reporter: reporter{path: os.Getenv("REGOLITH_OUTLINE")}}
	c.Outlining = g.reporter.path != ""
	zoom := 1.0
	if text := os.Getenv("REGOLITH_SCALE"); text != "" {
		scale, err := strconv.ParseFloat(text, 64)
		if err != nil || !(scale >= 0.5 && scale <= 4) {
			return fmt.Errorf("REGOLITH_SCALE must be a number from 0.5 to 4, not %q", text)
		}
		g.fixedScale, zoom = scale, scale/monitor.DeviceScaleFactor()
	}
	place.apply(image.Pt(monitor.Size()), image.Pt(int(MinWidth*zoom), int(MinHeight*zoom)))
	ebiten.SetWindowIcon(sprites.Icons())
	ebiten.SetWindowTitle(program.Title())
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "Regolith", X11InstanceName: "regolith"}); err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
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
	if p.Fullscreen = ebiten.IsFullscreen(); p.Fullscreen {
		return
	}
	if p.Maximised = ebiten.IsWindowMaximized(); !p.Maximised && !ebiten.IsWindowMinimized() {
		p.Size, p.Position = image.Pt(ebiten.WindowSize()), new(image.Pt(ebiten.WindowPosition()))
	}
}

// game is the Ebitengine game.
type game struct {
	context    *ui.Context
	program    Program
	place      *Placement
	fixedScale float64

	devices  devices
	painter  painter
	reporter reporter

	size       image.Point
	scale      float64
	resized    bool
	owed       time.Duration // The ticks that no frame has been given yet.
	quiet      time.Duration // For how long there has been no input and no motion.
	undrawn    bool          // A frame has run since the last Draw.
	title      string
	fullscreen bool
	cursor     ui.Cursor
}

// Layout is never called, since there is a LayoutF.
func (g *game) Layout(width, height int) (int, int) { return width, height }

// LayoutF makes the screen as large as the window is in device pixels.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	device := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		device = monitor.DeviceScaleFactor()
	}
	size, scale := image.Pt(int(math.Round(width*device)), int(math.Round(height*device))), g.fixedScale
	if scale == 0 {
		// A very large window gets a larger interface, in steps of a quarter.
		scale = device * max(1, math.Floor(4*min(width/1440, height/810))/4)
	}
	if size != g.size || scale != g.scale {
		g.size, g.scale, g.resized = size, scale, true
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
	events, latest, moved := g.devices.poll(g.scale)
	if g.quiet += tick; len(events) > 0 || moved || g.resized || g.context.Animating() {
		g.quiet = 0
	}
	if due := g.quiet == 0 || g.owed >= idleFrame; len(events) == 0 && (g.resized || moved || due && !g.undrawn) {
		events = append(events, latest)
	}
	for _, in := range events {
		in.Elapsed, g.owed = g.owed, 0
		g.context.Frame(in, func() { g.program.Frame(g.context) })
		g.reporter.count(in)
		g.undrawn, g.resized = true, false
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
		g.place.Fullscreen = g.fullscreen
		ebiten.SetFullscreen(g.fullscreen)
	}
	if cursor := g.context.Cursor(); cursor != g.cursor {
		g.cursor = cursor
		ebiten.SetCursorShape(map[ui.Cursor]ebiten.CursorShapeType{
			ui.HandCursor: ebiten.CursorShapePointer, ui.TextCursor: ebiten.CursorShapeText,
			ui.CrossCursor: ebiten.CursorShapeCrosshair, ui.MoveCursor: ebiten.CursorShapeMove,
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
