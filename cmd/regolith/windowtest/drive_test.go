//go:build window

package windowtest

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"time"
	"unicode/utf8"

	"regolith/render/ui"
	"regolith/render/ui/window"
)

var pixel = image.Pt(1, 1)

// report returns what the window shows now.
func (a *app) report() window.Report {
	a.t.Helper()
	var report window.Report
	if data, err := os.ReadFile(a.outline); err == nil {
		if err := json.Unmarshal(data, &report); err != nil {
			a.t.Fatal(err)
		}
	}
	return report
}

// until waits for done to report true.
func (a *app) until(what string, done func() bool) {
	a.t.Helper()
	for deadline := time.After(patience); !done(); {
		select {
		case <-a.exited:
			a.t.Fatalf("waiting for %s, the program ended with %v", what, a.process.ProcessState)
		case <-deadline:
			a.t.Fatalf("gave up waiting for %s; the window shows:\n%s", what, a.report().Nodes)
		case <-time.After(15 * time.Millisecond):
		}
	}
}

// shows reports whether some label or value on screen contains text.
func (a *app) shows(text string) bool { return a.report().Nodes.Shows(text) }

// waitFor waits until text shows.
func (a *app) waitFor(text string) {
	a.t.Helper()
	a.until(fmt.Sprintf("%q", text), func() bool { return a.shows(text) })
}

// find waits for an enabled widget, text or note with exactly this label.
func (a *app) find(label string) (node ui.Node) {
	a.t.Helper()
	a.until(fmt.Sprintf("something labelled %q", label), func() (ok bool) {
		node, ok = a.report().Nodes.Find(label)
		return ok && !node.Disabled
	})
	return node
}

// value returns the value of a widget or a note.
func (a *app) value(label string) string {
	a.t.Helper()
	return a.find(label).Value
}

// waitValue waits until a widget or a note has a value.
func (a *app) waitValue(label, want string) {
	a.t.Helper()
	a.until(fmt.Sprintf("%q to be %q", label, want), func() bool { return a.value(label) == want })
}

// send gives xdotool a command, and waits until the screen shows the result of so many events.
func (a *app) send(events int, args ...any) {
	a.t.Helper()
	want := a.report().Events + events
	a.xdotool(args...)
	a.until(fmt.Sprint(args, " to arrive"), func() bool { return a.report().Events >= want })
}

// move puts the pointer on a device pixel of the window.
func (a *app) move(to image.Point) {
	a.t.Helper()
	a.xdotool("mousemove", "--window", a.window, to.X, to.Y)
	a.until("the pointer to arrive", func() bool {
		off := a.report().Mouse.Sub(to)
		return off.X*off.X+off.Y*off.Y <= 2
	})
}

// within returns the point a share of the way across and down a labelled widget.
func (a *app) within(label string, across, down float64) image.Point {
	a.t.Helper()
	box := a.find(label).Box
	if box.Empty() {
		a.t.Fatalf("%q is out of sight", label)
	}
	return box.Min.Add(image.Pt(int(across*float64(box.Dx()-1)), int(down*float64(box.Dy()-1))))
}

// click clicks the middle of the widget or text with a label.
func (a *app) click(label string) {
	a.t.Helper()
	// What arrives in the background may move it while the pointer is on its way.
	var aimed image.Point
	a.until(fmt.Sprintf("%q to keep still", label), func() bool {
		aimed = a.within(label, 0.5, 0.5)
		a.move(aimed)
		node, found := a.report().Nodes.Find(label)
		return found && aimed.In(node.Box)
	})
	a.send(2, "mousedown", 1, "mouseup", 1)
}

func (a *app) clickAt(at image.Point) {
	a.t.Helper()
	a.move(at)
	a.send(2, "mousedown", 1, "mouseup", 1)
}

// drag drags with the left button.
func (a *app) drag(from, to image.Point) {
	a.t.Helper()
	a.move(from)
	a.send(1, "mousedown", 1)
	a.move(to)
	a.send(1, "mouseup", 1)
}

// wheel turns the wheel where the pointer is; positive notches are away from the user.
func (a *app) wheel(notches int) {
	a.t.Helper()
	// Ebitengine takes a reversal within a tenth of a second for noise, and drops it.
	time.Sleep(150 * time.Millisecond)
	button := 4
	if notches < 0 {
		button, notches = 5, -notches
	}
	for range notches {
		a.send(1, "click", "--delay", 0, button)
	}
}

// press presses keys one after another, by xdotool's names: "space", "Right", "ctrl+s", "question".
func (a *app) press(keys ...string) {
	a.t.Helper()
	for _, key := range keys {
		a.sendKeys(1, "key", "--delay", 0, key)
	}
}

func (a *app) write(text string) {
	a.t.Helper()
	a.sendKeys(utf8.RuneCountInString(text), "type", "--delay", 1, "--", text)
}

// sendKeys also waits for the modifiers to come up. On a busy machine that could share a tick with the next keys, in no known order.
func (a *app) sendKeys(events int, args ...any) {
	a.t.Helper()
	a.send(events, args...)
	a.until("the modifiers to come up", func() bool { return !a.report().Chording })
}

// fill replaces the text of a field.
func (a *app) fill(label, text string) {
	a.t.Helper()
	a.click(label)
	a.press("ctrl+a")
	a.write(text)
}

// choose picks an option of a dropdown.
func (a *app) choose(label, option string) {
	a.t.Helper()
	a.click(label)
	a.click(option)
}

// resize gives the window a size in device pixels.
func (a *app) resize(width, height int) {
	a.t.Helper()
	var asked time.Time
	a.until("the window's new size", func() bool {
		// A window that is still settling from its last change puts its old size back.
		if time.Since(asked) > time.Second {
			asked = time.Now()
			a.xdotool("windowsize", a.window, width, height)
		}
		return a.report().Size == image.Pt(width, height)
	})
}
