package mission

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine/files"
	"regolith/engine/words"
)

// maxOwnMissions is the most folders that are read in a user's folder of missions.
const maxOwnMissions = 500

// Campaign is every mission that a player has.
type Campaign struct {
	// Missions has the built-in ones, arena by arena, and then the user's, by their folders' names.
	Missions []*Mission
	// Broken says what is wrong with each folder that did not load.
	Broken []error
}

// OwnFolder returns where a user's own missions are.
func OwnFolder(home files.Home) string { return home.Path("missions") }

// Gather loads the built-in missions and those of the user.
func Gather(arenas []*Arena, home files.Home) Campaign {
	var c Campaign
	for _, folder := range allFolders(arenas, home) {
		m, err := Load(folder, arenas)
		if err == nil {
			err = c.admit(m)
		}
		if err != nil {
			c.Broken = append(c.Broken, err)
		}
	}
	return c
}

func (c *Campaign) admit(m *Mission) error {
	if i := slices.IndexFunc(c.Missions, func(other *Mission) bool { return other.Key() == m.Key() }); i >= 0 {
		return fmt.Errorf("%s: %s has the same name but for its number; rename one", m.Folder.Path, c.Missions[i].Folder.Path)
	}
	c.Missions = append(c.Missions, m)
	return nil
}

func allFolders(arenas []*Arena, home files.Home) []Folder {
	var folders []Folder
	for _, arena := range arenas {
		entries, _ := fs.ReadDir(arena.Missions, ".") // It is part of the program.
		for _, entry := range entries {
			inside, _ := fs.Sub(arena.Missions, entry.Name())
			folders = append(folders, Folder{Path: entry.Name(), embedded: inside})
		}
	}
	if home == "" {
		return folders
	}
	entries, _ := os.ReadDir(OwnFolder(home)) // Most players have no such folder.
	for _, entry := range entries[:min(len(entries), maxOwnMissions)] {
		if path := filepath.Join(OwnFolder(home), entry.Name()); entry.Name()[0] != '.' && files.IsFolder(path) {
			folders = append(folders, Folder{Path: path})
		}
	}
	return folders
}

// Open loads one mission: that in the folder at a path, or else that of a key or an id.
func Open(name string, arenas []*Arena, home files.Home) (*Mission, error) {
	if folder, isMission := FolderAt(name); isMission {
		return Load(folder, arenas)
	}
	var keys []string
	for _, folder := range allFolders(arenas, home) {
		unread := Mission{ID: idOf(folder), Folder: folder}
		if strings.EqualFold(name, unread.Key()) || strings.EqualFold(name, unread.ID) {
			return Load(folder, arenas)
		}
		keys = append(keys, unread.Key())
	}
	if files.IsFolder(name) {
		return nil, fmt.Errorf("the folder %s has no %s, so it is no mission", name, FileName)
	}
	if near, ok := words.Suggest(name, keys); ok {
		return nil, fmt.Errorf("there is no mission %q (did you mean %s?)", words.Shorten(name, 200), near)
	}
	return nil, fmt.Errorf("there is no mission or folder %q", words.Shorten(name, 200))
}

// Around returns the missions before one in its track, and the one after it or nil. A track is an arena's built-in missions, or all the user's.
func (c Campaign) Around(m *Mission) (earlier []*Mission, next *Mission) {
	track := c.Track(m)
	i := slices.IndexFunc(track, func(other *Mission) bool { return other.Key() == m.Key() })
	if i >= 0 && i+1 < len(track) {
		next = track[i+1]
	}
	return track[:max(i, 0)], next
}

// Track returns the missions of the track that one belongs to.
func (c Campaign) Track(m *Mission) []*Mission {
	return slices.DeleteFunc(slices.Clone(c.Missions), func(other *Mission) bool {
		return other.Folder.Builtin() != m.Folder.Builtin() || m.Folder.Builtin() && other.Arena != m.Arena
	})
}

// Next returns what a player should do next among some missions: the first without a star, from the one that was last opened on.
// If all have stars, it is the first that lacks one, or else the last that was opened.
func Next(missions []*Mission, recordOf func(*Mission) Record) *Mission {
	latest := 0
	for i, m := range missions {
		if recordOf(m).Opened.After(recordOf(missions[latest]).Opened) {
			latest = i
		}
	}
	inTurn := slices.Concat(missions[latest:], missions[:latest])
	for _, stars := range []int{1, MaxStars} {
		if i := slices.IndexFunc(inTurn, func(m *Mission) bool { return recordOf(m).Stars < stars }); i >= 0 {
			return inTurn[i]
		}
	}
	return missions[latest]
}
