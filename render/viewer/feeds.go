package viewer

import (
	"regolith/engine/words"
	"regolith/render/ui"
)

// feed is a list in order of turn, which scrolls with the playhead.
type feed struct {
	list ui.List
	// past is how many rows were not after the playhead when it last scrolled.
	past int
}

func newFeed() feed { return feed{list: ui.List{Selected: -1}} }

// show shows count rows, and returns the one that the user picked, or -1. It holds still under the pointer.
func (f *feed) show(c *ui.Context, r ui.Rect, label string, past, count int, height float64, row func(i int, r ui.Rect)) int {
	if past != f.past {
		f.past = past
		if !r.Contains(c.Mouse()) {
			f.list.Offset = float64(past)*height - r.H
		}
	}
	if choice := c.List(r, label, &f.list, count, height, row); choice.Clicked || choice.Opened {
		return f.list.Selected
	}
	return -1
}

func showEvents(c *ui.Context, r ui.Rect, list *feed, host *Host, seekable bool) {
	events, _ := host.Head.eventsTo(host.Head.reached)
	past, _ := host.Head.eventsTo(host.Head.Turn())
	if len(events) == 0 {
		ShowHint(c, &r, "Nothing of note has happened yet.")
	}
	picked := list.show(c, r, "Event list", len(past), len(events), 5*ui.Unit, func(i int, row ui.Rect) {
		event := events[i]
		icon, colour := host.View.Look(event)
		row = row.Pad(ui.Unit, Tight)
		c.Icon(row.TakeLeft(ui.IconSize), icon, colour)
		c.Text(row.CutTop(2*ui.Unit), "Turn "+words.Number(event.Turn)+" · "+string(event.Kind), ui.Small)
		c.Text(row, event.Text, host.dimmedAfter(event.Turn, ui.Body.Sized(13)))
	})
	if picked >= 0 && seekable {
		host.Choose(func() { host.visit(events[picked]) })
	}
}
