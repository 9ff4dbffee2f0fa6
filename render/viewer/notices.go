package viewer

import (
	"slices"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/ui"
)

const noticeWidth = 72 * ui.Unit

// Notice is bad news, shown over the top of the board.
type Notice struct {
	// ID lets the user dismiss it for the rest of the game. Without one it stays.
	ID          string
	Title, Text string
	// Place is that of the error in the text, if it has one. A click on the text does Go, or without that just shows the place.
	Place engine.Place
	Go    func()
	// Action is a button, if it has a label.
	Action Command
}

// notices remembers those of one game that have been dismissed.
type notices struct{ dismissed []string }

// sessionNotices returns what has gone wrong outside the game itself.
func sessionNotices(host *Host) []Notice {
	var all []Notice
	session := host.Session
	if session.Problem != nil {
		entry, _ := engine.EntryOf(session.Problem)
		all = append(all, Notice{
			Place: entry.Place,
			Title: "That didn't load. This is the last good game.", Text: session.Problem.Error(),
			Action: Command{Label: "Dismiss", Do: func() { session.Problem = nil }},
		})
	}
	if host.Head.AtEnd() {
		if err := session.Game.Recording.Wait(); err != nil {
			all = append(all, Notice{ID: "stopped", Title: "The game couldn't go on.", Text: err.Error()})
		}
	}
	return all
}

// show cuts the notices off the top of r.
func (s *notices) show(c *ui.Context, r *ui.Rect, host *Host) {
	r.CutTop(ui.Unit)
	for _, n := range append(sessionNotices(host), host.View.Notices()...) {
		if !slices.Contains(s.dismissed, n.ID) {
			s.showOne(c, r, host, n)
		}
	}
}

func (s *notices) showOne(c *ui.Context, r *ui.Rect, host *Host, n Notice) {
	const margin, head, mostLines = 1.5 * ui.Unit, 3.5 * ui.Unit, 7
	text := words.PrintableLines(host.withShortPaths(n.Text))
	width := min(r.W-2*ui.Unit, noticeWidth)
	height := head + min(c.TextHeight(text, CodeStyle, width-2*margin), mostLines*CodeStyle.LineHeight()) + 2*ui.Unit
	box := r.TakeTop(height).Centred(width, height)
	c.Panel(box)
	c.KeepClear(box)
	c.Stroke(box, ui.Radius, 1, ui.Bad)
	box = box.Pad(margin, 0.75*ui.Unit)
	row := box.CutTop(head)
	c.Icon(row.TakeLeft(ui.IconSize), ui.IconWarning, ui.Bad)
	if n.ID != "" && c.IconButton(row.TakeRight(head), ui.Button{Label: "Dismiss", Icon: ui.IconClose, Kind: ui.Quiet}) {
		s.dismissed = append(s.dismissed, n.ID)
	}
	if n.Action.Label != "" {
		host.ShowButton(c, row.TakeRight(c.ButtonWidth(n.Action.Button(ui.Plain))), n.Action, ui.Plain)
	}
	c.Text(row, n.Title, ui.Strong)
	box.CutTop(Tight)
	if n.Go == nil {
		n.Go = func() { host.showPlace(n.Place) }
	}
	host.LinkToCode(c, box, n.Place, n.Go)
	c.Paragraph(&box, text, CodeStyle)
}
