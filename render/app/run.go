// Package app is the desktop app: a stack of screens, with Home at the bottom.
package app

import (
	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/interrupt"
	"regolith/engine/mission"
	"regolith/render/sound/speaker"
	"regolith/render/ui"
	"regolith/render/ui/window"
)

// Options says where the app opens. The zero value is Home.
type Options struct {
	// Replay is the path of a replay to open.
	Replay string
	// Plan is a game to watch.
	Plan *engine.Plan
	// Drive gives the user the rover of Plan.
	Drive bool
	// Mission is one to play.
	Mission *mission.Mission
}

// Run shows the app until its window is closed, which an interrupt also does.
// It must be called from the main goroutine, once.
func Run(options Options) error {
	home, err := files.UserHome()
	if err != nil {
		return err
	}
	interrupted, stop := interrupt.Context()
	defer stop()

	a := newApp(home, options, speaker.Open)
	a.interrupt = interrupted.Done()
	defer a.close()
	if err := window.Run(ui.NewContext(window.Desktop{}), a, &a.placement); err != nil {
		return err
	}
	a.remember(func(p *preferences) { p.Window = a.placement })
	return nil
}
