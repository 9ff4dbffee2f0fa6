package editor

import (
	"os"
	"testing"
	"time"

	"regolith/engine"
	"regolith/render/ui/uitest"
)

// reopen opens another editor on the same folder.
func (u *user) reopen(arena engine.Arena) *user {
	e := New(u.app, arena).(*editor)
	u.t.Cleanup(e.Close)
	return &user{Driver: uitest.New(u.t, e.Frame), t: u.t, app: u.app, editor: e}
}

// crash leaves on disk what a kill would, a moment after the last frame.
func (u *user) crash() {
	u.Tick(2 * time.Second)
	if err := u.editor.keeper.draft.Close(); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) expectOffer(want bool) {
	u.t.Helper()
	if u.Shows("Bring back this map?") != want {
		u.t.Fatalf("a draft is offered: %v", !want)
	}
}

func TestAMapIsOfferedBackAfterACrash(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.ClickAt(u.over(1, 3))
	u.Press("Ctrl+Z")
	u.ClickAt(u.over(2, 2))
	if err := u.editor.keeper.draft.Flush(); err != nil {
		t.Fatal(err)
	}
	u.reopen(engine.Infsabot).expectOffer(false)
	u.crash()

	u = u.reopen(engine.Infsabot)
	u.expectOffer(true)
	u.Press("Esc")
	if !HasDraft(u.app.Home()) {
		t.Fatal("declining for now lost the draft")
	}
	u = u.reopen(engine.Rover)
	u.Press("Enter")
	u.expect(oreInside)
	u.crash()

	u = u.reopen(engine.Infsabot)
	u.Press("Enter", "Ctrl+S", "Enter")
	u.expectFile(u.mapFile("untitled.map"), oreInside)
	u.crash()
	u.reopen(engine.Infsabot).expectOffer(false)
}

func TestChangesThatWereLetGoAreNotOffered(t *testing.T) {
	for _, way := range []string{"Back", "New", "Rover"} {
		u := newUser(t, engine.Infsabot)
		u.ClickAt(u.over(2, 2))
		u.Click(way)
		u.Click("Discard changes")
		if way == "New" {
			u.Click("Create")
		}
		u.editor.Close()
		u.reopen(engine.Infsabot).expectOffer(false)
	}
}

func TestSavingNeverReplacesAnotherCopysChanges(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	u.Press("Ctrl+S", "Enter")
	const theirs = "*B\nA.\n"
	if err := os.WriteFile(u.mapFile("untitled.map"), []byte(theirs), 0o666); err != nil {
		t.Fatal(err)
	}
	u.ClickAt(u.over(2, 2))
	u.Press("Ctrl+S")
	u.Fill("File name", "mine")
	u.Press("Enter")
	u.expectFile(u.mapFile("untitled.map"), theirs)
	u.expectFile(u.mapFile("mine.map"), oreInside)
}
