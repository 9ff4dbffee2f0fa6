package app

import (
	"fmt"
	"strconv"

	"regolith/engine/replay"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/ui"
	"regolith/render/viewer/exporting"
)

// showDetails shows the selected game, and what can be done with it.
func (s *savedScreen) showDetails(c *ui.Context, r ui.Rect, e replay.Entry) {
	lower, upper := r.TakeBottom(ui.Control), r.TakeBottom(bigControl)
	open := ui.Button{Label: "Open", Icon: ui.IconPlay, Key: "Enter", Kind: ui.Primary, Disabled: e.Err != nil}
	if c.Button(upper.Column(0, 2, ui.Unit), open) {
		s.app.Open(e.Path)
	}
	export := ui.Button{Label: "Export", Icon: ui.IconExport, Key: exporting.Key, Tip: exporting.Tip, Disabled: e.Err != nil}
	if c.Button(upper.Column(1, 2, ui.Unit), export) {
		s.export.begin(e, versions.In(s.app.home))
	}
	if c.Button(lower.Column(0, 2, ui.Unit), ui.Button{Label: "Rename", Icon: ui.IconBrush, Key: "F2", Tip: "Give it another name"}) {
		s.dialog = s.renaming(e)
	}
	deleteButton := ui.Button{Label: "Delete", Icon: ui.IconTrash, Key: "Delete", Tip: "Remove its file, after asking"}
	if c.Button(lower.Column(1, 2, ui.Unit), deleteButton) {
		s.dialog = s.deleting(e)
	}

	s.showThumbnail(c, r.TakeTop(min(r.W, r.H-24*ui.Unit)), e)
	c.Text(r.TakeTop(3*ui.Unit), words.Printable(e.Name()), ui.Heading.Sized(16))
	if e.Err != nil {
		c.Paragraph(&r, words.Printable(e.Err.Error()), ui.Body.In(ui.Bad))
		return
	}
	arena, err := arenas.Find(e.Arena)
	if err != nil {
		c.Paragraph(&r, replay.ErrNewer.Error(), ui.Body.In(ui.Bad))
		return
	}
	for _, fact := range [][2]string{
		{"Arena", arena.Title}, {"Bots", words.Pairing(e.Bots)}, {"Map", words.Name(e.Map)},
		{"Seed", strconv.FormatUint(e.Seed, 10)}, {"Rules", arena.Settings.Describe(e.Settings)},
	} {
		row := r.CutTop(2.5 * ui.Unit)
		c.Text(row.TakeLeft(6*ui.Unit), fact[0], ui.Small)
		c.Text(row, fact[1], ui.Small.In(ui.Ink))
	}
	r.CutTop(ui.Unit)
	c.Paragraph(&r, words.Printable(e.Result), ui.Body)
}

func (s *savedScreen) renaming(e replay.Entry) func(*ui.Context) ui.Answer {
	return renameDialog("Rename the game", e.Name(), func(name string) error {
		path, err := s.library.Rename(e.Path, name)
		if err == nil {
			s.read(path)
		}
		return err
	})
}

func (s *savedScreen) deleting(e replay.Entry) func(*ui.Context) ui.Answer {
	return func(c *ui.Context) ui.Answer {
		question := fmt.Sprintf("“%s” will be gone for good.", words.Printable(e.Name()))
		answer := c.Confirm("Delete the game?", question, ui.Button{Label: "Delete", Icon: ui.IconTrash, Kind: ui.Danger})
		if answer == ui.Yes {
			if err := s.library.Delete(e.Path); err != nil {
				c.Fail(err)
			}
			s.read("")
		}
		return answer
	}
}
