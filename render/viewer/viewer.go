// Package viewer is the screen that shows a game of either arena, live, replayed or driven by hand.
package viewer

import (
	"regolith/engine"
	"regolith/render/ui"
)

type viewer struct{ app ui.App }

// Watch returns a screen that plays a plan.
func Watch(app ui.App, _ engine.Plan) ui.Screen { return &viewer{app} }

// Drive returns a screen in which the user drives the rover of a plan.
func Drive(app ui.App, _ engine.Plan) ui.Screen { return &viewer{app} }

// Open returns a screen that shows a replay file.
func Open(app ui.App, _ string) ui.Screen { return &viewer{app} }

func (v *viewer) Title() string { return "Viewer" }

func (v *viewer) Frame(c *ui.Context, r ui.Rect) { c.TopBar(&r, v.app, v.Title()) }
