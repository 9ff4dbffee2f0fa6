package viewer

import (
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
)

// linkStyle is that of a line of commentary.
var linkStyle = ui.Body.Sized(13)

// A link has an icon at its left and a turn at its right, and so much room above and below its words.
const linkIcon, linkMargin = ui.IconSize + ui.Unit, 0.625 * ui.Unit

// linkTurn returns the words for a link's turn, and their room. A narrow column has only the number.
func linkTurn(turn int, width float64) (string, float64) {
	if width < 45*ui.Unit {
		return words.BriefCount(turn), 4.5 * ui.Unit
	}
	return "turn " + words.BriefCount(turn), 8 * ui.Unit
}

// linkHeight returns the room that ShowLink takes in a column of some width.
func linkHeight(c *ui.Context, event *timeline.Event, width float64) float64 {
	_, room := linkTurn(event.Turn, width)
	return c.TextHeight(event.Text, linkStyle, width-linkIcon-room) + 2*linkMargin
}

// ShowLink shows what an event says, whole. A click plays it from where it began.
func (h *Host) ShowLink(c *ui.Context, column *ui.Rect, event timeline.Event) {
	row := column.CutTop(linkHeight(c, &event, column.W))
	link := c.Widget(row, event.Text)
	if link.Hover {
		c.Round(row.Pad(-ui.Unit/2, 0), ui.Radius, ui.Raised)
	}
	c.FocusRing(row.Pad(-ui.Unit/2, 0), link)
	c.Tip(row, "Watch it, from turn "+words.Number(event.From), "")
	// By the release the row may be another event's, so the press decides.
	if link.Pressed || link.Activated && !link.Clicked {
		h.Choose(func() { h.replay(event) })
	}
	row = row.Pad(0, linkMargin)
	icon, colour := h.View.Look(event)
	when, room := linkTurn(event.Turn, row.W)
	marks, turn := row.CutLeft(linkIcon), row.CutRight(room)
	c.Icon(ui.Rect{X: marks.X, Y: marks.Y, W: ui.IconSize, H: linkStyle.LineHeight()}, icon, colour)
	c.Text(turn.CutTop(linkStyle.LineHeight()), when, ui.Small.In(ui.Accent).Right())
	c.Paragraph(&row, event.Text, linkStyle)
}
