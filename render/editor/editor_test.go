package editor

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
	"regolith/render/viewport"
)

// A user works an editor that holds a blank map of 5 by 5.
type user struct {
	*uitest.Driver
	t      *testing.T
	app    *uitest.App
	editor *editor
}

func newUser(t *testing.T, arena engine.Arena) *user {
	app := &uitest.App{Folder: files.Home(t.TempDir()), Default: engine.Plan{Arena: arena, Seed: 7}}
	e := New(app, arena).(*editor)
	t.Cleanup(e.Close)
	u := &user{uitest.New(t, e.Frame), t, app, e}
	u.Click("New")
	if arena == engine.Rover {
		u.Fill("Width", "5")
		u.Fill("Height", "5")
	} else {
		u.Fill("Size", "5")
	}
	u.Click("Create")
	u.Move(u.over(2, 2))
	return u
}

func (u *user) over(x, y int) ui.Point {
	at := u.editor.board.camera.ToScreen(viewport.Middle(image.Pt(x, y)))
	return ui.Point{X: at.X, Y: at.Y}
}

func (u *user) drag(from, to ui.Point) {
	u.Move(from)
	u.Send(ui.Input{Press: ui.LeftButton})
	u.Move(to)
	u.Send(ui.Input{Release: ui.LeftButton})
}

func (u *user) expect(text string) {
	u.t.Helper()
	if got := u.editor.doc.text(); got != text {
		u.t.Fatalf("the map is\n%swant\n%s", got, text)
	}
}

func (u *user) expectFile(path, text string) {
	u.t.Helper()
	if got, err := os.ReadFile(path); string(got) != text {
		u.t.Fatalf("%s holds\n%swant\n%s%v", path, got, text, err)
	}
}

func (u *user) mapFile(name string) string {
	return filepath.Join(u.app.Home().Maps(u.editor.arena.Name), name)
}

const (
	blankArena = "....B\n.....\n.....\n.....\nA....\n"
	oreInside  = "....B\n.....\n..*..\n.....\nA....\n"
)

func TestADragIsMirroredAndIsOneUndo(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.drag(u.over(0, 4), u.over(3, 4))
	painted := "....b\n....*\n....*\n....*\na***.\n"
	u.expect(painted)
	u.Press("Ctrl+Z")
	u.expect(blankArena)
	u.Click("Redo")
	u.expect(painted)
}

func TestBoxFillAndStartOnMars(t *testing.T) {
	u := newUser(t, engine.Rover)
	u.Click("Box")
	u.drag(u.over(2, 1), u.over(2, 3))
	u.expect("#####\n#.#.#\n#.@.#\n#.#.#\n#####\n")
	u.Press("2", "G")
	u.ClickAt(u.over(1, 1))
	u.Click("Start")
	u.ClickAt(u.over(3, 3))
	u.expect("#####\n#^#.#\n#^..#\n#^#@#\n#####\n")
	if got := u.Node("Within reach").Value; got != "7" {
		t.Errorf("%q tiles are within reach", got)
	}
}

func TestEverythingCanBePaintedByKeyboard(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Press("M", "Space")
	u.expect(oreInside)
	u.Press("Shift+Up", "Shift+Left", "Down", "3", "Space", "Right", "Delete")
	u.expect("....B\n.**..\n.A...\n.....\nA....\n")
	u.Press("1", "R", "Down", "Space", "Down", "Right", "Space")
	u.expect("....B\n.**..\n.A...\n..**.\nA.**.\n")
}

func TestATeamsLastRobotStays(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Click("Empty")
	u.ClickAt(u.over(0, 4))
	u.expect(blankArena)
	if !u.Shows("needs a robot") {
		t.Error("the user isn't told why")
	}
}

func TestSavingAsksBeforeItOverwrites(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	path := u.mapFile("my é map.map")
	if err := files.Write(path, []byte("precious")); err != nil {
		t.Fatal(err)
	}
	u.Press("Ctrl+S")
	u.Fill("File name", "my é map")
	u.Press("Enter")
	u.expectFile(path, "precious")
	u.Click("Replace")
	u.expectFile(path, blankArena)
	u.ClickAt(u.over(2, 2))
	u.Press("Ctrl+S")
	u.expectFile(path, oreInside)
}

func TestUnsavedWorkIsNeverDroppedWithoutAsking(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Press("Space")
	for _, way := range []string{"Back", "New", "Open", "Rover"} {
		u.Click(way)
		u.Node("Save this map first?")
		u.Click("Cancel")
		u.expect(oreInside)
	}
	u.Press("Esc", "Enter", "Enter")
	u.expectFile(u.mapFile("untitled.map"), oreInside)
	if u.app.Backs != 1 {
		t.Errorf("saving and leaving went back %d times", u.app.Backs)
	}
}

func TestClosingTheWindowRescuesWorkButDiscardingDoesNot(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Press("Space")
	if err := u.editor.Save(); err != nil {
		t.Fatal(err)
	}
	u.expectFile(u.mapFile("untitled (recovered).map"), oreInside)

	u = newUser(t, engine.Infsabot)
	u.Press("Space", "Esc")
	u.Click("Discard changes")
	if _, err := os.Stat(u.mapFile("")); u.editor.Save() != nil || err == nil || u.app.Backs != 1 {
		t.Error("discarded work was saved, or the editor stayed")
	}
}

func TestAFailedSaveKeepsTheUserInTheEditor(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Press("Ctrl+S", "Enter", "Space")
	path := u.mapFile("untitled.map")
	if os.Remove(path) != nil || os.Mkdir(path, 0o777) != nil {
		t.Fatal("can't put a folder in the file's place")
	}
	u.Press("Esc", "Enter")
	u.expect(oreInside)
	if u.app.Backs != 0 || !u.Shows("can't write") || !u.editor.doc.unsaved() {
		t.Errorf("the failure is hidden:\n%s", u.Outline())
	}
}

func TestOpeningABadFileSaysWhyAndKeepsTheMap(t *testing.T) {
	u := newUser(t, engine.Rover)
	before := u.editor.doc.text()
	drop := func(name, text string) {
		if files.Write(u.mapFile(name), []byte(text)) != nil || !u.editor.Drop(u.mapFile(name)) {
			t.Fatal("can't drop ", name)
		}
		u.Tick(0)
	}
	drop("bad.map", "@.\n.x\n")
	u.expect(before)
	if !u.Shows("bad.map:2:2") {
		t.Errorf("no message in:\n%s", u.Outline())
	}
	drop("good.TXT", "\uFEFF@^\r\n#;\r\n")
	u.expect("@^\n#;\n")
}

func TestPlayingUsesTheMapAsItIsAndLeavesItsFileAlone(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Press("Ctrl+S", "Enter", "Space", "P")
	if len(u.app.Watched) != 1 || u.app.Watched[0].Seed != 7 {
		t.Fatalf("played %+v", u.app.Watched)
	}
	u.expectFile(u.app.Watched[0].Map, oreInside)
	u.expectFile(u.mapFile("untitled.map"), blankArena)
}

func TestANewMapCanComeFromAGenerator(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Click("New")
	u.Click("Start from")
	u.Click("primes")
	u.Click("Create")
	u.expect("....B\n.**.*\n.*.*.\n..*..\nA*...\n")
}
