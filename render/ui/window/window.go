// Package window shows a ui.Context in a desktop window or a browser's, and feeds it the mouse, the keyboard and fingers.
// It is the only package that calls Ebitengine.
package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
	"regolith/sprites"
)

// The smallest window that every screen fits in, in logical pixels. In a smaller one the interface shrinks.
const (
	MinWidth  = 960
	MinHeight = 600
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
	// Zoom returns how many times its usual size the interface should be, as far as that fits the window.
	Zoom() float64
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
	c.Mac = runtime.GOOS == "darwin"
	c.SpareFont = spareFont()
	g.devices.watch(c)
	zoom := 1.0
	if text := os.Getenv("REGOLITH_SCALE"); text != "" {
		scale, err := strconv.ParseFloat(text, 64)
		if err != nil || !(scale >= 0.5 && scale <= 4) {
			return fmt.Errorf("REGOLITH_SCALE must be a number from 0.5 to 4, not %q", text)
		}
		g.fixedScale = scale
		zoom = scale / monitor.DeviceScaleFactor()
	}
	place.apply(image.Pt(monitor.Size()), image.Pt(int(MinWidth*zoom), int(MinHeight*zoom)))
	ebiten.SetWindowIcon(sprites.Icons())
	ebiten.SetWindowTitle(program.Title())
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGameWithOptions(g, runOptions()); err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}
