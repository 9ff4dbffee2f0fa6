package viewer

import (
	"fmt"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/render/prefs"
	"regolith/render/session"
	"regolith/render/sound"
	"regolith/render/ui"
)

// Host is what the parts of a viewer share, and all that a view or a tool may use of it.
type Host struct {
	App     ui.App
	Session *session.Session
	Sound   sound.Output
	// Settings is the user's, and changes while the Settings screen covers the viewer.
	Settings *prefs.Settings
	Head     Playhead
	Stage    Stage
	Actions
	// View is nil until the first game has loaded.
	View View
	// Code is nil where no code can be shown.
	Code CodePane
	// Guide is nil outside a lesson.
	Guide Guide
	// Manual is set for a game that no bot plays, which can't go on by itself.
	Manual bool

	page         string
	panelsHidden bool
	// narrow tells that the panels have no room beside the board. They then stand under it, and only if panelsAsked.
	narrow, panelsAsked bool
	// recalled is an event that the user has just asked to see again, until the captions take it.
	recalled *timeline.Event
	// resultClosed keeps the result card away until the playhead has left the end.
	resultClosed bool
}

// OpenPage shows the page of a name in the panel at the right.
func (h *Host) OpenPage(name string) {
	h.panelsHidden = false
	h.page = name
	// Elsewhere it is the code that has taken the panels' room, and that is what the user wants to see.
	h.panelsAsked = h.panelsAsked || h.narrow && h.Alone()
}

func (h *Host) togglePanels() {
	if h.narrow {
		h.panelsAsked = !h.panelsAsked || h.panelsHidden
		h.panelsHidden = false
		return
	}
	h.panelsHidden = !h.panelsHidden
}

// Reload plays the game again with its files as they are now, and keeps the turn and the camera.
// A lesson begins again instead.
func (h *Host) Reload() {
	if h.Guide != nil {
		h.Session.Play(h.Session.Plan)
		return
	}
	h.Session.Reload(h.Head.wanted())
}

// Visit goes to where a line of the log was written, and to the code of an error.
func (h *Host) Visit(line LogLine) {
	h.View.Visit(line)
	h.showPlace(line.Place)
}

func (h *Host) showPlace(place engine.Place) {
	if h.Code != nil && place.Line > 0 {
		h.Code.ShowPlace(place)
	}
}

// LinkToCode makes the text of an error lead to its line, by way of do.
func (h *Host) LinkToCode(c *ui.Context, r ui.Rect, place engine.Place, do func()) {
	if h.Code == nil || place.Line == 0 {
		return
	}
	link := c.Widget(r, fmt.Sprintf("Go to line %d", place.Line))
	c.FocusRing(r, link)
	if link.Hover {
		c.Round(r.Inset(-Tight), ui.Radius/2, ui.Fade(ui.White, 0.07))
		c.Tip(r, fmt.Sprintf("Go to line %d", place.Line), "")
	}
	if link.Activated {
		h.Choose(do)
	}
}

// ResultClosed reports whether the user has put the result card away.
func (h *Host) ResultClosed() bool { return h.resultClosed }

func (h *Host) showsResult() bool {
	return h.Head.AtEnd() && !h.resultClosed && !h.Head.held && !h.Head.reel.on()
}

// HoldCamera stops the director until a paused game moves on.
func (h *Host) HoldCamera() {
	h.Stage.still = !h.Head.Playing
	h.Stage.stillAt = h.Head.Turn()
}

// visit goes to an event, and makes sure that it is in view.
func (h *Host) visit(event timeline.Event) { h.showEvent(event, event.Turn) }

// replay plays an event from just before it began, under its caption.
func (h *Host) replay(event timeline.Event) {
	const runUp = 5
	h.showEvent(event, max(event.From-runUp, 0))
	h.Head.Playing = true
	h.recalled = &event
}

func (h *Host) showEvent(event timeline.Event, from int) {
	const afterwards = 20
	h.Head.Seek(from)
	h.Stage.feature = event
	h.Stage.featureTurns = Turns{First: from, Last: event.Turn + afterwards}
	h.Stage.Reveal(event.At)
}

// dimmedAfter returns a style as it looks for something of a turn: faint, if that is still to come.
func (h *Host) dimmedAfter(turn int, style ui.Style) ui.Style {
	if turn > h.Head.Turn() && !h.Head.AtEnd() {
		return style.In(ui.Fade(style.Colour, 0.5))
	}
	return style
}
