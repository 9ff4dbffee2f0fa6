package cache

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Past either limit, the files of a folder that have gone unused the longest are deleted.
const (
	MaxBytes = 32 << 20
	MaxFiles = 1000
)

const (
	// fileBytes is the size at which a new file is begun.
	fileBytes = 1 << 20
	ending    = ".results"
)

// list returns the cache's files in a folder, by name, which within a prefix is by age.
func list(folder string) []fs.FileInfo {
	entries, _ := os.ReadDir(folder)
	var infos []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && strings.HasSuffix(info.Name(), ending) {
			infos = append(infos, info)
		}
	}
	return infos
}

// readFiles returns the contents of the files with a prefix, oldest first, and marks them as used.
func readFiles(folder, prefix string) [][]byte {
	var contents [][]byte
	for _, info := range list(folder) {
		if !strings.HasPrefix(info.Name(), prefix) || info.Size() > 2*fileBytes {
			continue
		}
		path := filepath.Join(folder, info.Name())
		if data, err := os.ReadFile(path); err == nil {
			contents = append(contents, data)
			_ = os.Chtimes(path, time.Time{}, time.Now())
		}
	}
	return contents
}

// makeRoom deletes files until one more fits within the limits.
func makeRoom(folder string) {
	infos := list(folder)
	slices.SortStableFunc(infos, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	total := int64(fileBytes)
	for newer := range infos {
		info := infos[len(infos)-1-newer]
		total += info.Size()
		if total > MaxBytes || newer >= MaxFiles-1 {
			_ = os.Remove(filepath.Join(folder, info.Name()))
		}
	}
}

// writer appends records to files that no other writer has.
type writer struct {
	folder, prefix string
	file           *os.File
	size           int
	// failed is set by the first error, since nothing after half a record could be read.
	failed bool
}

func (w *writer) write(data []byte) {
	if w.failed {
		return
	}
	if w.size+len(data) > fileBytes {
		w.close()
	}
	var err error
	if w.file == nil {
		err = w.begin()
	}
	if err == nil {
		_, err = w.file.Write(data)
	}
	w.size += len(data)
	w.failed = err != nil
}

func (w *writer) begin() error {
	if err := os.MkdirAll(w.folder, 0o777); err != nil {
		return err
	}
	makeRoom(w.folder)
	name := fmt.Sprintf("%s-%020d-%.8s%s", w.prefix, time.Now().UnixNano(), rand.Text(), ending)
	file, err := os.OpenFile(filepath.Join(w.folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	w.file = file
	return err
}

func (w *writer) close() {
	if w.file != nil {
		w.file.Close()
	}
	w.file = nil
	w.size = 0
}
