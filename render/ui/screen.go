package ui

import (
	"regolith/engine"
	"regolith/engine/files"
)

// Screen is one page of the app. Screens form a stack, and only the top one is given frames.
// A screen may also be a [Saver], a [Keeper], a [Closer] or a [Dropper].
type Screen interface {
	// Title names the screen in the window's title bar.
	Title() string
	// Frame reacts to the input and paints the screen within r. An Esc that it leaves unused goes back.
	// It must call [Context.SetTopic].
	Frame(c *Context, r Rect)
}

// Saver is a screen with work that must not be lost.
type Saver interface {
	// Save is called before the screen is left or the window closes. If it fails, the user is
	// shown the error and may stay.
	Save() error
}

// Keeper is a screen that guards its work against a crash from frame to frame.
type Keeper interface {
	// Keep is called when another screen covers it, since it then gets no frames.
	Keep()
}

// Closer is a screen with something to stop or free.
type Closer interface {
	// Close is called once, when the screen has left the stack or the window has closed.
	Close()
}

// Dropper is a screen that takes files dropped on the window.
type Dropper interface {
	// Drop reports whether it used the file. If not, the app opens it as best it can.
	Drop(path string) bool
}

// App is what a screen may ask of the app. Call it only from Frame or Drop. Changes of screen take
// effect after the frame, and failures are shown to the user.
type App interface {
	// Push shows a screen over the current one.
	Push(Screen)
	// Replace leaves the current screen for another.
	Replace(Screen)
	// Back leaves the current screen for the one under it.
	Back()
	// Watch pushes the viewer, playing a plan.
	Watch(engine.Plan)
	// Drive pushes the viewer, with the user driving the rover of a plan.
	Drive(engine.Plan)
	// Open pushes the viewer at a replay file.
	Open(path string)
	// DefaultPlan returns the setup that the user last played in an arena, with a fresh seed.
	DefaultPlan(engine.Arena) engine.Plan
	// Home returns the folder of the user's games, bots and maps.
	Home() files.Home
	// ToggleFullscreen does what F11 does on every screen.
	ToggleFullscreen()
	// OpenSettings pushes the Settings screen.
	OpenSettings()
}

// TopBar cuts a bar with a Back button, a title and a button for the manual off the top of r, and returns
// the room that is left in the bar.
func (c *Context) TopBar(r *Rect, app App, title string) Rect {
	bar := c.EmptyTopBar(r)
	back := bar.TakeLeft(Control)
	// Esc isn't the button's own key, so that the rest of the screen has first claim on it.
	if c.IconButton(back, Button{Label: "Back", Icon: IconBack, Kind: Quiet, KeyHint: "Esc"}) {
		app.Back()
	}
	c.manualButton(&bar)
	bar.CutRight(Unit / 4)
	c.Text(bar.TakeLeft(min(c.Measure(title, Heading)+Unit, bar.W/2)), title, Heading)
	return bar
}

// EmptyTopBar is TopBar with nothing in it yet.
func (c *Context) EmptyTopBar(r *Rect) Rect {
	bar := r.CutTop(Control + 2*Unit)
	c.Block(bar)
	c.Fill(bar, Surface)
	c.Fill(Rect{X: bar.X, Y: bar.Bottom() - 1, W: bar.W, H: 1}, Border)
	return bar.Inset(Unit)
}
