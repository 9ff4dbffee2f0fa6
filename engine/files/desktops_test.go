package files_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"regolith/engine/files"
)

func TestWildcardsNameSeveralBots(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"Ann.STAR", "bo.star", "._bo.star", "notes.txt", "class [7]/cy.star", "class [7]/di.strategy"} {
		write(t, name, "")
	}
	for names, want := range map[string]string{
		"*.star|idle":        "Ann.STAR|bo.star|idle",
		"*":                  "Ann.STAR|bo.star",
		"a??.*":              "Ann.STAR",
		"class [7]/*.star":   "class [7]/cy.star",
		"CLASS*":             "class [7]/cy.star|class [7]/di.strategy",
		"*/d*":               "class [7]/di.strategy",
		`class [7]"`:         "class [7]/cy.star|class [7]/di.strategy",
		"missing.star|[a].x": "missing.star|[a].x",
		"z*.star":            "no .star or .strategy file matches z*.star",
	} {
		bots, err := files.ExpandBots(strings.Split(names, "|"), nil, ".star", ".strategy")
		got := filepath.ToSlash(strings.Join(bots, "|"))
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", names, got, want)
		}
	}
}

func TestAPastedPathLosesItsQuotes(t *testing.T) {
	for pasted, want := range map[string]string{
		` "C:\my bots\a.star"` + "\r\n": `C:\my bots\a.star`, "'/a b'": "/a b", "'tis.star": "'tis.star", `"`: `"`,
	} {
		if got := files.Unquote(pasted); got != want {
			t.Errorf("%q gives %q", pasted, got)
		}
	}
	t.Setenv("REGOLITH_HOME", `"D:\my games"`)
	if home, _ := files.UserHome(); home != `D:\my games` {
		t.Errorf("the home is %s", home)
	}
}

func TestAFileInTheCloudIsOrdinary(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o644: true, fs.ModeIrregular | 0o666: true, fs.ModeIrregular | fs.ModeDir: false, fs.ModeNamedPipe: false, fs.ModeDevice: false,
	} {
		if files.IsOrdinary(mode) != want {
			t.Errorf("%v is ordinary: %v", mode, !want)
		}
	}
}

func TestOnlyStaleStagedFilesAreRemoved(t *testing.T) {
	folder := t.TempDir()
	ages := map[string]time.Duration{".regolith-OLD.tmp": 2 * time.Hour, ".regolith-NEW.tmp": time.Minute, "mine.tmp": 2 * time.Hour}
	for name, age := range ages {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(-age)); err != nil {
			t.Fatal(err)
		}
	}
	write(t, filepath.Join(folder, "a.star"), "")
	for name := range ages {
		if _, err := os.Stat(filepath.Join(folder, name)); (err != nil) != (name == ".regolith-OLD.tmp") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
