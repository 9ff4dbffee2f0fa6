package app

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/render/arenas"
)

// savedGames returns a home with a short rover run saved under each name.
func savedGames(t testing.TB, names ...string) files.Home {
	home := files.Home(t.TempDir())
	run, err := arenas.Start(context.Background(), engine.Plan{Arena: engine.Rover, Bots: []string{"random"}, Seed: 1})
	if err == nil {
		err = run.Wait()
	}
	if err != nil {
		t.Fatal(err)
	}
	data, err := run.Replay().Encode()
	if err == nil {
		err = os.MkdirAll(home.Games(), 0o777)
	}
	for _, name := range names {
		if err == nil {
			err = os.WriteFile(filepath.Join(home.Games(), name+replay.Ext), data, 0o666)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return home
}

func (s sitting) expectGames(want ...string) {
	s.t.Helper()
	paths, _ := files.List(s.app.home.Games(), replay.Ext)
	for i, path := range paths {
		paths[i] = files.Stem(path)
	}
	if !slices.Equal(paths, want) {
		s.t.Fatalf("the saved games are %q, not %q", paths, want)
	}
}

func TestABadFileHidesNoOtherGame(t *testing.T) {
	home := savedGames(t, "good")
	write(t, filepath.Join(home.Games(), "cut.replay"), "REGO")
	s := openAt(t, home)
	s.Press("S")
	s.WaitFor("cut short")
	s.Press("Down")
	if !s.Node("Open").Disabled {
		t.Error("the cut file can be opened")
	}
	s.Press("Up", "Enter")
	s.WaitFor("Timeline")
}

func TestRenamingAndDeleting(t *testing.T) {
	s := openAt(t, savedGames(t, "first", "second"))
	s.Press("S")
	s.WaitFor("2 games")
	s.Press("F2")
	s.Type("second")
	s.Press("Enter")
	s.WaitFor("already called second")
	s.Fill("Name", "third")
	s.Press("Enter")
	s.expectGames("second", "third")

	s.Until("the new list", func() bool { return !s.Shows("first") })
	s.Press("Delete")
	s.WaitFor("“third” will be gone")
	s.Press("Esc")
	s.expectGames("second", "third")
	s.Press("Delete", "Enter")
	s.expectGames("second")
	s.WaitFor("1 game")
}

func numbered(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprintf("game %04d", i)
	}
	return names
}

func TestALongListIsSearchedAndOnlyPaintedInView(t *testing.T) {
	s := openAt(t, savedGames(t, numbered(200)...))
	s.Press("S")
	s.WaitFor("200 games")
	if painted := len(s.app.top().(*savedScreen).thumbnails); painted > 10 {
		t.Errorf("%d thumbnails were painted", painted)
	}
	s.Press("Ctrl+F")
	s.Type("RANDOM 012")
	s.WaitFor("11 games")
	s.Click("Infsabot")
	s.WaitFor("No saved game matches")
}

func BenchmarkListing1000SavedGames(b *testing.B) {
	s := openAt(b, savedGames(b, numbered(1000)...))
	for b.Loop() {
		s.Press("S")
		s.WaitFor("1,000 games")
		s.Press("Esc")
	}
}

func TestImportingOverwritesNothingAndSaysWhatItRefused(t *testing.T) {
	home, theirs := savedGames(t, "game"), savedGames(t, "game", "twin").Games()
	mine, _ := os.ReadFile(filepath.Join(home.Games(), "game.replay"))
	// Their game is another, with the same name.
	file, err := replay.Read(filepath.Join(theirs, "game.replay"))
	if err == nil {
		file.Bookmark = 3
		err = file.Write(filepath.Join(theirs, "game.replay"))
	}
	if err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(theirs, "twin.replay"), string(mine))
	write(t, filepath.Join(theirs, "cut.replay"), string(mine[:len(mine)-9]))
	write(t, filepath.Join(theirs, "notes.txt"), "These are only notes.")
	s := openAt(t, home)
	s.Press("S")
	for _, name := range []string{"game.replay", "twin.replay", "cut.replay", "notes.txt"} {
		s.app.Drop(filepath.Join(theirs, name))
	}
	s.WaitFor("2 files couldn't be imported")
	s.WaitFor("Imported 1 game. One was here already.")
	s.WaitFor("cut.replay: the replay is cut short")
	s.WaitFor("notes.txt: not a Regolith replay")
	s.expectGames("game (2)", "game")
	if now, _ := os.ReadFile(filepath.Join(home.Games(), "game.replay")); !slices.Equal(now, mine) {
		t.Error("the user's own game has changed")
	}
}

func TestSeveralFilesAreImportedAtOnce(t *testing.T) {
	theirs := t.TempDir()
	for _, name := range []string{"a", "b", "c"} {
		file, err := replay.Read(filepath.Join(savedGames(t, name).Games(), name+replay.Ext))
		if err == nil {
			file.Result = name
			err = file.Write(filepath.Join(theirs, name+replay.Ext))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	s := openAt(t, savedGames(t))
	s.Press("S", "Ctrl+I")
	s.Fill("File name", theirs)
	s.Press("Enter")
	s.Click("a.replay")
	s.Click("c.replay")
	s.Click("Open 2 files")
	s.WaitFor("Imported 2 games.")
	s.expectGames("a", "c")
	s.Press("Ctrl+I")
	s.Click("Use this folder")
	s.WaitFor("Imported 1 game. 2 were here already.")
	s.expectGames("a", "b", "c")
}

func TestASavedGameIsExportedUnderItsName(t *testing.T) {
	s := openAt(t, savedGames(t, "my best"))
	s.Press("S")
	s.WaitFor("1 game")
	s.Click("Export")
	s.WaitFor("Figures")
	s.Press("C", "Enter")
	path := s.app.home.Path("exports", "my best.csv")
	s.WaitFor("Exported to " + path)
	if data, err := os.ReadFile(path); err != nil || !strings.HasPrefix(string(data), "turn,power,") {
		t.Errorf("got %.20q, %v", data, err)
	}
}
