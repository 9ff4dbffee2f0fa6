package exporting

import (
	"slices"

	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/render/viewer"
	"regolith/render/webpage"
)

// format is a kind of file that a game can be exported to.
type format struct {
	label, about, key, ending string
	icon                      ui.Icon
	// framed is set for pictures, whose turns and view are chosen next, and moving for those of many turns.
	framed, moving bool
	// lacking, unless nil, is why this build can't write the format.
	lacking error
}

const iconGlobe ui.Icon = "O 12 12 9; L 3 12 21 12; L 12 3 8.8 7.5 8 12 8.8 16.5 12 21 15.2 16.5 16 12 15.2 7.5 12 3"

// formats is the dialog's first step.
type formats struct {
	all       []format
	hasSource bool
	// withSource is asked anew for each export, so that no source leaves by an old tick.
	withSource bool
}

func newFormats(subject Subject) formats {
	_, noPlayer := webpage.BuiltIn()
	return formats{
		hasSource: slices.ContainsFunc(subject.Code, func(code replay.Code) bool { return code.Origin != replay.Missing }),
		all: []format{
			{
				label: "Web page", about: "The game and this viewer in one file, for anyone with a browser",
				key: "W", ending: webpage.Ext, icon: iconGlobe, lacking: noPlayer,
			},
			{
				label: "Animation", about: "A GIF of the whole game, its highlights, or the turns that you choose",
				key: "G", ending: ".gif", icon: ui.IconCamera, framed: true, moving: true,
			},
			{label: "Picture", about: "A PNG of one turn", key: "P", ending: ".png", icon: ui.IconMap, framed: true},
			{label: "Figures", about: "A CSV with a row for each turn", key: "C", ending: ".csv", icon: ui.IconChart},
			{label: "Replay", about: "The whole game, for another player to open", key: "R", ending: replay.Ext, icon: ui.IconPlay},
		},
	}
}

func (f *formats) show(c *ui.Context) (chosen format, answer ui.Answer) {
	const height = 7 * ui.Unit
	dismissed := c.Dialog("Export", width, float64(len(f.all))*(height+ui.Unit)+ui.Control, func(r ui.Rect) {
		for _, one := range f.all {
			if one.show(c, r.TakeTop(height)) {
				chosen = one
				answer = ui.Yes
			}
		}
		f.showSourceBox(c, r.Pad(2*ui.Unit, 0))
	})
	if dismissed {
		answer = ui.No
	}
	return chosen, answer
}

// show reports whether the format was chosen.
func (f format) show(c *ui.Context, row ui.Rect) bool {
	inside := row.Pad(2*ui.Unit, 0)
	icon := inside.CutLeft(3 * ui.Unit)
	inside.CutLeft(2 * ui.Unit)
	if f.lacking != nil {
		c.Stroke(row, ui.Radius, 1, ui.Border)
		c.Icon(icon, f.icon, ui.Muted)
		viewer.ShowReading(c, inside, f.label, words.Capital(f.lacking.Error()), 0)
		return false
	}
	h := c.Widget(row, f.label)
	c.Round(row, ui.Radius, ui.Raised)
	if h.Hover {
		c.Stroke(row, ui.Radius, 1, ui.Accent)
	}
	c.FocusRing(row, h)
	c.Icon(icon, f.icon, ui.Accent)
	c.KeyCap(inside.TakeRight(c.KeyCapWidth(f.key)), f.key)
	viewer.ShowReading(c, inside, f.label, f.about, 0)
	return h.Activated || c.Key(f.key)
}

func (f *formats) showSourceBox(c *ui.Context, r ui.Rect) {
	box := ui.Button{
		Label: "Put the bots' source in the replay", Key: "S",
		Tip: "Whoever gets the replay, or a web page of it, can then read and copy the source",
	}
	if !f.hasSource {
		box.Disabled = true
		box.Tip = "This game has no bot whose source is here"
	}
	c.Toggle(r, box, &f.withSource)
}
