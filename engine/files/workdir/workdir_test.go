package workdir_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/files"
)

func TestTheFolderIsRememberedBeforeALibraryChangesIt(t *testing.T) {
	source, err := os.ReadFile("workdir.go")
	if err != nil {
		t.Fatal(err)
	}
	// The library's name comes before ours, as Ebitengine's does.
	folder := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":                          "module regolith\ngo 1.26\nrequire a.test/library v0.0.0\nreplace a.test/library => ./library",
		"library/go.mod":                  "module a.test/library\ngo 1.26",
		"library/library.go":              `package library; import "os"; func init() { os.Chdir("library") }`,
		"engine/files/workdir/workdir.go": string(source),
		"main.go": `package main; import (_ "a.test/library"; "os"; "regolith/engine/files/workdir")
			func found() bool { _, err := os.Stat("main.go"); return err == nil }
			func main() { println(found()); workdir.Restore(); println(found()) }`,
	} {
		if err := files.Write(filepath.Join(folder, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("go", "run", ".")
	command.Dir = folder
	out, err := command.CombinedOutput()
	if got := strings.Join(strings.Fields(string(out)), " "); err != nil || got != "false true" {
		t.Errorf("before and after Restore, a relative path was found: %s (%v)", got, err)
	}
}
