// Package viewer is the screen that shows a game of either arena: live, replayed or driven by hand.
//
// What differs between the arenas is behind the arena interface. Everything that the user can do
// is a command, from which the buttons, the keys and the page of help are all made.
package viewer

import (
	"context"
	"strconv"
	"time"

	"regolith/engine"
	"regolith/render/ui"
)

// viewer is the screen. It outlasts the games that it shows, and so do the user's choices in it.
type viewer struct {
	app  ui.App
	jobs *jobs

	// plan is what was last asked for, which after a failed load is not what game shows.
	plan    engine.Plan
	game    *game // nil until the first has loaded
	loading context.CancelFunc
	// loadingFor is how long the last game has been waiting for the next.
	loadingFor time.Duration
	problem    error // why the last load failed
	watcher    *watcher

	head      playhead
	stage     stage
	panels    panels
	layers    layers
	selection selection

	keepPlaying  bool
	helping      bool
	helpScroll   ui.Scroll
	exporter     *exporter // nil unless its dialog is open
	exportFolder string
	// chosen is what the user did in this frame. It waits for the frame's end, since it may change the game.
	chosen func()
}

// Watch returns a screen that plays a plan, and plays it again whenever one of its files is saved.
func Watch(app ui.App, plan engine.Plan) ui.Screen {
	v := newViewer(app)
	v.watch(plan)
	return v
}

// Drive returns a screen in which the user drives the rover of a plan.
func Drive(app ui.App, plan engine.Plan) ui.Screen {
	v := newViewer(app)
	v.drive(plan)
	return v
}

// Open returns a screen that shows a replay file.
func Open(app ui.App, path string) ui.Screen {
	v := newViewer(app)
	v.open(path)
	return v
}

func newViewer(app ui.App) *viewer {
	v := &viewer{app: app, jobs: newJobs(), layers: layers{unsensed: true}}
	v.head.Speed = defaultSpeed
	v.stage.directed = true
	return v
}

// Title implements ui.Screen.
func (v *viewer) Title() string {
	switch {
	case v.game != nil:
		return v.game.title()
	case v.problem != nil:
		return "No game"
	}
	return "Loading"
}

// Close implements ui.Closer. It returns when the bots have stopped and any save has finished.
func (v *viewer) Close() { v.jobs.close() }

// Frame implements ui.Screen.
func (v *viewer) Frame(c *ui.Context, r ui.Rect) {
	v.jobs.collect(c)
	if v.exporter == nil && v.watcher.changed() {
		v.reload()
	}
	if v.game == nil {
		v.showWaiting(c, r)
		return
	}
	v.advance(c)
	all := v.commands()
	for _, group := range all.groups() {
		v.listen(c, group.commands)
	}

	v.showTopBar(c, &r, all)
	if bar := cutBar(c, &r); v.game.driving() {
		v.showCockpit(c, bar, all.driving)
	} else {
		v.showTransport(c, bar, all)
	}
	v.showPanels(c, &r)
	v.showRail(c, r.CutLeft(railWidth), all.camera, all.layers)
	v.showBoard(c, r)
	v.showCaption(c, r)
	v.showNotices(c, &r)
	v.showResult(c, r, all)
	v.showExport(c)
	v.showHelp(c, all)
	if v.selection.id != 0 && c.Key("Esc") {
		v.inspect(0)
	}
	if c.Outlining {
		c.Note("turn", strconv.Itoa(v.head.Turn()))
		c.Note("position", v.game.digest())
	}

	if chosen := v.chosen; chosen != nil {
		v.chosen = nil
		chosen()
	}
}

// advance lets the frame's time pass.
func (v *viewer) advance(c *ui.Context) {
	if v.head.advance(c.Elapsed()) || v.loading != nil {
		c.Animate()
	}
	v.loadingFor += c.Elapsed()
	if v.loading == nil {
		v.loadingFor = 0
	}
	v.game.show(v.head.Turn())
	v.autosave(c)
	v.playOn(c)
}
