package viewer_test

import (
	"os"
	"testing"
	"time"

	"regolith/rover/bots"

	"regolith/rover/record"
)

func driving(t *testing.T) *rig {
	t.Helper()
	return show(t, watch(newApp(t), field(t, record.HandName)))
}

func (r *rig) wantValue(label, want string) {
	r.t.Helper()
	if got := r.Node(label).Value; got != want {
		r.t.Fatalf("%s is %q, want %q", label, got, want)
	}
}

// leave leaves the screen as the app does.
func (r *rig) leave() {
	r.t.Helper()
	if err := r.v.Save(); err != nil {
		r.t.Fatal(err)
	}
	r.v.Close()
}

func (r *rig) wantSaved(turns ...int) {
	r.t.Helper()
	saved := r.savedGames()
	if len(saved) != len(turns) {
		r.t.Fatalf("%d saved games, want %d", len(saved), len(turns))
	}
	for i, entry := range saved {
		if entry.Turns != turns[i] {
			r.t.Fatalf("%s has %d turns, want %d", entry.Name(), entry.Turns, turns[i])
		}
	}
}

func TestDrivingByKeysAndByMouse(t *testing.T) {
	r := driving(t)
	r.wantValue("Move north cost", "blocked")
	r.wantValue("Move south cost", "−50 power")
	r.Press("Up", "Right")
	r.Click("Move east")
	r.clickSquare(4, 1)
	r.wantTurn(3)
	r.wantValue("Charge cost", "+27 power")
	r.Press("C", "S", "P", "T")
	r.wantValue("Power", "407")
	r.Press("Z")
	r.wantValue("Processed", "1")
	r.Tick(time.Second)
	if r.head.CatchingUp() {
		t.Error("the viewer waits for the turn that was undone")
	}
	r.Press("T", "Enter")
	r.Tick(time.Second)
	r.WaitFor("You")
	r.want("1 sample transmitted")
	for _, builtin := range bots.All() {
		r.want(builtin.Name)
	}
	r.Click("Undo")
	r.Press("Right")
	r.wantTurn(8)
}

func TestARunByHandKeepsOneFileThroughLeavingAndResuming(t *testing.T) {
	r := driving(t)
	r.Press("Right")
	r.Until("the autosave", func() bool { return len(r.savedGames()) > 0 && r.savedGames()[0].Err == nil })
	r.Press("Right", "Ctrl+S", "Right")
	position := r.Node("position").Value
	r.leave()
	r.wantSaved(3)

	r = show(t, open(r.app, r.savedGames()[0].Path))
	r.Click("Drive on")
	r.loaded()
	r.wantValue("position", position)
	r.Press("S")
	r.leave()
	r.wantSaved(4)
}

func TestLookingWithoutDrivingSavesNothing(t *testing.T) {
	r := driving(t)
	r.Press("Up", "N")
	r.loaded()
	r.leave()
	r.wantSaved()
}

func TestTakingOverLeavesTheReplayAlone(t *testing.T) {
	r := watching(t, field(t, "random"))
	turns := r.recording().Turns()
	r.Press("Ctrl+S")
	r.WaitFor("Saved as")
	r = show(t, open(r.app, r.savedGames()[0].Path))
	r.goTo(2)
	position := r.Node("position").Value
	r.Click("Take over from here")
	r.loaded()
	r.wantValue("position", position)
	r.Press("C")
	r.leave()
	r.wantSaved(3, turns)
}

func TestARunThatCannotBeSavedIsNotReplaced(t *testing.T) {
	r := driving(t)
	r.spoil()
	r.Press("Right", "N")
	r.loaded()
	r.want("the game wasn't saved")
	r.wantTurn(1)
	if r.v.Save() == nil {
		t.Error("leaving would lose the run without a word")
	}
	os.Remove(r.app.Folder.Games())
	r.Press("R")
	r.loaded()
	r.wantTurn(0)
	r.wantSaved(1)
}

func TestTwoCopiesResumingOneRunLoseNeither(t *testing.T) {
	r := driving(t)
	r.Press("Right")
	r.leave()
	path := r.savedGames()[0].Path
	first, second := show(t, open(r.app, path)), show(t, open(r.app, path))
	for _, r := range []*rig{first, second} {
		r.Press("H")
		r.loaded()
		r.Press("Right")
	}
	first.leave()
	second.Press("Right")
	second.leave()
	r.wantSaved(3, 2)
}

func TestKeysThatComeTooLateLeaveTheResultUp(t *testing.T) {
	plan := field(t, record.HandName)
	plan.Settings = map[string]int{"power": 30}
	r := show(t, watch(newApp(t), plan))
	r.Press("Right", "Left", "Right", "Left", "Left", "Down")
	r.Tick(time.Second)
	r.Press("Left")
	r.wantTurn(3)
	r.want("Out of power", "15")
	r.Press("Esc", "Left")
	r.wantTurn(2)
}
