package app

import (
	"slices"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/render/arenas"
	"regolith/render/ui"
)

func (a *app) Drop(path string) { a.dropped = append(a.dropped, path) }

// open offers a dropped file to the screen. Failing that, a bot or a map goes to its arena's Setup,
// and anything else is taken for a replay, whose reader says so if it isn't one.
func (a *app) open(path string) {
	if dropper, ok := a.top().(ui.Dropper); ok && dropper.Drop(path) {
		return
	}
	isBot := slices.ContainsFunc(arenas.All(), func(arena *arenas.Arena) bool {
		_, ok := arena.Bots.LanguageOf(path)
		return ok
	})
	if !isBot && !slices.Contains(arenas.MapEndings, files.Ext(path)) {
		a.Open(path)
		return
	}
	text, _ := files.ReadText(path, engine.MaxMapBytes) // Setup reports a file that can't be read.
	a.Push(setupWith(a, arenas.Guess(path, text), path))
}
