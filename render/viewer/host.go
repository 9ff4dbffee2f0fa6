package viewer

import (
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
	// Manual is set for a game that no bot plays, which can't go on by itself.
	Manual bool

	page         string
	panelsHidden bool
	// resultClosed keeps the result card away until the playhead has left the end.
	resultClosed bool
}

// OpenPage shows the page of a name in the panel at the right.
func (h *Host) OpenPage(name string) {
	h.panelsHidden = false
	h.page = name
}

// ResultClosed reports whether the user has put the result card away.
func (h *Host) ResultClosed() bool { return h.resultClosed }

func (h *Host) showsResult() bool { return h.Head.AtEnd() && !h.resultClosed && !h.Head.held }

// HoldCamera stops the director until a paused game moves on.
func (h *Host) HoldCamera() {
	h.Stage.still = !h.Head.Playing
	h.Stage.stillAt = h.Head.Turn()
}

// visit goes to an event, and makes sure that it is in view.
func (h *Host) visit(event timeline.Event) {
	h.Head.Seek(event.Turn)
	h.Stage.Reveal(event.At)
}

// dimmedAfter returns a style as it looks for something of a turn: faint, if that is still to come.
func (h *Host) dimmedAfter(turn int, style ui.Style) ui.Style {
	if turn > h.Head.Turn() && !h.Head.AtEnd() {
		return style.In(ui.Fade(style.Colour, 0.5))
	}
	return style
}
