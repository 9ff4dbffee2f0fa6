//go:build !js

package window

import (
	"image"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
)

// What a desktop does in its own way. system_js.go has the same for a browser.

// smallestLayouts has the sizes, in logical pixels, of which the window must hold one.
func smallestLayouts() []image.Point { return []image.Point{{X: MinWidth, Y: MinHeight}} }

func runOptions() *ebiten.RunGameOptions {
	return &ebiten.RunGameOptions{X11ClassName: "Regolith", X11InstanceName: "regolith"}
}

func spareFont() ui.Font { return ui.SystemFonts() }

// pixelRatios returns how many device pixels make one of the system's own, and how many make one of Ebitengine's layout.
func pixelRatios() (system, layout float64) {
	ratio := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		ratio = monitor.DeviceScaleFactor()
	}
	return ratio, ratio
}

// cursorPosition is in device pixels.
func cursorPosition() (x, y float64) { return ebiten.CursorPositionF() }

// watchFingers has nothing to tell: a desktop makes a mouse of its touch screen.
func watchFingers(func(contact)) {}

// publishReport needn't wait for the disk, unlike a saved game; a report need only never be read half written.
func publishReport(path string, report []byte) error {
	if err := os.WriteFile(path+".new", report, 0o666); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
