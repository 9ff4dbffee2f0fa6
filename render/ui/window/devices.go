package window

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"regolith/render/ui"
)

// devices turns the state of the mouse and keyboard at each tick into events.
type devices struct {
	latest   ui.Input
	down     [ui.RightButton + 1]bool
	keyboard keyboard
	method   inputMethod
	fingers  fingers
	events   []ui.Input
	// touched is set from a touch until the mouse, which was at cursor, is used again.
	touched bool
	cursor  ui.Point
	// chording tells that a modifier was down in the last tick.
	chording bool
}

// watch has the fingers' doings come in, between ticks.
func (d *devices) watch(c *ui.Context) {
	d.fingers.scrollsAt = c.ScrollsAt
	watchFingers(func(touch contact) {
		touch.at = ui.Point{X: touch.at.X / c.Scale(), Y: touch.at.Y / c.Scale()}
		d.touched = true
		d.fingers.feel(touch)
	})
}

// pointer returns the place of the mouse or of the fingers, whichever was last used.
func (d *devices) pointer(c *ui.Context) ui.Point {
	x, y := cursorPosition()
	if cursor := (ui.Point{X: x, Y: y}); cursor != d.cursor {
		d.cursor = cursor
		d.touched = false
	}
	if d.touched {
		return d.fingers.pointer
	}
	return ui.Point{X: x / c.Scale(), Y: y / c.Scale()}
}

// poll returns this tick's events, an Input with no event in it, and whether that differs from the last tick's.
func (d *devices) poll(c *ui.Context) (events []ui.Input, latest ui.Input, changed bool) {
	keys := d.keyboard.read(c)
	d.chording = keys.ctrl || keys.alt || keys.shift
	d.method.update(c, &keys)
	d.events = append(d.events[:0], d.fingers.take()...)
	latest = ui.Input{Mouse: d.pointer(c), Shift: keys.shift, Composition: d.method.composition}
	changed = latest != d.latest
	d.latest = latest

	// A click ends a composition, whose text belongs where the caret was.
	if keys.composing {
		d.events = d.keyboard.appendEvents(d.events, latest, keys)
	}
	d.pollButtons(latest)
	if !keys.composing {
		d.events = d.keyboard.appendEvents(d.events, latest, keys)
	}
	if across, down := ebiten.Wheel(); across != 0 || down != 0 {
		in := latest
		in.WheelX = notches(across, c.Mac)
		in.Wheel = notches(down, c.Mac)
		d.events = append(d.events, in)
	}
	return d.events, latest, changed
}

// notches converts what Ebitengine reports of a wheel or a trackpad. On macOS that is a distance in tens
// of points, and what scrolls should move just so far, to stay under the fingers.
// In a browser it is a distance in pixels, of which a notch makes about a hundred.
func notches(turned float64, mac bool) float64 {
	if runtime.GOOS == "js" {
		return turned / 100
	}
	if mac {
		return turned * 10 / ui.WheelStep
	}
	return turned
}

func (d *devices) pollButtons(latest ui.Input) {
	for i, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonMiddle, ebiten.MouseButtonRight} {
		name := ui.LeftButton + ui.MouseButton(i)
		press, release := latest, latest
		press.Press = name
		release.Release = name
		pressed := inpututil.IsMouseButtonJustPressed(button)
		released := inpututil.IsMouseButtonJustReleased(button)
		// A press and a release within one tick came in the order that the button's state implies.
		if d.down[name] && (pressed || !ebiten.IsMouseButtonPressed(button)) {
			d.events = append(d.events, release)
			d.down[name] = false
			released = false
		}
		if pressed {
			d.events = append(d.events, press)
			d.down[name] = !released
			if released {
				d.events = append(d.events, release)
			}
		}
	}
}
