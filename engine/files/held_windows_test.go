package files_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"regolith/engine/files"
)

// hold keeps a file to itself for a moment, as a virus scanner does.
func hold(t *testing.T, path string) {
	name, _ := syscall.UTF16PtrFromString(path)
	handle, err := syscall.CreateFile(name, syscall.GENERIC_READ, 0, nil, syscall.OPEN_EXISTING, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.ReadFile(path); err == nil {
		t.Error("the file isn't held")
	}
	time.AfterFunc(100*time.Millisecond, func() { _ = syscall.CloseHandle(handle) })
}

func TestAFileThatIsHeldIsWaitedFor(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "a.star"), "old")
	hold(t, path)
	write(t, path, "new")
	hold(t, path)
	expectText(t, path, "new")
	hold(t, path)
	if err := files.Rename(path, path+".moved"); err != nil {
		t.Error(err)
	}
}
