package versions

import (
	"cmp"

	"regolith/engine/replay"
	"regolith/engine/timeline"
)

// Saver makes the replays of games. The zero Saver makes them safe to hand over, and keeps no versions.
type Saver struct {
	Store Store
	// WithSource encloses the bots' sources, as far as they can be found.
	WithSource bool
	// Failed, if set, is told when the store couldn't keep something. That never stops a save.
	Failed func(error)
}

// Replay returns the file of a game, once the store has the sources that its hashes stand for.
func (s Saver) Replay(game timeline.Recording) *replay.File {
	// What an older file enclosed is kept too, so that cleaning it loses nothing.
	err := cmp.Or(s.Store.Remember(game), s.Store.Keep(game.Code()...))
	if err != nil && s.Failed != nil {
		s.Failed(err)
	}
	file := game.Replay()
	if s.WithSource {
		file.Enclose(s.Store.Find(game.Code()))
	}
	return file
}
