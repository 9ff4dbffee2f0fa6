package files

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"regolith/engine"
)

// Home is the folder that holds a user's saved games, bots, maps and preferences.
// Its folders are made when something is first written to them.
type Home string

// UserHome returns $REGOLITH_HOME, or else a folder in the user's usual place for data.
func UserHome() (Home, error) {
	if folder := Unquote(os.Getenv("REGOLITH_HOME")); folder != "" {
		return Home(folder), nil
	}
	data, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("no folder for saved games (%w); set REGOLITH_HOME to one", err)
	}
	return Home(filepath.Join(data, "regolith")), nil
}

func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Path returns the path of something inside the home.
func (h Home) Path(names ...string) string {
	return filepath.Join(append([]string{string(h)}, names...)...)
}

// Games returns the folder of saved games.
func (h Home) Games() string { return h.Path("games") }

// Cache returns the folder of the results that are kept so as not to be played again.
func (h Home) Cache() string { return h.Path("cache", "matches") }

// Bots returns the folder of the user's bots for an arena.
func (h Home) Bots(arena engine.Arena) string { return h.Path("bots", string(arena)) }

// Maps returns the folder of the user's maps for an arena.
func (h Home) Maps(arena engine.Arena) string { return h.Path("maps", string(arena)) }

// Unsaved returns the folder of the drafts of one kind of work.
func (h Home) Unsaved(kind string) string { return h.Path("unsaved", kind) }

// CacheFolder returns the folder for what can be made again: one in $REGOLITH_HOME, or else in the user's usual place for caches.
func CacheFolder() (string, error) {
	if folder := os.Getenv("REGOLITH_HOME"); folder != "" {
		return Home(folder).Path("cache"), nil
	}
	caches, err := os.UserCacheDir()
	return filepath.Join(caches, "regolith"), err
}
