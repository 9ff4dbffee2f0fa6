package window

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"regolith/render/ui"
)

// Keys repeat by the wall clock, since ticks come in bursts after a slow frame.
const (
	repeatDelay = 450 * time.Millisecond
	repeatEvery = 40 * time.Millisecond
)

// devices turns the state of the mouse and keyboard at each tick into events.
type devices struct {
	mouse    ui.Point
	down     [ui.RightButton + 1]bool
	held     ebiten.Key
	repeatAt time.Time // When the held key next repeats; zero if none is held.
	events   []ui.Input
}

// poll returns this tick's events, an Input with no event in it, and whether the pointer moved.
func (d *devices) poll(scale float64) (events []ui.Input, latest ui.Input, moved bool) {
	x, y := ebiten.CursorPositionF()
	latest = ui.Input{Mouse: ui.Point{X: x / scale, Y: y / scale}, Shift: ebiten.IsKeyPressed(ebiten.KeyShift)}
	moved = latest.Mouse != d.mouse
	d.mouse = latest.Mouse
	d.events = d.events[:0]
	d.pollButtons(latest)
	d.pollKeys(latest)
	if _, wheel := ebiten.Wheel(); wheel != 0 {
		in := latest
		in.Wheel = wheel
		d.events = append(d.events, in)
	}
	return d.events, latest, moved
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

// pollKeys takes characters as the system typed them, whatever the layout, and other keys by their
// places. Within a tick their order is unknown, so it is the likeliest: chords, typing, then the rest.
func (d *devices) pollKeys(latest ui.Input) {
	add := func(name string, typed rune) {
		in := latest
		in.Key = name
		in.Rune = typed
		d.events = append(d.events, in)
	}
	typed := ebiten.AppendInputChars(nil)
	keys := d.pressedKeys()
	chord := ""
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		chord = "Ctrl+"
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		chord += "Alt+"
	}
	if latest.Shift {
		chord += "Shift+"
	}
	for _, key := range keys {
		if !strings.HasPrefix(chord, "Ctrl+") || keyName(key) != "" {
			continue
		}
		letter := strings.ToUpper(ebiten.KeyName(key))
		if key >= ebiten.KeyA && key <= ebiten.KeyZ && len(letter) != 1 {
			letter = key.String() // The layout has no Latin letters.
		}
		// A key that typed its letter was pressed after Ctrl came up.
		if letter != "" && !strings.Contains(strings.ToUpper(string(typed)), letter) {
			add(chord+letter, 0)
		}
	}
	for _, r := range typed {
		add(ui.Typed(r).Key, r)
	}
	for _, key := range keys {
		if name := keyName(key); name != "" {
			add(chord+name, 0)
		}
	}
}

// pressedKeys returns the keys that went down in this tick, or else the one that repeats.
func (d *devices) pressedKeys() []ebiten.Key {
	keys := inpututil.AppendJustPressedKeys(nil)
	switch {
	case len(keys) > 0:
		// Enter acts on what the other keys did.
		if i := slices.Index(keys, ebiten.KeyEnter); i >= 0 {
			keys = append(slices.Delete(keys, i, i+1), ebiten.KeyEnter)
		}
		d.repeatAt = time.Time{}
		if i := slices.IndexFunc(keys, repeats); i >= 0 {
			d.held = keys[i]
			d.repeatAt = time.Now().Add(repeatDelay)
		}
	case d.repeatAt.IsZero() || !ebiten.IsKeyPressed(d.held):
		d.repeatAt = time.Time{}
	case time.Now().After(d.repeatAt):
		d.repeatAt = time.Now().Add(repeatEvery)
		return []ebiten.Key{d.held}
	}
	return keys
}

func repeats(key ebiten.Key) bool {
	return slices.Contains([]string{"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Backspace", "Delete", "Tab"}, keyName(key))
}

// keyName returns the name of a key that types nothing, or "".
func keyName(key ebiten.Key) string {
	switch key {
	case ebiten.KeyEscape:
		return "Esc"
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		return "Enter"
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		return strings.TrimPrefix(key.String(), "Arrow")
	case ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyEnd, ebiten.KeyPageUp, ebiten.KeyPageDown:
		return key.String()
	}
	if key >= ebiten.KeyF1 && key <= ebiten.KeyF12 {
		return key.String()
	}
	return ""
}
