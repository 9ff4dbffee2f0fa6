package workshop

import (
	"cmp"

	"regolith/render/ui"
)

// status returns the line under the code: work that is going on, the profile, or what the last
// change did to the result. It is nil if there is nothing to say.
func (w *Workshop) status(s *sheet) func(*ui.Context, ui.Rect) {
	if search := w.debugger.finder.job; search.Running() {
		return workStatus("Looking for the line", cmp.Or(search.State(), new(finding)).share, w.debugger.finder.stop)
	}
	if w.profiler.job.Running() {
		return workStatus("Going through the game", cmp.Or(w.profiler.job.State(), new(profiling)).share, w.profiler.stop)
	}
	if profile := w.profiler.profile(); profile != nil {
		return textStatus(iconProfile, ui.Ink, profileSummary(profile))
	}
	if icon, colour, text := w.outcomes.describe(w.seat, w.game != nil && w.host.Head.AtEnd()); text != "" && s.editable() {
		return textStatus(icon, colour, text)
	}
	return nil
}

func textStatus(icon ui.Icon, colour ui.Colour, text string) func(*ui.Context, ui.Rect) {
	return func(c *ui.Context, row ui.Rect) {
		c.Icon(row.TakeLeft(14), icon, colour)
		c.Text(row, text, ui.Strong.Sized(12.5).In(colour))
	}
}

func workStatus(text string, share float64, cancel func()) func(*ui.Context, ui.Rect) {
	return func(c *ui.Context, row ui.Rect) {
		if c.IconButton(row.TakeRight(row.H), ui.Button{Label: "Stop", Icon: ui.IconClose, Kind: ui.Quiet}) {
			cancel()
		}
		c.Text(row.TakeLeft(c.Measure(text, ui.Small)), text, ui.Small.In(ui.Ink))
		c.Progress(row.Centred(row.W, 4), share, ui.Accent)
	}
}
