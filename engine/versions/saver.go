package versions

import (
	"cmp"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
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
	err := s.Store.Remember(game)
	for _, code := range game.Code() {
		// What a file enclosed is kept too, so that cleaning it loses nothing.
		if code.Origin == replay.Enclosed {
			err = cmp.Or(err, s.Store.keep(code))
		}
	}
	if err != nil && s.Failed != nil {
		s.Failed(err)
	}
	file := game.Replay()
	if s.WithSource {
		file.Enclose(s.Store.Find(game.Code()))
	}
	return file
}

// Lacking returns the names of the bots whose source is asked for, but is not at hand.
func (s Saver) Lacking(game timeline.Recording) []string {
	var names []string
	for seat, code := range s.Store.Find(game.Code()) {
		// A name with no ending is a built-in bot's, which everybody has.
		if name := game.Plan().Bots[seat]; s.WithSource && code.Origin == replay.Missing && files.Ext(name) != "" {
			names = append(names, words.Base(name))
		}
	}
	return names
}
