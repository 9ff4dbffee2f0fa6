package mission

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
)

// FileName is that of the file which makes a folder a mission.
const FileName = "mission.toml"

// maxTextBytes is the size of the largest mission file, briefing or map.
const maxTextBytes = 64 << 10

// Folder holds the files of one mission. Names in it match in any letter case, as they do on most desktops.
type Folder struct {
	// Path is where it is on disk, or the name of a built-in one.
	Path     string
	embedded fs.FS
}

// Builtin reports whether the folder is part of the program.
func (f Folder) Builtin() bool { return f.embedded != nil }

// FolderAt returns the mission's folder that a path is, or whose mission file it is.
func FolderAt(path string) (Folder, bool) {
	if strings.EqualFold(filepath.Base(path), FileName) {
		path = filepath.Dir(path)
	}
	folder := Folder{Path: path}
	return folder, len(folder.matching(isNamed(FileName))) > 0
}

func isNamed(wanted string) func(string) bool {
	return func(name string) bool { return strings.EqualFold(name, wanted) }
}

// matching returns the names of the wanted files, in order. Hidden ones are left out.
func (f Folder) matching(wanted func(name string) bool) []string {
	inside := f.embedded
	if inside == nil {
		inside = os.DirFS(f.Path)
	}
	entries, _ := fs.ReadDir(inside, ".") // A folder that can't be read holds nothing.
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name[0] != '.' && wanted(name) {
			names = append(names, name)
		}
	}
	return names
}

// locate returns the path of a file of the folder. It refuses one that is elsewhere, by its name or by a link.
func (f Folder) locate(name string) (string, error) {
	name = strings.TrimPrefix(strings.TrimSpace(name), "./")
	if name != words.Base(name) {
		return "", fmt.Errorf("%q is not a plain file name; a mission's files lie in its own folder", words.Shorten(name, 200))
	}
	found := f.matching(isNamed(name))
	if len(found) == 0 {
		missing := fmt.Sprintf("the mission's folder has no file %q", words.Shorten(name, 200))
		if near, ok := words.Suggest(name, f.matching(func(string) bool { return true })); ok {
			missing += fmt.Sprintf(" (did you mean %s?)", near)
		}
		return "", errors.New(missing)
	}
	if len(found) > 1 {
		return "", fmt.Errorf("the mission's folder has both %s and %s", found[0], found[1])
	}
	path := filepath.Join(f.Path, found[0])
	if f.Builtin() {
		return path, nil
	}
	if info, err := os.Lstat(path); err != nil || !files.IsOrdinary(info.Mode()) {
		return "", fmt.Errorf("%s is a link or a device; a mission's files lie in its own folder", path)
	}
	return path, nil
}

// text reads a file that is no bot.
func (f Folder) text(name string) (engine.Source, error) {
	return f.read(name, func(path string) (engine.Source, error) {
		text, err := files.ReadText(path, maxTextBytes)
		return engine.Source{Path: path, Text: text}, err
	})
}

// bot reads a bot's file.
func (f Folder) bot(name string) (engine.Source, error) { return f.read(name, files.ReadSource) }

func (f Folder) read(name string, fromDisk func(path string) (engine.Source, error)) (engine.Source, error) {
	path, err := f.locate(name)
	if err != nil {
		return engine.Source{}, err
	}
	if !f.Builtin() {
		return fromDisk(path)
	}
	text, err := fs.ReadFile(f.embedded, filepath.Base(path))
	return engine.Source{Path: path, Text: string(text)}, err
}

// CopyTo writes the files of a mission into a new folder.
func (m *Mission) CopyTo(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return files.Problem("create", path, fs.ErrExist)
	}
	for _, name := range m.Folder.matching(func(string) bool { return true }) {
		file, err := m.Folder.read(name, func(path string) (engine.Source, error) {
			data, err := files.Read(path, engine.MaxMapBytes)
			return engine.Source{Text: string(data)}, err
		})
		if err == nil {
			err = files.Create(filepath.Join(path, name), []byte(file.Text))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
