package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write replaces path with data, whole or not at all, also if the program is
// killed or the disk fills. It makes the folder if that is missing.
func Write(path string, data []byte) error { return WriteFrom(path, holding(data)) }

// Filler writes the contents of a new, empty file.
type Filler func(*os.File) error

func holding(data []byte) Filler {
	return func(file *os.File) error {
		_, err := file.Write(data)
		return err
	}
}

// WriteFrom is Write for contents that are too large to gather in memory first.
func WriteFrom(path string, fill Filler) error {
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	old, err := os.Stat(target)
	exists := err == nil
	if exists && !IsOrdinary(old.Mode()) {
		return Problem("write", path, errors.New("it is not an ordinary file"))
	}
	err = withStaged(filepath.Dir(target), fill, func(staged string) error {
		if exists {
			// Some file systems have no permissions to keep.
			_ = os.Chmod(staged, old.Mode().Perm())
		}
		return robustio.Rename(staged, target)
	})
	if err != nil {
		return Problem("write", path, err)
	}
	return nil
}

// IsOrdinary reports whether a mode is that of a file with contents, rather than a folder, a pipe or a device.
// Windows calls a file irregular if OneDrive or the like keeps it in step with the cloud.
func IsOrdinary(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// Create is Write for a file that must be new. If path exists, the error wraps fs.ErrExist.
func Create(path string, data []byte) error {
	err := withStaged(filepath.Dir(path), holding(data), func(staged string) error { return renameToNew(staged, path) })
	if err != nil {
		return Problem("create", path, err)
	}
	return nil
}

// CreateNumbered creates name+ext in folder, or "name (2)"+ext and so on if
// that is taken, and returns the path. Any text may serve as the name.
func CreateNumbered(folder, name, ext string, data []byte) (string, error) {
	return CreateNumberedFrom(folder, name, ext, holding(data))
}

// CreateNumberedFrom is to CreateNumbered what WriteFrom is to Write.
func CreateNumberedFrom(folder, name, ext string, fill Filler) (string, error) {
	name = SafeName(name)
	path := filepath.Join(folder, name+ext)
	err := withStaged(folder, fill, func(staged string) error {
		for number := 2; ; number++ {
			if err := renameToNew(staged, path); !errors.Is(err, fs.ErrExist) {
				return err
			}
			path = filepath.Join(folder, fmt.Sprintf("%s (%d)%s", name, number, ext))
		}
	})
	if err != nil {
		return "", Problem("create", path, err)
	}
	return path, nil
}

// Rename moves a file, and never onto another.
func Rename(from, to string) error {
	rename := renameToNew
	if Same(from, to) {
		// A change of letter case only, on a file system that ignores it.
		rename = robustio.Rename
	}
	if err := rename(from, to); err != nil {
		return Problem("rename to", to, err)
	}
	return nil
}

// Same reports whether two paths lead to one file, which exists.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// renameToNew claims the name first, so that of two programs only one gets it.
func renameToNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = claim.Close()
	if err == nil {
		err = robustio.Rename(from, to)
	}
	if err != nil {
		os.Remove(to)
	}
	return err
}

// withStaged puts what fill writes safely on disk in a hidden file of folder, and has place move it.
func withStaged(folder string, fill Filler, place func(staged string) error) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	removeStaleStaged(folder)
	staged := filepath.Join(folder, stagedPrefix+rand.Text()+stagedSuffix)
	file, err := os.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(staged)
	err = fill(file)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return place(staged)
}
