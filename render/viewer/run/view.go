// Package run is the viewer's view of a rover's run: its board, its score, and driving by hand.
package run

import (
	"fmt"
	"image"
	"strings"

	"regolith/render/session"
	"regolith/render/viewer"
	"regolith/sprites"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/rover"
	"regolith/rover/record"
)

// shown is the run at the turn being watched, and the user's choices. The parts of the view share it.
type shown struct {
	host *viewer.Host
	game *session.Game
	run  *record.Run
	// hand is nil unless the user drives the run, or has just done so.
	hand   *record.Hand
	rules  rover.Rules
	scene  *scene.Mars
	cursor *record.Cursor
	frame  *record.Frame
	layers layers
}

// driving reports whether the run waits for the user's next action.
func (a *shown) driving() bool { return a.hand != nil && !a.hand.Done() }

func (a *shown) foggy() bool { return a.layers.fog || a.drivingBlind() }

// drivingBlind reports whether the driver sees only what the rover has sensed. In a lesson the whole map shows.
func (a *shown) drivingBlind() bool { return a.driving() && a.host.Guide == nil }

// describe says what there is to know of a tile.
func (a *shown) describe(tile image.Point) string {
	f := a.frame
	i := f.Ground.Index(tile)
	var facts []string
	if f.Sensed.Cells[i] || !a.foggy() {
		facts = append(facts, f.Ground.Cells[i].String())
	}
	if !f.Sensed.Cells[i] {
		facts = append(facts, "not sensed")
	} else if visits := int(f.Visits.Cells[i]); visits > 0 {
		facts = append(facts, words.Count(visits, "visit"))
	}
	return fmt.Sprintf("%d, %d: %s", tile.X, tile.Y, strings.Join(facts, ", "))
}

// View implements viewer.View.
type View struct {
	*shown
	board   board
	score   score
	driver  driver
	details ui.Scroll
	lines   []viewer.LogLine
}

// New returns a view with no run yet.
func New(host *viewer.Host) viewer.View {
	a := &View{shown: &shown{host: host, layers: layers{unsensed: host.Guide == nil}}}
	a.driver = driver{shown: a.shown}
	a.board = board{shown: a.shown, driver: &a.driver}
	return a
}

// Adopt implements viewer.View.
func (a *View) Adopt(game *session.Game) {
	a.Close()
	a.game = game
	a.run = game.Recording.(*record.Run)
	a.hand = a.run.Hand()
	a.rules = a.run.Setup().Rules
	a.scene = scene.NewMars(a.run)
	a.cursor = a.run.Cursor()
	a.lines = nil
	a.score = score{shown: a.shown, driver: &a.driver}
	a.host.Manual = a.run.ByHand()
	if a.hand != nil || resumable(a.run) && !a.host.Alone() {
		a.host.Head.Jump(a.run.Turns())
	}
}

// Show implements viewer.View.
func (a *View) Show(turn int) { a.frame = a.cursor.Frame(turn) }

// Describe implements viewer.View.
func (a *View) Describe() viewer.Description {
	about := viewer.Description{
		Title:     words.Shorten(words.Pairing(a.run.Plan().Bots), 24),
		TurnLimit: a.rules.Moves,
		Topic:     "board.md#rover",
		Digest:    func() string { return fmt.Sprintf("%+v", a.frame.After) },
	}
	if a.hand != nil {
		about.Title = "Driving by hand"
		about.Note = "autosaves"
	} else if a.run.ByHand() {
		about.Title = "Driven by hand"
	}
	return about
}

// Board implements viewer.View.
func (a *View) Board() viewer.Board { return &a.board }

// Sounds implements viewer.View.
func (a *View) Sounds() viewer.Sounds { return sounds{shown: a.shown} }

// Commands implements viewer.View.
func (a *View) Commands() viewer.ViewCommands {
	commands := viewer.ViewCommands{
		Layers: a.board.layerCommands(),
		Own:    viewer.Group{Name: "Rover", Commands: []viewer.Command{a.host.Stage.FollowCommand(false)}},
	}
	a.driver.addCommands(&commands)
	return commands
}

// Panels implements viewer.View.
func (a *View) Panels() viewer.Panels {
	details := viewer.Page{Name: roverPage, Show: func(c *ui.Context, r ui.Rect) {
		c.Pane(r, &a.details, func(column *ui.Rect) { a.showDetails(c, column) })
	}}
	return viewer.Panels{Score: a.score.show, Summary: a.score.showSummary, Charts: charts, Pages: []viewer.Page{details}}
}

// Log implements viewer.View.
func (a *View) Log() []viewer.LogLine {
	entries := a.run.Log().Entries
	a.lines = a.lines[:min(len(a.lines), len(entries))] // An undo may have taken some back.
	for _, entry := range entries[len(a.lines):] {
		a.lines = append(a.lines, viewer.LogLine{LogEntry: entry})
	}
	return a.lines
}

// Subject implements viewer.View.
func (a *View) Subject() viewer.Subject {
	subject := viewer.Subject{Name: "The rover", Turn: a.frame.Turn}
	if end := a.frame.End; a.host.Head.AtEnd() && (end == rover.Faulted || end == rover.Done && subject.Turn == 0) {
		subject.Turn++ // The turn of a fault is decided, though not played.
	}
	return subject
}

// Visit implements viewer.View.
func (a *View) Visit(line viewer.LogLine) { a.host.Head.Jump(line.Turn) }

// Notices has nothing to say: a rover's first error ends its run, and the result tells of that.
func (*View) Notices() []viewer.Notice { return nil }

// Verdict implements viewer.View.
func (a *View) Verdict() viewer.Verdict { return a.score.verdict() }

// Look implements viewer.View.
func (*View) Look(event timeline.Event) (ui.Icon, ui.Colour) {
	switch event.Kind {
	case record.Charged:
		return iconBolt, sprites.Power.Opaque()
	case record.Transmitted:
		return iconAerial, sprites.Radio.Opaque()
	}
	return ui.IconFlag, ui.Accent
}

// NextMap implements viewer.View.
func (a *View) NextMap() string {
	played := a.run.Plan().Map
	if rover.IsGenerator(played) {
		return played
	}
	return rover.DefaultMap
}

// Close implements viewer.View.
func (a *View) Close() { a.score.rivals.Stop() }
