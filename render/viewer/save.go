package viewer

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
)

// autosaveDelay is the longest that an action by hand goes unsaved.
const autosaveDelay = 2 * time.Second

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
	// revision grows whenever there is more of the game to save.
	revision int
	bookmark int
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
	return err == nil && os.SameFile(info, f.info) && info.ModTime().Equal(f.info.ModTime()) && info.Size() == f.info.Size()
}

// save makes sure that a file holds the recording as a draft or a later one, and returns its path.
func (f *savedFile) save(library replay.Library, recording timeline.Recording, d draft) (path string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	path, intact := f.path, f.intact()
	if intact && d.revision <= f.holds.revision && d.bookmark == f.holds.bookmark {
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

func (g *game) draft() draft {
	switch {
	case g.hand != nil:
		return draft{revision: g.edits}
	case g.recording.Done():
		return draft{revision: g.recording.Turns() + 1, bookmark: g.bookmark}
	}
	return draft{revision: g.recording.Turns(), bookmark: g.bookmark}
}

func (v *viewer) library() replay.Library { return replay.Library{Folder: v.app.Home().Games()} }

func (v *viewer) saveNow() {
	g := v.game
	if !g.replayed { // A replay's file is left as it is.
		g.bookmark = v.head.Turn()
		if v.head.atEnd() {
			g.bookmark = 0
		}
	}
	library, d := v.library(), g.draft()
	v.jobs.run(func() sequel {
		path, err := g.file.save(library, g.recording, d)
		return func(c *ui.Context) {
			if err != nil {
				c.Fail(err)
				return
			}
			c.Toast(fmt.Sprintf("Saved as “%s” in Saved games", words.Name(path)))
		}
	})
}

// keeper returns a function, for any goroutine, that saves whatever the user has driven so far.
func (v *viewer) keeper() func() error {
	g := v.game
	if g == nil || g.edits == 0 || g.recording.Turns() == 0 {
		return func() error { return nil }
	}
	library, d := v.library(), g.draft()
	return func() error {
		_, err := g.file.save(library, g.recording, d)
		return err
	}
}

// Save implements ui.Saver.
func (v *viewer) Save() error { return v.keeper()() }

// autosave saves a run by hand as it goes, so that not even a crash loses much.
func (v *viewer) autosave(c *ui.Context) {
	g := v.game
	if g.autosaved == g.edits {
		g.savedAt = c.Now()
		return
	}
	if c.Now()-g.savedAt < autosaveDelay {
		return
	}
	g.autosaved = g.edits
	keep := v.keeper()
	v.jobs.run(func() sequel {
		err := keep()
		return func(c *ui.Context) {
			if err != nil {
				c.Fail(err)
			}
		}
	})
}
