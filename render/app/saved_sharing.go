package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/render/archive"
	"regolith/render/export"
	"regolith/render/job"
	"regolith/render/ui"
	"regolith/render/viewer/exporting"
)

// savedExport opens a saved game, and then leads through its export.
type savedExport struct {
	opening *job.Job[exporting.Subject]
	dialog  exporting.Dialog
}

func (e *savedExport) begin(entry replay.Entry, store versions.Store) {
	e.opening = job.Compute(func(context.Context) (exporting.Subject, error) {
		game, err := archive.Open(entry.Path)
		if err != nil {
			return exporting.Subject{}, err
		}
		subject := exporting.Subject{
			Recording: game, Name: entry.Name(), Store: store, Code: store.Find(game.Code()), Original: entry.Header,
			Turn: game.Turns(), Reached: game.Turns(), Camera: export.View{Directed: true},
		}
		if entry.Bookmark > 0 {
			subject.Turn = min(entry.Bookmark, game.Turns())
		}
		return subject, nil
	})
}

func (e *savedExport) show(c *ui.Context) {
	switch {
	case e.opening.Running():
		if showWait(c, "Opening the game", "It is being played again, to check it.") {
			e.opening = nil
		}
	case e.opening.Finished():
		e.dialog.Open(*e.opening.State())
		e.opening = nil
	case e.opening.Ended():
		c.Fail(e.opening.Failure())
		e.opening = nil
	}
	e.dialog.ShowOver(c)
}

// showWait is the dialog of work in the background. It reports whether the user has dismissed it.
func showWait(c *ui.Context, title, text string) bool {
	c.Animate()
	return c.Dialog(title, 54*ui.Unit, ui.Control, func(r ui.Rect) { c.Text(r, text, ui.Body.In(ui.Muted)) })
}

// savedImport copies replays into the saved games.
type savedImport struct {
	library replay.Library
	browser *ui.Browser
	folder  string
	// waiting has the files and folders that copying has yet to be given.
	waiting []string
	copying *job.Job[imported]
	// report stays up until it is dismissed, if anything was refused.
	report *imported
	scroll ui.Scroll
}

// imported is how an import stands.
type imported struct {
	added, known int
	// last is the path among the saved games of the last that was added, or found to be there.
	last     string
	refusals []string
}

func (i *savedImport) ask() {
	i.browser = &ui.Browser{Title: "Import games", Folder: i.folder, Endings: []string{replay.Ext}, Folders: true, Several: true}
}

// show returns the path of a game to select once an import has brought any, or "".
func (i *savedImport) show(c *ui.Context) (arrived string) {
	switch {
	case i.copying.Running():
		if showWait(c, "Importing", "Each game is played again, to check it.") {
			i.copying.Stop()
		}
	case i.copying.Ended():
		return i.finish(c)
	case i.report != nil:
		i.showReport(c)
	case len(i.waiting) > 0:
		paths, library := i.waiting, i.library
		i.waiting = nil
		i.browser = nil
		i.copying = job.Compute(func(ctx context.Context) (imported, error) { return importAll(ctx, library, paths), nil })
		c.Animate()
	case i.browser != nil:
		path, answer := c.Browse(i.browser)
		if answer == ui.Yes {
			i.waiting = i.browser.All(path)
		}
		if answer != ui.Undecided {
			i.folder = i.browser.Folder
			i.browser = nil
		}
	}
	return ""
}

func (i *savedImport) finish(c *ui.Context) (arrived string) {
	done := i.copying.State()
	i.copying = nil
	if len(done.refusals) > 0 {
		i.report = done
		i.scroll = ui.Scroll{}
	} else {
		c.Toast(done.summary())
	}
	return done.last
}

func importAll(ctx context.Context, library replay.Library, paths []string) imported {
	var done imported
	for _, path := range paths {
		games := []string{path}
		if files.IsFolder(path) {
			var err error
			games, err = files.List(path, replay.Ext)
			if err == nil && len(games) == 0 {
				err = errors.New("this folder has no replays")
			}
			if err != nil {
				done.refuse(path, err)
			}
		}
		for _, game := range games {
			if ctx.Err() == nil {
				done.take(library, game)
			}
		}
	}
	return done
}

func (d *imported) take(library replay.Library, path string) {
	if _, err := archive.Open(path); err != nil {
		d.refuse(path, err)
		return
	}
	kept, added, err := library.Import(path)
	switch {
	case err != nil:
		d.refuse(path, err)
		return
	case added:
		d.added++
	default:
		d.known++
	}
	d.last = kept
}

func (d *imported) refuse(path string, err error) {
	d.refusals = append(d.refusals, words.Printable(filepath.Base(path)+": "+strings.TrimPrefix(err.Error(), path+": ")))
}

func (d *imported) summary() string {
	text := "Imported " + words.Count(d.added, "game") + "."
	switch {
	case d.known == 1:
		text += " One was here already."
	case d.known > 1:
		text += fmt.Sprintf(" %s were here already.", words.Number(d.known))
	}
	return text
}

func (i *savedImport) showReport(c *ui.Context) {
	const width = 64 * ui.Unit
	text := strings.Join(i.report.refusals, "\n")
	height := c.TextHeight(text, ui.Body, width-ui.BarWidth) + 2*ui.Control + 3*ui.Unit
	closed := false
	dismissed := c.Dialog(words.Count(len(i.report.refusals), "file")+" couldn't be imported", width, height, func(r ui.Rect) {
		row := r.TakeBottom(ui.Control)
		closed = c.ButtonRight(&row, ui.Button{Label: "OK", Key: "Enter", Kind: ui.Primary})
		c.Text(r.TakeTop(ui.Control), i.report.summary(), ui.Body.In(ui.Muted))
		c.Pane(r, &i.scroll, func(column *ui.Rect) { c.Paragraph(column, text, ui.Body) })
	})
	if closed || dismissed {
		i.report = nil
	}
}
