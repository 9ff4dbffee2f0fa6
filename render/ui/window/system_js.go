package window

import (
	"errors"
	"image"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
)

// What a browser does in its own way. system.go has the same for a desktop.

// smallestLayouts has those of a phone, upright and on its side.
func smallestLayouts() []image.Point { return []image.Point{{X: 360, Y: 520}, {X: 790, Y: 380}} }

// Ebitengine reads the pixel ratio only once, and so would blur when the user zooms the page or moves it to another
// screen. It is told to ignore the ratio, and the page keeps its body, which Ebitengine measures, as large as the
// window is in device pixels.
func runOptions() *ebiten.RunGameOptions { return &ebiten.RunGameOptions{DisableHiDPI: true} }

func pixelRatios() (system, layout float64) { return js.Global().Get("devicePixelRatio").Float(), 1 }

func cursorPosition() (x, y float64) {
	ratio, _ := pixelRatios()
	x, y = ebiten.CursorPositionF()
	return x * ratio, y * ratio
}

func spareFont() ui.Font { return newCanvasFont() }

// watchFingers tells of every touch as it happens. Ebitengine looks once a frame, and misses a tap between two.
func watchFingers(tell func(contact)) {
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	for name, phase := range map[string]phase{"touchstart": landed, "touchmove": slid, "touchend": lifted, "touchcancel": cancelled} {
		canvas.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			ratio, _ := pixelRatios()
			when := time.Duration(args[0].Get("timeStamp").Float() * float64(time.Millisecond))
			touches := args[0].Get("changedTouches")
			for i := range touches.Length() {
				touch := touches.Index(i)
				at := ui.Point{X: touch.Get("clientX").Float() * ratio, Y: touch.Get("clientY").Float() * ratio}
				tell(contact{finger: touch.Get("identifier").Float(), phase: phase, at: at, when: when})
			}
			return nil
		}), map[string]any{"passive": true})
	}
}

// publishReport puts a report in a global variable.
func publishReport(name string, report []byte) error {
	js.Global().Set(name, string(report))
	return nil
}

// Desktop is the ui.Desktop of a browser.
type Desktop struct{}

// Copy implements ui.Desktop.
func (Desktop) Copy(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.New("the browser keeps this page from the clipboard")
	}
	clipboard.Call("writeText", text)
	return nil
}

// Paste implements ui.Desktop.
func (Desktop) Paste() (string, error) { return "", errors.ErrUnsupported }

// OpenFolder implements ui.Desktop.
func (Desktop) OpenFolder(string) error { return errors.ErrUnsupported }
