package uitest

import (
	"regolith/engine"
	"regolith/engine/files"
	"regolith/render/ui"
)

// App is a ui.App that only notes what is asked of it.
type App struct {
	Folder  files.Home
	Default engine.Plan

	Shown          []ui.Screen // Pushed or put in the current one's place.
	Backs          int
	Watched        []engine.Plan
	Driven         []engine.Plan
	Opened         []string
	Fullscreen     bool
	SettingsOpened int
}

// Push implements ui.App.
func (a *App) Push(s ui.Screen) { a.Shown = append(a.Shown, s) }

// Replace implements ui.App.
func (a *App) Replace(s ui.Screen) { a.Push(s) }

// Back implements ui.App.
func (a *App) Back() { a.Backs++ }

// Watch implements ui.App.
func (a *App) Watch(plan engine.Plan) { a.Watched = append(a.Watched, plan) }

// Drive implements ui.App.
func (a *App) Drive(plan engine.Plan) { a.Driven = append(a.Driven, plan) }

// Open implements ui.App.
func (a *App) Open(path string) { a.Opened = append(a.Opened, path) }

// DefaultPlan implements ui.App.
func (a *App) DefaultPlan(engine.Arena) engine.Plan { return a.Default }

// Home implements ui.App.
func (a *App) Home() files.Home { return a.Folder }

// OpenSettings implements ui.App.
func (a *App) OpenSettings() { a.SettingsOpened++ }

// ToggleFullscreen implements ui.App.
func (a *App) ToggleFullscreen() { a.Fullscreen = !a.Fullscreen }
