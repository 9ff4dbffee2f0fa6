// Package ui is a small immediate-mode widget kit. Each frame a screen cuts its rectangle into
// pieces and calls a widget for each; the widget reacts to the input, paints itself and returns
// what the user did. The result is a list of textured quads, which package window shows, so
// nothing here needs a display.
//
// A frame is run on input, on every tick after [Context.Animate], and otherwise ten times a
// second, so work done in the background shows without being announced. The window is repainted
// only when the list has changed.
package ui

import "time"

// Context holds what lasts from frame to frame, and is the receiver of every widget.
type Context struct {
	// Outlining makes each frame record its [Context.Outline].
	Outlining bool
	// HasManual gives each top bar a button for the manual.
	HasManual bool
	// Mac makes keys be named, and move through text, as they do on macOS.
	Mac bool
	// SpareFont, unless nil, is asked for a character that the built-in fonts lack.
	SpareFont Font

	bounds Rect
	scale  float64
	in     Input
	moved  Point // How far the pointer has come since the last frame.
	now    time.Duration

	desktop  Desktop
	copied   string     // The clipboard, while the desktop's doesn't work.
	failures chan error // From work in the background.

	atlas   *atlas
	sprites *Picture
	fonts   fonts
	list    DrawList
	clip    Rect

	this, last frameState
	seen       map[id]int
	layer      string  // The dialog being built, or "" for the screen.
	pane       *Scroll // The scrolling pane being built.
	pointer    pointerState
	focus      focusState
	edit       editState
	menu       menuState
	toasts     []toast
	reader     *reader // Nil unless it is open.
	tipPause   tipPause
	later      []func() // Painting that goes over the screen.
}

// frameState is what a frame learns about the screen. The next frame routes its input by it.
type frameState struct {
	regions   []region
	outline   []Node
	keptClear []Rect
	cutOff    []cutOff
	topLayer  string
	claim     Claim
	caret     Rect // Where typing goes, if it does.
	cursor    Cursor
	animating bool
	unsettled bool // It changed something that it had already painted.
	tip       tip
	worked    bool // The user pressed a control.

	topic       Topic
	manualAsked bool
}

// NewContext returns a Context with nothing on screen.
func NewContext(desktop Desktop) *Context {
	return &Context{scale: 1, atlas: newAtlas(), seen: map[id]int{}, desktop: desktop, failures: make(chan error)}
}

// Resize sets the size of the window in device pixels, and how many of them make a logical pixel.
func (c *Context) Resize(width, height int, scale float64) {
	if scale != c.scale {
		c.atlas.reset()
	}
	c.scale = scale
	c.bounds = Rect{W: float64(width) / scale, H: float64(height) / scale}
}

// Bounds returns the whole window.
func (c *Context) Bounds() Rect { return c.bounds }

// Scale returns the number of device pixels in a logical pixel.
func (c *Context) Scale() float64 { return c.scale }

// Animate asks for another frame on the next tick. Call it on every frame in which something moves.
func (c *Context) Animate() { c.this.animating = true }

// Animating reports whether the last frame called Animate.
func (c *Context) Animating() bool { return c.this.animating }

// Worked reports whether the user has pressed a button, a switch or the like so far in this frame.
// It is true once for each press, however often [Context.Frame] calls its body.
func (c *Context) Worked() bool { return c.this.worked }

// noteWorked passes on whether a control was pressed.
func (c *Context) noteWorked(pressed bool) bool {
	c.this.worked = c.this.worked || pressed
	return pressed
}

// Frame gives the input to body. After an event it calls body again with no input and no elapsed
// time, so that what is painted, and what the next event meets, is the event's result.
func (c *Context) Frame(in Input, body func()) {
	const mostRepeats = 2
	c.pass(in, body)
	rest := Input{Mouse: in.Mouse, Shift: in.Shift, Composition: in.Composition}
	if in.Alias != "" && c.in.Key != "" {
		aliased := rest
		aliased.Key = in.Alias
		aliased.Rune = in.Rune
		c.pass(aliased, body)
	}
	again := in.Eventful()
	for range mostRepeats {
		if again || c.this.unsettled || c.atlas.full {
			c.pass(rest, body)
		}
		again = false
	}
}

func (c *Context) pass(in Input, body func()) {
	if c.atlas.full {
		c.atlas.reset()
	}
	c.moved = in.Mouse.Sub(c.in.Mouse)
	c.in = in
	c.now += in.Elapsed
	c.last, c.this = c.this, frameState{regions: c.last.regions[:0], outline: c.last.outline[:0], keptClear: c.last.keptClear[:0]}
	c.list.Quads = c.list.Quads[:0]
	c.list.Batches = c.list.Batches[:0]
	c.clip = c.bounds
	c.later = c.later[:0]
	clear(c.seen)

	c.routePointer()
	c.countNotches()
	c.tipPause.update(c.in)
	body()
	for _, paint := range c.later {
		paint()
	}
	c.showReader()
	c.showToasts()
	c.showTip()
	c.moveFocus()
	if !c.this.claim.Typing {
		c.edit = editState{}
	}
}

// Reset forgets the focus and any drag or open menu. It is for when the screen changes.
func (c *Context) Reset() {
	c.focus = focusState{}
	c.edit = editState{}
	c.menu = menuState{}
	c.reader = nil
	c.pointer = pointerState{}
	c.in.Key = ""
	c.in.Rune = 0
	c.in.Press = 0
	c.in.Release = 0
	c.tipPause = tipPause{on: true, at: c.in.Mouse}
	c.this.unsettled = true
}

// live reports whether what is being built may take keys: no dialog or menu lies over it.
func (c *Context) live() bool { return c.layer == c.last.topLayer }

// Cursor is a shape of the mouse pointer.
type Cursor uint8

// The shapes of the pointer.
const (
	ArrowCursor Cursor = iota
	HandCursor
	TextCursor
	CrossCursor
	MoveCursor
	ResizeCursor
)

// SetCursor chooses the pointer's shape for this frame.
func (c *Context) SetCursor(shape Cursor) { c.this.cursor = shape }

// Cursor returns the shape that the last frame chose.
func (c *Context) Cursor() Cursor { return c.this.cursor }
