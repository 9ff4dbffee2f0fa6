package wasm

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/tetratelabs/wazero"

	"regolith/engine"
	"regolith/engine/files"
)

// maxCacheBytes bounds the machine code that is kept on disk.
const maxCacheBytes = 256 << 20

// cacheEntry is the folder that keeps one module's machine code. Its time is when it was last used.
// The cache only saves time, so nothing that goes wrong with it is an error.
type cacheEntry struct {
	folder string
	isNew  bool
	code   wazero.CompilationCache
}

func openCacheEntry(rewritten []byte) (*cacheEntry, error) {
	cache, err := files.CacheFolder()
	if err != nil {
		return nil, err
	}
	hash := sha256.Sum256(rewritten)
	entry := &cacheEntry{folder: filepath.Join(cache, "wasm", hex.EncodeToString(hash[:]))}
	_, err = os.Stat(entry.folder)
	entry.isNew = err != nil
	entry.code, err = wazero.NewCompilationCacheWithDir(entry.folder)
	return entry, err
}

func (e *cacheEntry) remove() { _ = os.RemoveAll(e.folder) }

// keep notes that the entry was used, and makes room for a new one.
func (e *cacheEntry) keep() {
	_ = os.Chtimes(e.folder, time.Time{}, time.Now())
	if e.isNew {
		trimCache(filepath.Dir(e.folder), maxCacheBytes)
	}
}

// trimCache removes the entries that were used longest ago, until the rest fit in limit.
func trimCache(cache string, limit int64) {
	found, _ := os.ReadDir(cache)
	var entries []fs.FileInfo
	for _, entry := range found {
		if info, err := entry.Info(); err == nil && engine.Hash(entry.Name()).Valid() {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, entry := range entries {
		folder := filepath.Join(cache, entry.Name())
		total += folderBytes(folder)
		if total > limit {
			_ = os.RemoveAll(folder)
		}
	}
}

func folderBytes(folder string) (total int64) {
	_ = filepath.Walk(folder, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			total += info.Size()
		}
		return nil
	})
	return total
}
