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
	"regolith/engine/wasm/rewrite"
)

// maxCacheBytes bounds what is kept on disk.
const maxCacheBytes = 512 << 20

// cacheEntry is the folder that keeps one module, rewritten and as machine code. Its time is when it was last used.
// The cache only saves time, so nothing that goes wrong with it is an error. The nil entry keeps nothing.
type cacheEntry struct{ folder string }

func findCacheEntry(binary []byte, entryName string) *cacheEntry {
	cache, err := files.CacheFolder()
	if err != nil {
		return nil
	}
	hash := sha256.New()
	rewrite.WriteFingerprint(hash)
	hash.Write([]byte(entryName))
	hash.Write(binary)
	return &cacheEntry{folder: filepath.Join(cache, "wasm", hex.EncodeToString(hash.Sum(nil)))}
}

// rewrittenPath is that of the rewritten module, after its own hash.
func (e *cacheEntry) rewrittenPath() string { return filepath.Join(e.folder, "rewritten") }

func (e *cacheEntry) rewritten() ([]byte, bool) {
	if e == nil {
		return nil, false
	}
	data, err := os.ReadFile(e.rewrittenPath())
	if err != nil || len(data) < sha256.Size {
		return nil, false
	}
	return data[sha256.Size:], sha256.Sum256(data[sha256.Size:]) == [sha256.Size]byte(data)
}

// code returns where wazero keeps the machine code, or nil.
func (e *cacheEntry) code() wazero.CompilationCache {
	if e == nil {
		return nil
	}
	code, err := wazero.NewCompilationCacheWithDir(e.folder)
	if err != nil {
		return nil
	}
	return code
}

func (e *cacheEntry) remove() { _ = os.RemoveAll(e.folder) }

// keep notes that the entry was used. If it is new, it finishes it and makes room for it.
func (e *cacheEntry) keep(rewritten []byte, isNew bool) {
	_ = os.Chtimes(e.folder, time.Time{}, time.Now())
	if isNew {
		hash := sha256.Sum256(rewritten)
		_ = files.Write(e.rewrittenPath(), append(hash[:], rewritten...))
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
