// Package versions keeps every version of a bot that the user has watched or
// saved a game of. A replay holds only a bot's hash, and this is where that leads.
//
// Each fact is a file of its own that is written whole, so several programs may share a store:
//
//	own/HASH                      a source that the user has played
//	received/HASH                 one that was taken out of a replay
//	files/KEY/HASH/version.json   that a file of the user's once held this version
//	files/KEY/HASH/GAME.result    how it did in a game
//	copies/HASH/NAME              a version that was put back in a file, to be played again
package versions

import (
	"path/filepath"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
)

// Store is a folder of versions. The zero Store keeps nothing and finds nothing.
type Store struct{ Folder string }

// In returns the store in a user's Regolith folder.
func In(home files.Home) Store {
	if home == "" {
		return Store{}
	}
	return Store{Folder: home.Path("versions")}
}

func (s Store) path(names ...string) string {
	return filepath.Join(append([]string{s.Folder}, names...)...)
}

// shelf names the folder for the sources of an origin. They are apart so that receiving code never makes it the user's own.
func shelf(origin replay.Origin) string {
	if origin == replay.Own {
		return "own"
	}
	return "received"
}

// keep stores a source as what it is: the user's own, or one that came in a replay.
func (s Store) keep(code replay.Code) error {
	if _, kept := s.read(code.Origin, code.Hash); kept || s.Folder == "" {
		return nil
	}
	return files.Write(s.path(shelf(code.Origin), string(code.Hash)), []byte(code.Source.Text))
}

// Text returns a version that the user has played.
func (s Store) Text(hash engine.Hash) (text string, found bool) { return s.read(replay.Own, hash) }

// read trusts no file that doesn't have the hash of its name.
func (s Store) read(origin replay.Origin, hash engine.Hash) (text string, found bool) {
	if s.Folder == "" || !hash.Valid() {
		return "", false
	}
	path := s.path(shelf(origin), string(hash))
	data, err := files.Read(path, replay.MaxSourceBytes)
	source := engine.Source{Path: path, Text: string(data)}
	if err != nil || source.Hash() != hash {
		return "", false
	}
	return source.Text, true
}

// Find returns the code of a recording's bots with all that the store adds. A
// version that the user has played is Own, even if the replay encloses it too.
func (s Store) Find(bots []replay.Code) []replay.Code {
	found := make([]replay.Code, len(bots))
	for seat, code := range bots {
		found[seat] = s.find(code)
	}
	return found
}

func (s Store) find(code replay.Code) replay.Code {
	for _, origin := range [...]replay.Origin{replay.Own, replay.Enclosed} {
		if code.Origin == origin {
			break
		}
		if text, found := s.read(origin, code.Hash); found {
			code.Origin = origin
			code.Source.Text = text
			break
		}
	}
	return code
}
