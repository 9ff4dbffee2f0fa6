package files_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"regolith/engine/files"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := files.Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := files.ReadText(path, 100); got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestReadTextAsPeopleSaveIt(t *testing.T) {
	for _, saved := range []string{"é\nb\n", "é\r\nb\r\n", "é\rb\r", "\ufeffé\nb\n", "\xff\xfe\xe9\x00\n\x00b\x00\n\x00"} {
		expectText(t, write(t, filepath.Join(t.TempDir(), "new folder", "é.txt"), saved), "é\nb\n")
	}
}

func TestReadRefusesALargeFile(t *testing.T) {
	_, err := files.Read(write(t, filepath.Join(t.TempDir(), "f"), strings.Repeat("x", 1025)), 1024)
	if err == nil || !strings.Contains(err.Error(), "the limit is 1 KiB") {
		t.Errorf("got %v", err)
	}
}

func TestCreateAndRenameNeverOverwrite(t *testing.T) {
	folder := t.TempDir()
	a, b := write(t, filepath.Join(folder, "a"), "first"), write(t, filepath.Join(folder, "b"), "second")
	for _, err := range []error{files.Create(a, []byte("new")), files.Rename(b, a)} {
		if !errors.Is(err, fs.ErrExist) {
			t.Errorf("got %v", err)
		}
	}
	expectText(t, a, "first")
	expectText(t, b, "second")
	if left, _ := os.ReadDir(folder); len(left) != 2 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestSimultaneousSavesAllSurvive(t *testing.T) {
	folder := t.TempDir()
	var savers sync.WaitGroup
	for _, text := range strings.Split("abcdefgh", "") {
		savers.Go(func() {
			path, err := files.CreateNumbered(folder, "game", ".replay", []byte(text))
			if err != nil {
				t.Error(err)
			}
			expectText(t, path, text)
		})
	}
	savers.Wait()
	if paths, _ := files.List(folder, ".replay"); len(paths) != 8 {
		t.Errorf("saved %v", paths)
	}
}

func TestAFailedWriteNamesThePath(t *testing.T) {
	folder := t.TempDir()
	blocker := write(t, filepath.Join(folder, "file"), "kept")
	for _, path := range []string{folder, filepath.Join(blocker, "inside")} {
		if err := files.Write(path, nil); err == nil || !strings.HasPrefix(err.Error(), "can't write "+path+": ") {
			t.Errorf("got %v", err)
		}
	}
	expectText(t, blocker, "kept")
}

func TestWriteFollowsALink(t *testing.T) {
	target, link := write(t, filepath.Join(t.TempDir(), "target"), "old"), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	write(t, link, "new")
	expectText(t, target, "new")
}

func TestSafeName(t *testing.T) {
	for text, want := range map[string]string{"../a\\b:c\n": "_a_b_c_", "née v b": "née v b", "": "_", "con.x": "_con.x", "-rf": "_-rf"} {
		if got := files.SafeName(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAFolderStandsForItsBots(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"class/b.STAR", "class/a.star", "class/notes.txt", "class/.a.star", "idle/c.star"} {
		write(t, path, "")
	}
	got, err := files.ExpandBots([]string{"idle", "class", "gone.star"}, []string{"idle"}, ".star")
	want := []string{
		"idle",
		filepath.Join("class", "a.star"),
		filepath.Join("class", "b.STAR"),
		"gone.star",
	}
	if err != nil ||
		!slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
