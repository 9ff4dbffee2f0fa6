package versions

import (
	"cmp"

	"regolith/engine"
	"regolith/engine/replay"
)

// Note keeps a text as a version of its file, though no game has been played with it.
func (s Store) Note(source engine.Source) error {
	if s.Folder == "" {
		return nil
	}
	code := replay.Played(source)
	_, err := s.noteVersion(code)
	return cmp.Or(err, s.keep(code))
}
