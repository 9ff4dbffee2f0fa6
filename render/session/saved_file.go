package session

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"regolith/engine/replay"
	"regolith/engine/timeline"
)

// savedFile is a game's one file among the saved games, however often it is saved.
type savedFile struct {
	mu   sync.Mutex
	path string
	// info is the file as it was left. One that has changed since belongs to someone else, such
	// as another copy of the app, and is never overwritten.
	info  fs.FileInfo
	holds draft
}

// draft is what a save would put in a file.
type draft struct {
	// edits counts the changes by hand, and progress grows whenever more has been played.
	edits, progress int
	bookmark        int
}

// covers reports whether a file of this draft has all that one of another would.
func (d draft) covers(other draft) bool {
	return d.bookmark == other.bookmark && (d.edits > other.edits || d.edits == other.edits && d.progress >= other.progress)
}

// claim notes that a file holds the game as a draft, if it is one of the library's.
func (f *savedFile) claim(library replay.Library, path string, holds draft) {
	folder, errFolder := os.Stat(filepath.Dir(path))
	games, errGames := os.Stat(library.Folder)
	if info, err := os.Stat(path); err == nil && errFolder == nil && errGames == nil && os.SameFile(folder, games) {
		f.path = path
		f.info = info
		f.holds = holds
	}
}

// inherit makes another game's file this one's.
func (f *savedFile) inherit(from *savedFile) {
	from.mu.Lock()
	defer from.mu.Unlock()
	f.path = from.path
	f.info = from.info
}

func (f *savedFile) intact() bool {
	info, err := os.Stat(f.path)
	return err == nil && f.info != nil && unchanged(f.info, info)
}

// save makes sure that a file holds the recording as a draft or a later one, and returns its path.
func (f *savedFile) save(library replay.Library, recording timeline.Recording, d draft) (path string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	path, intact := f.path, f.intact()
	if intact && f.holds.covers(d) {
		return path, nil
	}
	file := recording.Replay()
	file.Bookmark = d.bookmark
	if intact {
		err = file.Write(path)
	} else {
		path, err = library.Save(file)
	}
	if err != nil {
		return "", fmt.Errorf("the game wasn't saved: %w", err)
	}
	f.claim(library, path, d)
	return path, nil
}
