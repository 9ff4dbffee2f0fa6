package files

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	stagedPrefix, stagedSuffix = ".regolith-", ".tmp"
	// staleAfter is far longer than any write takes.
	staleAfter = time.Hour
)

// swept has the folders that this process has cleared.
var swept sync.Map

// removeStaleStaged removes the staged files that a program left in a folder when it was killed.
func removeStaleStaged(folder string) {
	if _, done := swept.LoadOrStore(folder, true); done {
		return
	}
	// Whatever can't be read or removed does no harm where it is.
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), stagedPrefix) || !strings.HasSuffix(entry.Name(), stagedSuffix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
