package app

import (
	"slices"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/render/arenas"
	"regolith/render/ui"
)

func (a *app) Drop(path string) { a.dropped = append(a.dropped, path) }

// open plays a mission that was dropped, and offers any other file to the screen.
// Failing that, a bot or a map goes to its arena's Setup,
// and anything else is taken for a replay, whose reader says so if it isn't one.
func (a *app) open(c *ui.Context, path string) {
	if folder, isMission := mission.FolderAt(path); isMission {
		a.openMission(c, folder)
		return
	}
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
