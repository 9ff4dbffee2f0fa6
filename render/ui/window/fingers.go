package window

import (
	"math"
	"slices"
	"time"

	"regolith/render/ui"
)

const (
	// slop is how far a finger may stray and still be tapping, in logical pixels.
	slop = 10.0
	// longPress is how long a finger rests before it is only reading a tooltip.
	longPress = 600 * time.Millisecond
	// pinchPerNotch is the zoom that boards make of a notch of the wheel.
	pinchPerNotch = 1.25
	// A flicked pane coasts, losing all but 1/e of its speed in coastTime, until it is down to slowestCoast pixels a second.
	coastTime    = 325 * time.Millisecond
	slowestCoast = 30
)

// nowhere is where the pointer is while no finger is down, so that nothing stays lit or held still under it.
var nowhere = ui.Point{X: -1000, Y: -1000}

type phase uint8

const (
	landed phase = iota
	slid
	lifted
	cancelled
)

// contact is one thing that a finger did.
type contact struct {
	finger float64
	phase  phase
	at     ui.Point
	when   time.Duration
}

type gesture uint8

const (
	// undecided is one finger that has hardly moved. It presses nothing yet, or a swipe over a chart would seek.
	undecided gesture = iota
	dragging
	swiping
	pinching
	// spent is what is left of a pinch when one finger has gone.
	spent
)

// fingers makes a mouse of a touch screen: a tap clicks, a drag drags or scrolls a pane, a finger at rest hovers,
// and two fingers turn the wheel while they drag with the middle button.
type fingers struct {
	// scrollsAt tells whether a place is in a pane that scrolls.
	scrollsAt func(ui.Point) bool

	down    []contact // The latest of each finger.
	first   contact
	gesture gesture
	pointer ui.Point
	lastTap contact
	// speed is that of a swipe, in logical pixels a second.
	speed  float64
	events []ui.Input
}

// take returns the events since it was last called, a tick ago.
func (f *fingers) take() []ui.Input {
	if len(f.down) == 0 && math.Abs(f.speed) >= slowestCoast {
		f.emit(ui.Input{Swipe: f.speed * tick.Seconds()})
		f.speed *= math.Exp(-tick.Seconds() / coastTime.Seconds())
	} else if len(f.down) == 0 {
		f.pointer = nowhere
	}
	events := f.events
	f.events = nil
	return events
}

// emit adds an event at the pointer. One that only moves, scrolls or zooms is added to a last of that kind, since each costs a frame.
func (f *fingers) emit(in ui.Input) {
	in.Mouse = f.pointer
	plain := func(in ui.Input) bool { return in.Press == 0 && in.Release == 0 }
	if last := len(f.events) - 1; last >= 0 && plain(in) && plain(f.events[last]) {
		in.Swipe += f.events[last].Swipe
		in.Wheel += f.events[last].Wheel
		f.events = f.events[:last]
	}
	f.events = append(f.events, in)
}

func (f *fingers) feel(c contact) {
	i := slices.IndexFunc(f.down, func(known contact) bool { return known.finger == c.finger })
	switch {
	case c.phase == landed && i < 0 && len(f.down) < 2:
		f.land(c)
	case i < 0:
	case c.phase == slid:
		f.slide(i, c)
	case c.phase != landed:
		f.lift(i, c)
	}
}

func (f *fingers) land(c contact) {
	f.down = append(f.down, c)
	if len(f.down) == 2 {
		f.release()
		f.gesture = pinching
		f.pointer, _ = f.span()
		f.emit(ui.Input{Press: ui.MiddleButton})
		return
	}
	f.gesture = undecided
	if math.Abs(f.speed) >= 4*slowestCoast {
		f.gesture = swiping // It catches a pane that coasts, and chooses nothing in it.
	}
	f.first = c
	f.pointer = c.at
	f.speed = 0
	f.emit(ui.Input{})
}

// span returns the point between two fingers, and how far apart they are.
func (f *fingers) span() (middle ui.Point, distance float64) {
	a, b := f.down[0].at, f.down[1].at
	return ui.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, max(apart(a, b), 1)
}

func (f *fingers) slide(i int, c contact) {
	if f.gesture == pinching {
		_, before := f.span()
		f.down[i] = c
		middle, after := f.span()
		f.pointer = middle
		f.emit(ui.Input{Wheel: math.Log(after/before) / math.Log(pinchPerNotch)})
		return
	}
	before := f.down[i]
	f.down[i] = c
	if f.gesture == undecided && apart(c.at, f.first.at) > slop {
		way := c.at.Sub(f.first.at)
		f.gesture = swiping
		if math.Abs(way.X) > math.Abs(way.Y) || !f.scrollsAt(f.first.at) {
			f.gesture = dragging
			f.emit(ui.Input{Press: ui.LeftButton})
		}
	}
	switch f.gesture {
	case dragging:
		f.pointer = c.at
		f.emit(ui.Input{})
	case swiping:
		pull := c.at.Y - before.at.Y
		f.speed = (f.speed + pull/max(c.when-before.when, tick/2).Seconds()) / 2
		f.emit(ui.Input{Swipe: pull})
	}
}

func (f *fingers) lift(i int, c contact) {
	const pause, doubleTap = 100 * time.Millisecond, 400 * time.Millisecond
	if f.gesture != swiping || c.when-f.down[i].when > pause {
		f.speed = 0
	}
	f.down = slices.Delete(f.down, i, i+1)
	if f.gesture == undecided && c.phase == lifted && c.when-f.first.when < longPress {
		// A finger can't come down on the very same pixel, as a double click must.
		if c.when-f.lastTap.when < doubleTap && apart(f.pointer, f.lastTap.at) <= 2*slop {
			f.pointer = f.lastTap.at
		}
		f.lastTap = contact{at: f.pointer, when: c.when}
		f.emit(ui.Input{Press: ui.LeftButton})
		f.emit(ui.Input{Release: ui.LeftButton})
	}
	f.release()
	f.gesture = spent
}

// release lets go of the button that the gesture holds, if it holds one.
func (f *fingers) release() {
	switch f.gesture {
	case dragging:
		f.emit(ui.Input{Release: ui.LeftButton})
	case pinching:
		f.emit(ui.Input{Release: ui.MiddleButton})
	}
}

func apart(a, b ui.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
