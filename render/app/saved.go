package app

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/render/job"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
)

// mostThumbnails bounds the thumbnails that are kept painted.
const mostThumbnails = 128

const iconImport ui.Icon = "L 12 3 12 15; L 7.5 10.5 12 15 16.5 10.5; L 4 15 4 20 20 20 20 15"

// savedScreen lists the saved games.
type savedScreen struct {
	app     *app
	library replay.Library
	reading *job.Job[[]replay.Entry]
	entries *[]replay.Entry // The state of reading that is listed.
	listed  []replay.Entry  // Those that match the search and the tab.
	keep    string          // The path to select when the list is next filled.

	search     string
	tab        int
	list       ui.List
	thumbnails map[thumbnailKey]*ui.Picture
	dialog     func(c *ui.Context) ui.Answer
	export     savedExport
	imports    savedImport
}

type thumbnailKey struct {
	path string
	size image.Point
}

func newSaved(a *app) *savedScreen {
	s := &savedScreen{app: a, library: replay.Library{Folder: a.home.Games()}}
	s.export.dialog.Folder = a.home.Path("exports")
	// A game from a friend has most likely been downloaded. Without that folder, the dialog starts in the nearest above it.
	personal, _ := os.UserHomeDir()
	s.imports = savedImport{library: s.library, folder: filepath.Join(personal, "Downloads")}
	s.read("")
	return s
}

func (*savedScreen) Title() string { return "Saved games" }

func (s *savedScreen) resume() { s.read(s.selected().Path) }

// Drop implements ui.Dropper. It takes everything, so that what is no replay is refused along with the rest.
func (s *savedScreen) Drop(path string) bool {
	s.imports.waiting = append(s.imports.waiting, path)
	return true
}

// Close implements ui.Closer.
func (s *savedScreen) Close() {
	s.export.dialog.Close()
	s.imports.copying.Close()
}

// read lists the folder again, and then selects the game at a path.
func (s *savedScreen) read(keep string) {
	s.keep = keep
	s.reading = job.Start(func(_ context.Context, publish func([]replay.Entry)) error {
		entries, err := s.library.List()
		publish(entries)
		return err
	})
}

// selected returns the selected game, or one with no path.
func (s *savedScreen) selected() replay.Entry {
	if i := s.list.Selected; i >= 0 && i < len(s.listed) {
		return s.listed[i]
	}
	return replay.Entry{}
}

func (s *savedScreen) filter() {
	if s.entries == nil {
		return
	}
	arena := []engine.Arena{"", engine.Infsabot, engine.Rover}[s.tab]
	sought := strings.Fields(strings.ToLower(s.search))
	s.listed = slices.DeleteFunc(slices.Clone(*s.entries), func(e replay.Entry) bool {
		text := strings.ToLower(e.Name() + " " + words.Pairing(e.Bots) + " " + e.Result)
		return arena != "" && e.Arena != arena ||
			slices.ContainsFunc(sought, func(word string) bool { return !strings.Contains(text, word) })
	})
	if i := slices.IndexFunc(s.listed, func(e replay.Entry) bool { return e.Path == s.keep }); i >= 0 {
		s.list.Selected = i
	}
	s.list.Selected = max(0, min(s.list.Selected, len(s.listed)-1))
	s.keep = ""
}

func (s *savedScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("app.md#saved-games")
	if s.reading.Running() {
		c.Animate()
	} else if entries := s.reading.State(); entries != s.entries {
		s.entries = entries
		s.thumbnails = map[thumbnailKey]*ui.Picture{}
		s.filter()
		c.OfferFocus("Games")
	}
	s.showFilters(c, c.TopBar(&r, s.app, s.Title()))
	r = r.Inset(margin)
	switch {
	case s.reading.Failure() != nil:
		problem(c, c.Panel(r), "The saved games can't be listed", s.reading.Failure())
	case s.entries == nil:
	case len(*s.entries) == 0:
		placeholder(
			c,
			c.Panel(r),
			ui.IconSave,
			ui.Muted,
			"No saved games yet",
			"Press Ctrl+S while you watch or drive, and the game will be here. To add a replay from a friend, press Import or drop it here.",
		)
	case len(s.listed) == 0:
		placeholder(c, c.Panel(r), ui.IconSearch, ui.Muted, "No saved game matches", "Try other words, or the other arena.")
	default:
		details := r.CutRight(min(max(r.W*0.3, 36*ui.Unit), 50*ui.Unit))
		r.CutRight(margin)
		row := func(i int, row ui.Rect) { s.showRow(c, row, s.listed[i]) }
		if c.List(c.Panel(r), "Games", &s.list, len(s.listed), 9*ui.Unit, row).Opened {
			s.app.Open(s.selected().Path)
		}
		s.showDetails(c, c.Panel(details), s.selected())
	}
	if s.dialog != nil && s.dialog(c) != ui.Undecided {
		s.dialog = nil
		c.Focus("Games")
	}
	s.export.show(c)
	if arrived := s.imports.show(c); arrived != "" {
		s.search = ""
		s.tab = 0
		s.read(arrived)
	}
}

