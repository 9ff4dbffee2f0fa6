package arenas

import (
	"regolith/render/archive"
	"regolith/render/session"
	"regolith/render/viewer"
	"regolith/render/viewer/exporting"
)

// ViewerParts returns the parts of a viewer that plays and opens games of every arena.
func ViewerParts() viewer.Parts {
	return viewer.Parts{
		Games:   session.Games{Start: Start, Open: archive.Open},
		NewView: archive.NewView,
		Tools:   []func(*viewer.Host) viewer.Tool{exporting.New},
	}
}
