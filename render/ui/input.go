package ui

import (
	"time"
	"unicode"
)

// MouseButton names a button of the mouse. The zero value is none.
type MouseButton uint8

// The buttons of the mouse.
const (
	LeftButton MouseButton = iota + 1
	MiddleButton
	RightButton
)

// Input is what happened since the last frame. It holds at most one key or button event, so that
// events that arrive together are each given a frame and none is lost.
type Input struct {
	Elapsed time.Duration
	Mouse   Point
	Wheel   float64 // Notches turned; positive is away from the user.
	WheelX  float64 // The same sideways; positive is to the left. A trackpad gives parts of a notch.
	Swipe   float64 // How far a finger has pulled the pane under Mouse down.
	Press   MouseButton
	Release MouseButton
	Shift   bool
	// Key is a key as tooltips name it: a character in capitals ("A", "?", "+"), or one of Space,
	// Enter, Esc, Tab, Backspace, Delete, Left, Right, Up, Down, Home, End, PageUp, PageDown, Menu and
	// F1 to F12. "Ctrl+", "Alt+" and "Shift+" go before it, in that order; a character
	// typed without Ctrl never has Shift.
	Key  string
	Rune rune // The character that Key typed, if any.
	// Alias is the name that the key has on a US keyboard, given where the layout offers no other way
	// to a shortcut: "S" for the Russian "Ы". It is tried if nothing has a use for Key.
	Alias string
	// Composition is what an input method has made of the keys so far. It has not been typed yet.
	Composition string
}

// Typed returns the Input of typing a character.
func Typed(r rune) Input {
	if r == ' ' {
		return Input{Key: "Space", Rune: r}
	}
	return Input{Key: string(unicode.ToUpper(r)), Rune: r}
}

// Eventful reports whether in holds more than time and the place of the pointer.
func (in Input) Eventful() bool {
	return in.Press != 0 || in.Release != 0 || in.Key != "" || in.Wheel != 0 || in.WheelX != 0 || in.Swipe != 0
}

// Key reports whether one of the named keys (see [Input]) was pressed, and uses the press up.
// It is false while a dialog or the focused widget has first claim on the key.
func (c *Context) Key(names ...string) bool {
	return c.live() && !c.last.claim.covers(c.in) && c.take(names...)
}

// GlobalKey is Key for a shortcut that works under a dialog too.
func (c *Context) GlobalKey(names ...string) bool { return c.take(names...) }

// take is Key for the widget that has the claim.
func (c *Context) take(names ...string) bool {
	for _, name := range names {
		if name != "" && name == c.in.Key {
			c.in.Key = ""
			c.in.Rune = 0
			return true
		}
	}
	return false
}

// Mouse returns where the pointer is.
func (c *Context) Mouse() Point { return c.in.Mouse }

// Shift reports whether Shift is held.
func (c *Context) Shift() bool { return c.in.Shift }

// Elapsed returns the time since the last frame, counted in the window's fixed ticks.
func (c *Context) Elapsed() time.Duration { return c.in.Elapsed }

// Now returns the sum of all Elapsed times.
func (c *Context) Now() time.Duration { return c.now }
