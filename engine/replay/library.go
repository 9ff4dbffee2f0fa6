package replay

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine/files"
	"regolith/engine/words"
)

// Library is a folder of saved games. A game's name is that of its file.
// Nothing in it is ever overwritten, so several programs may share it.
type Library struct{ Folder string }

// Entry is one file of a library.
type Entry struct {
	Path string
	Header
	// Err says why the file can't be opened; the header is then empty.
	Err error
}

// Name returns what the user calls the game.
func (e Entry) Name() string { return files.Stem(e.Path) }

// List returns the saved games, newest first and unreadable ones last.
func (l Library) List() ([]Entry, error) {
	paths, err := files.List(l.Folder, Ext)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	entries := make([]Entry, len(paths))
	for i, path := range paths {
		header, err := ReadHeader(path)
		entries[i] = Entry{Path: path, Header: header, Err: err}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Path, b.Path))
	})
	return entries, nil
}

// Save adds a game under a name made from its bots and seed, and returns its path.
func (l Library) Save(file *File) (string, error) {
	return files.CreateNumberedFrom(l.Folder, file.Title(), Ext, file.Fill)
}

// Import copies a replay in under its own name, or a numbered one, and returns its path there.
// If the library has the very same file already, it adds nothing and returns the path of that.
func (l Library) Import(path string) (kept string, added bool, err error) {
	data, err := files.Read(path, MaxBytes)
	if err != nil {
		return "", false, err
	}
	others, _ := files.List(l.Folder, Ext) // A folder that is missing is made, and any other trouble shows then.
	for _, other := range others {
		if info, err := os.Stat(other); err != nil || info.Size() != int64(len(data)) {
			continue
		}
		if theirs, err := files.Read(other, MaxBytes); err == nil && bytes.Equal(theirs, data) {
			return other, false, nil
		}
	}
	kept, err = files.CreateNumbered(l.Folder, files.Stem(path), Ext, data)
	return kept, err == nil, err
}

// Title names a game by its bots and seed, such as "soldier v hunter, seed 7".
func (h Header) Title() string {
	return fmt.Sprintf("%s, seed %d", words.Pairing(h.Bots), h.Seed)
}

// Rename gives the game at path a name that no other has, and returns its new path.
func (l Library) Rename(path, name string) (string, error) {
	if strings.TrimSpace(name) == "" {
		return "", errors.New("a saved game needs a name")
	}
	renamed := filepath.Join(l.Folder, files.SafeName(name)+Ext)
	err := files.Rename(path, renamed)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("another saved game is already called %s", files.Stem(renamed))
	}
	return renamed, err
}

// Delete removes the game at path.
func (l Library) Delete(path string) error {
	if err := os.Remove(path); err != nil {
		return files.Problem("delete", path, err)
	}
	return nil
}
