// Package uitest works a screen as a user would, with no display.
package uitest

import (
	"strconv"
	"testing"
	"time"
	"unicode"

	"regolith/render/ui"
)

// patience is how long Until waits for work in the background.
const patience = time.Minute

// Driver feeds input to a frame function and reads what it shows.
type Driver struct {
	*ui.Context
	Desktop *Desktop
	t       testing.TB
	frame   func(c *ui.Context, r ui.Rect)
	mouse   ui.Point
}

// New shows frame, such as a screen's Frame method, in the smallest window.
func New(t testing.TB, frame func(c *ui.Context, r ui.Rect)) *Driver {
	desktop := new(Desktop)
	d := &Driver{Context: ui.NewContext(desktop), Desktop: desktop, t: t, frame: frame}
	d.Outlining = true
	d.Resize(960, 600, 1)
	d.Tick(0)
	return d
}

// Send runs a frame with the input, at the pointer's last place.
func (d *Driver) Send(in ui.Input) {
	in.Mouse = d.mouse
	d.Frame(in, func() { d.frame(d.Context, d.Bounds()) })
}

// Tick runs a frame in which time passes.
func (d *Driver) Tick(elapsed time.Duration) { d.Send(ui.Input{Elapsed: elapsed}) }

// Move moves the pointer.
func (d *Driver) Move(to ui.Point) {
	d.mouse = to
	d.Tick(0)
}

// ClickAt clicks the left button at a point.
func (d *Driver) ClickAt(p ui.Point) {
	d.mouse = p
	d.Send(ui.Input{Press: ui.LeftButton})
	d.Send(ui.Input{Release: ui.LeftButton})
}

// Click clicks the widget or text with a label.
func (d *Driver) Click(label string) {
	d.t.Helper()
	d.ClickAt(d.Middle(label))
}

// Middle returns the centre of the widget or text with a label.
func (d *Driver) Middle(label string) ui.Point {
	d.t.Helper()
	box := d.Node(label).Box
	if box.Empty() {
		d.t.Fatalf("%q is out of sight", label)
	}
	return ui.Point{X: float64(box.Min.X+box.Max.X) / 2 / d.Scale(), Y: float64(box.Min.Y+box.Max.Y) / 2 / d.Scale()}
}

// Press presses keys, named as in ui.Input, one after another.
func (d *Driver) Press(keys ...string) {
	for _, key := range keys {
		in := ui.Input{Key: key}
		if letters := []rune(key); len(letters) == 1 {
			in.Rune = unicode.ToLower(letters[0])
		} else if key == "Space" {
			in.Rune = ' '
		}
		d.Send(in)
	}
}

// Type types text.
func (d *Driver) Type(text string) {
	for _, r := range text {
		d.Send(ui.Typed(r))
	}
}

// Fill replaces the text of the field with a label.
func (d *Driver) Fill(label, text string) {
	d.t.Helper()
	d.Click(label)
	d.Press("Ctrl+A", "Backspace")
	d.Type(text)
}

// Node returns the widget or text with a label, and fails the test if there is none.
func (d *Driver) Node(label string) ui.Node {
	d.t.Helper()
	node, ok := d.Outline().Find(label)
	if !ok {
		d.t.Fatalf("nothing is labelled %q in:\n%s", label, d.Outline())
	}
	return node
}

// Shows reports whether some label or value contains text.
func (d *Driver) Shows(text string) bool { return d.Outline().Shows(text) }

// Until runs frames, a tick apart, until done reports true.
func (d *Driver) Until(what string, done func() bool) {
	d.t.Helper()
	for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if time.Since(start) > patience {
			d.t.Fatalf("gave up waiting for %s in:\n%s", what, d.Outline())
		}
		d.Tick(time.Second / 60)
	}
}

// WaitFor runs frames until text shows.
func (d *Driver) WaitFor(text string) {
	d.t.Helper()
	d.Until(strconv.Quote(text), func() bool { return d.Shows(text) })
}
