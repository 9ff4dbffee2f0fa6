package app

import "regolith/render/ui"

type homeScreen struct{ app *app }

func newHome(a *app) *homeScreen { return &homeScreen{app: a} }

func (*homeScreen) Title() string { return "Home" }

func (h *homeScreen) Frame(c *ui.Context, r ui.Rect) { c.Text(r, "Regolith", ui.Display.Centre()) }
