// Package editor is the screen on which users paint maps, for either arena.
package editor

import (
	"regolith/engine"
	"regolith/engine/drafts"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/ui"
)

// An editor is a [ui.Screen], a [ui.Saver], a [ui.Closer] and a [ui.Dropper].
type editor struct {
	app   ui.App
	arena *arenas.Arena
	kit   kit
	doc   *document

	palette palette
	board   board
	panel   ui.Scroll
	facts   []fact
	factsOf int // the revision that facts describes
	warning string
	keeper  keeper
	// offered is the abandoned draft that the dialog is asking about.
	offered *drafts.Draft

	// dialog shows the open dialog, if there is one.
	dialog func(c *ui.Context)
	// dropped is a file that waits for the next frame.
	dropped string
}

// New returns the map editor, with a blank map of an arena. It offers back a map that a crash left unsaved, of any arena.
func New(app ui.App, name engine.Arena) ui.Screen {
	e := &editor{app: app}
	arena, err := arenas.Find(name)
	if err != nil {
		arena = arenas.All()[0]
	}
	e.begin(arena)
	e.offerDraft()
	return e
}

// begin starts afresh in an arena.
func (e *editor) begin(arena *arenas.Arena) {
	*e = editor{app: e.app, arena: arena, kit: kitOf(arena), keeper: e.keeper}
	e.palette = palette{kit: &e.kit, width: 1}
	e.edit(e.kit.blank(e.kit.usual), "")
}

// edit puts another map in the editor. The one before has been saved or let go.
func (e *editor) edit(s surface, path string) {
	e.doc = &document{surface: s, path: path}
	e.keeper.replace(drafts.New(draftFolder(e.app.Home(), e.arena)))
	e.board = board{doc: e.doc, palette: &e.palette}
	e.facts = nil
	e.board.cursor = s.size().Div(2)
	e.board.list.Detail = boardDetail
}

func (e *editor) Title() string { return e.kit.title }

func (e *editor) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("maps.md")
	if path := e.dropped; path != "" {
		e.dropped = ""
		e.withdrawOffer()
		e.guarded(c, func(c *ui.Context) { e.open(c, path) })
	}
	c.Fill(r, ui.Backdrop)
	e.showBar(c, c.TopBar(&r, askFirst{App: e.app, back: func() { e.leave(c) }}, "Map editor"))
	e.survey()
	e.showPanel(c, r.CutLeft(panelWidth))
	e.showStatus(c, r.CutBottom(ui.Control+ui.Unit))
	e.showWarning(c, &r)
	e.board.show(c, r)
	if e.dialog != nil {
		e.dialog(c)
	} else if c.Key("Esc") {
		e.leave(c)
	}
	e.keeper.tick(c, e.doc)
}

// Close leaves a draft behind only if the map could be neither saved nor rescued.
func (e *editor) Close() {
	e.withdrawOffer()
	e.keeper.keep(e.doc)
	_ = e.keeper.draft.Close() // There is no longer a window to tell.
}

// askFirst is the app with another way back, which may ask about unsaved work.
type askFirst struct {
	ui.App
	back func()
}

func (a askFirst) Back() { a.back() }

func (e *editor) leave(c *ui.Context) {
	e.guarded(c, func(*ui.Context) {
		// The user has saved the changes or let them go, so Save has nothing to rescue.
		e.doc.saved = e.doc.version
		e.app.Back()
	})
}

func (e *editor) showBar(c *ui.Context, bar ui.Rect) {
	if c.ButtonRight(&bar, ui.Button{Label: "Play", Icon: ui.IconPlay, Key: "P", Kind: ui.Primary, Tip: "Watch a game on this map"}) {
		e.play(c, e.app.Watch)
	}
	if e.arena.Drivable &&
		c.ButtonRight(&bar, ui.Button{Label: "Drive", Icon: ui.IconWheel, Key: "D", Tip: "Drive on this map by hand"}) {
		e.play(c, e.app.Drive)
	}
	bar.CutRight(ui.Unit)
	if c.ButtonRight(&bar, ui.Button{Label: "Save as", Key: "Ctrl+Shift+S"}) {
		e.saveAs(nil)
	}
	if c.ButtonRight(&bar, ui.Button{Label: "Save", Icon: ui.IconSave, Key: "Ctrl+S"}) {
		e.save(c, nil)
	}
	if c.ButtonRight(&bar, ui.Button{Label: "Open", Icon: ui.IconFolder, Key: "Ctrl+O"}) {
		e.guarded(c, e.browse)
	}
	if c.ButtonRight(&bar, ui.Button{Label: "New", Icon: ui.IconFile, Key: "Ctrl+N"}) {
		e.guarded(c, e.create)
	}
	state := ""
	if e.doc.unsaved() {
		state = " (unsaved)"
	}
	c.Text(bar, words.Printable(e.name())+state, ui.Body.In(ui.Muted))
}