func (s *savedScreen) showFilters(c *ui.Context, bar ui.Rect) {
	folder := ui.Button{
		Label:    "Show the folder",
		Tip:      "Show the folder of saved games",
		Icon:     ui.IconFolder,
		Key:      "F4",
		Disabled: len(s.listed) == 0,
	}
	if c.IconButton(bar.TakeRight(ui.Control), folder) {
		c.ShowFolder(s.library.Folder)
	}
	importButton := ui.Button{Label: "Import", Icon: iconImport, Key: "Ctrl+I", Tip: "Add replays from elsewhere, or drop them here"}
	if c.ButtonRight(&bar, importButton) {
		s.imports.ask()
	}
	search, tabs := bar.TakeRight(26*ui.Unit), bar.TakeRight(28*ui.Unit)
	c.Text(bar, words.Count(len(s.listed), "game"), ui.Body.In(ui.Muted))
	changed := c.Tabs(tabs, []string{"All", "Infsabot", "Rover"}, &s.tab)
	if c.Key("Ctrl+F") {
		c.Focus("Search")
	}
	if c.TextField(search, "Search", &s.search, "Search (Ctrl+F)").Changed || changed {
		s.list = ui.List{}
		s.filter()
	}
}

func (s *savedScreen) showRow(c *ui.Context, r ui.Rect, e replay.Entry) {
	r = r.Inset(ui.Unit)
	s.showThumbnail(c, r.TakeLeft(r.H*1.3), e)
	r.CutLeft(ui.Unit / 2)
	top := r.Row(0, 3, 0)
	middle := r.Row(1, 3, 0)
	bottom := r.Row(2, 3, 0)
	if e.Err != nil {
		c.Text(top, words.Printable(e.Name()), ui.Strong)
		r.CutTop(top.H + 2)
		c.Paragraph(&r, words.Printable(reason(e)), ui.Small.In(ui.Bad))
		return
	}
	date := e.Saved.Local().Format("2 Jan 2006, 15:04")
	c.Text(top.TakeRight(c.Measure(date, ui.Small)), date, ui.Small)
	c.Text(top, words.Printable(e.Name()), ui.Strong)
	c.Text(middle, words.Printable(e.Result), ui.Small.In(ui.Ink))
	length := words.Count(e.Turns, "turn")
	if e.Bookmark > 0 && e.Bookmark < e.Turns {
		length = fmt.Sprintf("saved at turn %s of %s", words.Number(e.Bookmark), words.Number(e.Turns))
	}
	c.Text(bottom, fmt.Sprintf("%s · %s · %s", words.Pairing(e.Bots), words.Name(e.Map), length), ui.Small)
}

// reason returns why a game can't be opened, without the path that its row already stands for.
func reason(e replay.Entry) string { return strings.TrimPrefix(e.Err.Error(), e.Path+": ") }

func (s *savedScreen) showThumbnail(c *ui.Context, r ui.Rect, e replay.Entry) {
	c.Round(r, ui.Radius/2, ui.Backdrop)
	if e.Err != nil {
		c.Icon(r.Centred(3*ui.Unit, 3*ui.Unit), ui.IconWarning, ui.Bad)
		return
	}
	key := thumbnailKey{path: e.Path, size: c.Device(r).Size()}
	if s.thumbnails[key] == nil {
		if len(s.thumbnails) >= mostThumbnails {
			clear(s.thumbnails)
		}
		var list quads.List
		scene.Thumbnail(&list, image.Rectangle{Max: key.size}, e.Header)
		s.thumbnails[key] = still(&list)
	}
	c.Image(r, s.thumbnails[key])
}
