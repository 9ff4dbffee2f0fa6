package app

import (
	"regexp"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/render/ui"
)

func (a *app) Drop(path string) { a.dropped = append(a.dropped, path) }

// open offers a dropped file to the screen. Failing that, a bot or a map goes to its arena's Setup,
// and anything else is taken for a replay, whose reader says so if it isn't one.
func (a *app) open(path string) {
	if dropper, ok := a.top().(ui.Dropper); ok && dropper.Drop(path) {
		return
	}
	k := catalogueOf(engine.Infsabot, a.home)
	if !k.bots.takes(path) && !k.maps.takes(path) {
		a.Open(path)
		return
	}
	// A file that can't be read goes to Infsabot's Setup, which reports it.
	text, _ := files.ReadText(path, engine.MaxMapBytes)
	arena := engine.Infsabot
	if k.maps.takes(path) && strings.Contains(text, "@") || regexp.MustCompile(`(?m)^def\s+drive\s*\(`).MatchString(text) {
		arena = engine.Rover
	}
	a.Push(setupWith(a, arena, path))
}
