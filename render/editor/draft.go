package editor

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"regolith/engine/drafts"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/quads"
	"regolith/render/ui"
)

// draftEvery is the least time between drafts, since writing out a large map takes a part of a frame.
const draftEvery = time.Second

func draftFolder(home files.Home, arena *arenas.Arena) string {
	return filepath.Join(home.Unsaved("maps"), string(arena.Name))
}

// HasDraft reports whether the editor has a map to offer back.
func HasDraft(home files.Home) bool {
	return slices.ContainsFunc(arenas.All(), func(arena *arenas.Arena) bool { return len(drafts.Abandoned(draftFolder(home, arena))) > 0 })
}

// A keeper keeps the draft of a map for as long as that has unsaved changes.
type keeper struct {
	draft    *drafts.Draft
	held     bool // The draft holds something,
	revision int  // of this revision of the map.
	keptAt   time.Duration
	warned   bool
}

// replace discards the draft, and goes on with another.
func (k *keeper) replace(draft *drafts.Draft) {
	if k.draft != nil {
		k.draft.Discard()
	}
	*k = keeper{draft: draft}
}

// tick keeps the map if that is due, and tells the user once if drafts fail.
func (k *keeper) tick(c *ui.Context, doc *document) {
	due := !k.held || !doc.unsaved() || c.Now()-k.keptAt >= draftEvery
	if due && k.keep(doc) {
		k.keptAt = c.Now()
	}
	if err := k.draft.Err(); err != nil && !k.warned {
		k.warned = true
		c.Fail(fmt.Errorf("save the map soon, since no draft of it can be kept: %w", err))
	}
}

// keep brings the draft up to date, and reports whether that took a new one.
func (k *keeper) keep(doc *document) bool {
	switch {
	case doc.unsaved() && (!k.held || k.revision != doc.revision):
		k.draft.Keep(drafts.Work{Path: doc.path, Text: []byte(doc.text()), Base: doc.onDisk})
		k.held = true
		k.revision = doc.revision
		return true
	case !doc.unsaved() && k.held:
		k.replace(k.draft)
	}
	return false
}

// Keep implements ui.Keeper.
func (e *editor) Keep() { e.keeper.keep(e.doc) }

// offerDraft asks about an abandoned draft, if there is one.
func (e *editor) offerDraft() {
	for _, arena := range append([]*arenas.Arena{e.arena}, arenas.All()...) {
		parse := kitOf(arena).parse
		draft, work, found := drafts.Recover(draftFolder(e.app.Home(), arena), func(work drafts.Work) bool {
			_, err := parse(string(work.Text))
			return err == nil
		})
		if found {
			s, _ := parse(string(work.Text))
			o := &offer{arena: arena, draft: draft, work: work, surface: s}
			e.offered = draft
			e.dialog = func(c *ui.Context) { o.show(c, e) }
			return
		}
	}
}

// An offer is the dialog that gives a draft back.
type offer struct {
	arena   *arenas.Arena
	draft   *drafts.Draft
	work    drafts.Work
	surface surface
	preview quads.List
}

func (o *offer) show(c *ui.Context, e *editor) {
	answer, discard := ui.Undecided, false
	dismissed := c.Dialog("Bring back this map?", 60*ui.Unit, 28*ui.Unit, func(r ui.Rect) {
		answer, discard = showAnswers(c, &r, "Bring it back", "Discard it")
		r.CutBottom(ui.Unit)
		showPreview(c, r.TakeRight(r.H), o.surface, &o.preview)
		name := "a new " + o.arena.Title + " map"
		if o.work.Path != "" {
			name = words.Printable(filepath.Base(o.work.Path))
		}
		c.Paragraph(&r, "Regolith stopped before your changes to "+name+" were saved.", ui.Body)
		r.CutTop(ui.Unit)
		c.Paragraph(&r, "This is how it was on "+o.work.Time.Local().Format("2 January at 15:04")+".", ui.Body.In(ui.Muted))
	})
	switch {
	case answer == ui.Yes:
		e.begin(o.arena)
		e.edit(o.surface, o.work.Path)
		e.doc.saved = -1 // No version of it is on disk.
		e.doc.onDisk = o.work.Base
		e.keeper.replace(o.draft)
		e.keeper.keep(e.doc)
	case discard:
		o.draft.Discard()
		e.withdrawOffer()
	case dismissed || answer == ui.No:
		e.withdrawOffer()
	}
}

// withdrawOffer leaves the draft that was offered, if one was, to be offered again.
func (e *editor) withdrawOffer() {
	if e.offered != nil {
		_ = e.offered.Close() // Nothing waits to be written.
		e.offered = nil
		e.dialog = nil
	}
}
