package editor

import (
	"bytes"
	"crypto/sha256"
	"path/filepath"
	"slices"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/ui"
)

const mapExt = ".map"

// A step is something to do once the map is safe.
type step func(c *ui.Context)

func (e *editor) name() string {
	if e.doc.path == "" {
		return "untitled"
	}
	return files.Stem(e.doc.path)
}

// guarded takes a step that would lose unsaved changes, after asking what to do with them.
func (e *editor) guarded(c *ui.Context, next step) {
	e.doc.commit()
	if !e.doc.unsaved() {
		e.dialog = nil
		next(c)
		return
	}
	e.dialog = func(c *ui.Context) {
		answer, discard := ui.Undecided, false
		dismissed := c.Dialog("Save this map first?", 54*ui.Unit, 9*ui.Unit, func(r ui.Rect) {
			answer, discard = showAnswers(c, &r, "Save", "Discard changes")
			c.Text(r.TakeTop(ui.Body.LineHeight()), words.Printable(e.name())+" has changes that aren't saved.", ui.Body)
		})
		if dismissed || discard || answer != ui.Undecided {
			e.dialog = nil
		}
		if discard {
			next(c)
		} else if answer == ui.Yes {
			e.save(c, next)
		}
	}
}

// showAnswers cuts the last row off a dialog about unsaved work, and shows the three answers in it.
func showAnswers(c *ui.Context, r *ui.Rect, keep, discard string) (answer ui.Answer, discarded bool) {
	row := *r
	row = row.TakeBottom(ui.Control)
	discarded = c.ButtonLeft(&row, ui.Button{Label: discard, Kind: ui.Danger})
	return c.Buttons(r, ui.Button{Label: keep, Kind: ui.Primary}), discarded
}

// pick shows a file dialog, and hands on the path that the user picks.
func (e *editor) pick(browser *ui.Browser, picked func(c *ui.Context, path string)) {
	browser.Folder = e.app.Home().Maps(e.arena.Name)
	browser.Endings = arenas.MapEndings
	if e.doc.path != "" {
		browser.Folder = filepath.Dir(e.doc.path)
	}
	e.dialog = func(c *ui.Context) {
		path, answer := c.Browse(browser)
		if answer != ui.Undecided {
			e.dialog = nil
		}
		if answer == ui.Yes {
			picked(c, path)
		}
	}
}

func (e *editor) browse(*ui.Context) { e.pick(&ui.Browser{Title: "Open a map"}, e.open) }

func (e *editor) open(c *ui.Context, path string) {
	s, err := e.kit.load(path, e.kit.usual, 0)
	if err != nil {
		c.Fail(err)
		return
	}
	e.edit(s, path)
	e.doc.onDisk = fingerprint(path)
}

// Drop takes a map file.
func (e *editor) Drop(path string) bool {
	if !slices.Contains(arenas.MapEndings, files.Ext(path)) {
		return false
	}
	e.dropped = path
	return true
}

// save writes the map to its file, asking for one if it has none, and then takes the next step, if any.
func (e *editor) save(c *ui.Context, next step) {
	switch now := fingerprint(e.doc.path); {
	case e.doc.path == "":
		e.saveAs(next)
	case now != nil && !bytes.Equal(now, e.doc.onDisk):
		c.Toast(words.Printable(filepath.Base(e.doc.path)) + " has been changed elsewhere. Choose another name to keep both.")
		e.saveAs(next)
	default:
		e.write(c, e.doc.path, next)
	}
}

// fingerprint tells one content of a file from another. It is nil if the file can't be read.
func fingerprint(path string) []byte {
	data, err := files.Read(path, engine.MaxMapBytes)
	if err != nil {
		return nil
	}
	sum := sha256.Sum256(data)
	return sum[:]
}

func (e *editor) saveAs(next step) {
	e.pick(&ui.Browser{Title: "Save the map", Saving: true, Name: e.name()}, func(c *ui.Context, path string) {
		e.write(c, path, next)
	})
}

func (e *editor) write(c *ui.Context, path string, next step) {
	e.doc.commit()
	if err := files.Write(path, []byte(e.doc.text())); err != nil {
		c.Fail(err)
		return
	}
	e.markSaved(path)
	c.ToastFile("Saved "+words.Printable(filepath.Base(path)), path)
	if next != nil {
		next(c)
	}
}

func (e *editor) markSaved(path string) {
	e.doc.path = path
	e.doc.saved = e.doc.version
	e.doc.onDisk = fingerprint(path)
	e.keeper.keep(e.doc)
}

// Save rescues unsaved changes when the window closes and there is no asking.
// They go to a new file among the user's maps, and never over another.
func (e *editor) Save() error {
	e.doc.commit()
	if !e.doc.unsaved() {
		return nil
	}
	path, err := files.CreateNumbered(e.app.Home().Maps(e.arena.Name), e.name()+" (recovered)", mapExt, []byte(e.doc.text()))
	if err == nil {
		e.markSaved(path)
	}
	return err
}

// play starts a game on the map as it is now, with the bots and settings last used.
func (e *editor) play(c *ui.Context, begin func(engine.Plan)) {
	e.doc.commit()
	e.keeper.keep(e.doc)
	plan := e.app.DefaultPlan(e.arena.Name)
	// A game reads its map from a file. Playing mustn't save over the user's own.
	plan.Map = e.app.Home().Path("drafts", string(e.arena.Name), files.SafeName(e.name())+mapExt)
	if err := files.Write(plan.Map, []byte(e.doc.text())); err != nil {
		c.Fail(err)
		return
	}
	begin(plan)
}
