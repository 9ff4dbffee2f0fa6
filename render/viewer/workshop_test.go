package viewer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"regolith/engine"
	"regolith/engine/versions"
	"regolith/render/arenas"
	"regolith/render/ui"
	"regolith/render/viewer"
	"regolith/render/viewer/workshop"
)

var counter = []string{
	"def twice(n):",
	"    double = n * 2",
	"    return double",
	"def turn(me):",
	"    count = twice(me.age)",
	`    print("count", count)`,
	"    if me.age == 7:",
	"        return fire(E, 1)",
	"    if me.hp < 0:",
	"        return die()",
	"    me.mark(1, 0)",
	"    return noop()",
}

func withWorkshop(app ui.App) *viewer.Viewer {
	parts := arenas.ViewerParts()
	parts.Tools = append(parts.Tools, func(host *viewer.Host) viewer.Tool { return workshop.New(host, workshop.Options{}) })
	return viewer.New(app, parts)
}

// editing is watching, with the workshop.
func editing(t *testing.T, plan engine.Plan) *rig {
	t.Helper()
	v := withWorkshop(newApp(t))
	v.Session().Play(plan)
	r := show(t, v)
	if v.Session().Problem == nil {
		if err := r.recording().Wait(); err != nil {
			t.Fatal(err)
		}
		r.Press("Space")
	}
	return r
}

func (r *rig) reopen(path string) *rig {
	v := withWorkshop(r.app)
	v.Session().Open(path)
	return show(r.t, v)
}

// retype replaces the text of one line in the editor, less its indent.
func (r *rig) retype(line, text string) {
	r.Click("Editor")
	r.Press("Ctrl+G")
	r.Type(line)
	r.Press("Enter", "Shift+End")
	r.Type(text)
}

func (r *rig) waitValue(label, want string) {
	r.t.Helper()
	r.Until(label+" to be "+want, func() bool {
		node, _ := r.Outline().Find(label)
		return node.Value == want
	})
}

func TestADecisionIsSteppedThroughBothWays(t *testing.T) {
	r := editing(t, duel(t, writeFile(t, "mine.star", counter...)))
	r.goTo(4)
	r.clickSquare(0, 2)
	r.WaitFor("count 6")
	r.want("of 100,000 steps")
	r.wantValue("Editor line 5", "count = 6")
	if marks := r.v.Host().Stage.Marks; len(marks) != 1 || marks[0].At.X != 1 || marks[0].At.Y != 2 {
		t.Errorf("the marks are %v", marks)
	}
	for _, step := range [][2]string{{"F8", "5"}, {"F8", "2"}, {"F8", "3"}, {"Shift+F8", "2"}, {"F10", "6"}, {"Shift+F9", "5"}, {"F9", "6"}} {
		r.Press(step[0])
		r.wantValue("Editor arrow", step[1])
	}
	r.Press("Shift+F8")
	r.want("In twice (line 3), called by turn (line 5)", "double")

	r.Press("Shift+F8", "Shift+F8", "Shift+F8")
	r.waitValue("Editor arrow", "12")
	r.wantTurn(3)
}

func TestAStepWaitsForTheDecisionThatIsOnItsWay(t *testing.T) {
	r := editing(t, duel(t, writeFile(t, "mine.star", counter...)))
	r.goTo(1)
	r.clickSquare(0, 2)
	r.WaitFor("turn 1:")
	r.Press("Right", "Right", "Right", "F8", "F8", "F8")
	r.WaitFor("turn 4:")
	r.waitValue("Editor arrow", "3")

	// The third of these passes into the turn before, and the fourth is taken there.
	r.Press("Shift+F8", "Shift+F8", "Shift+F8", "Shift+F8")
	r.WaitFor("turn 3:")
	r.waitValue("Editor arrow", "11")
	r.wantTurn(3)
}

func TestAStepWaitsForTheCodeThatWasJustTyped(t *testing.T) {
	r := editing(t, duel(t, writeFile(t, "mine.star", counter...)))
	r.goTo(1)
	r.clickSquare(0, 2)
	r.WaitFor("turn 1:")
	r.retype("12", "return dig()")
	r.Press("Shift+F8")
	r.WaitFor("would now be dig")
	r.waitValue("Editor arrow", "12")
}

func TestALinesNumberGoesToWhereItRan(t *testing.T) {
	r := editing(t, duel(t, writeFile(t, "mine.star", counter...)))
	r.WaitFor("Click a robot that runs this code")
	r.Until("the search", func() bool {
		if r.turn() == 0 {
			r.Click("Editor line 8")
			r.Tick(time.Second)
			time.Sleep(100 * time.Millisecond)
		}
		return r.turn() == 8
	})
	r.waitValue("Editor arrow", "8")
	r.Click("Editor line 10")
	r.WaitFor("Line 10 runs in no later turn")
	r.Press("F6")
	r.WaitFor("1 line never ran")
	r.wantValue("Editor line 10", "never ran")
}

func TestAnEditSaysWhatItWouldDoAndThenWhatItChanged(t *testing.T) {
	path := writeFile(t, "mine.star", counter...)
	r := editing(t, duel(t, path))
	r.goTo(1)
	r.clickSquare(0, 2)
	r.retype("12", "return dig()")
	r.WaitFor("would now be dig")
	if data, _ := os.ReadFile(path); strings.Contains(string(data), "dig") {
		t.Error("typing changed the file")
	}
	r.Press("Ctrl+Enter")
	r.WaitFor("Won and dug 1; before, it drew and dug 0")
	r.wantTurn(1)

	r.Press("F12")
	r.WaitFor("Version 2")
	r.want("added 1 line and removed 1")
	r.Click("Restore")
	if got := r.Node("Editor").Value; got != strings.Join(counter, "\n")+"\n" {
		t.Errorf("the restored text is %q", got)
	}
}

func TestEveryErrorLeadsToItsLine(t *testing.T) {
	path := writeFile(t, "mine.star", "def turn(me):", "    if me.age == 2:", "        return [][0]", "    return dig()")
	r := editing(t, duel(t, path))
	r.Press("F2", ".")
	r.Click("Go to line 3")
	r.wantTurn(3)
	r.waitValue("Editor caret", "3:18")

	r.retype("4", "return dgi()")
	r.WaitFor("Line 4: undefined: dgi")
	r.Press("Ctrl+S")
	r.WaitFor("last good game")

	broken := editing(t, field(t, writeFile(t, "rover.star", "def drive(rover):", "    rover.move(N")))
	broken.want("The game didn't load")
	broken.retype("2", "rover.move(E)")
	broken.Press("Ctrl+Enter")
	broken.WaitFor("The rover")
}

func TestAnOutsideEditIsFollowedAndNeverOverwritten(t *testing.T) {
	path := writeFile(t, "mine.star", "def turn(me):", "    return noop()")
	r := editing(t, duel(t, path))
	rewrite(t, path, "def turn(me):", "    return dig()")
	r.Until("the outside edit", func() bool { return strings.Contains(r.Node("Editor").Value, "dig") })
	r.retype("2", "return die()")
	rewrite(t, path, "def turn(me):", "    return move(N)")
	r.Press("Ctrl+Enter")
	r.WaitFor("Another program has changed this file")
	if data, _ := os.ReadFile(path); !strings.Contains(string(data), "move(N)") {
		t.Errorf("the file now says %q", data)
	}
	r.Click("Compare and choose")
	r.Click("Keep mine")
	r.WaitFor("can still be found")
	if data, _ := os.ReadFile(path); !strings.Contains(string(data), "die()") {
		t.Errorf("the file now says %q", data)
	}
}

func TestAStrategyShowsItsBranchesAlsoInAReplay(t *testing.T) {
	path := writeFile(t, "gunner.strategy", gunner...)
	live := editing(t, duel(t, path))
	live.Press("Ctrl+S")
	live.WaitFor("Saved as")
	rewrite(t, path, waiter)
	r := live.reopen(live.savedGames()[0].Path)
	r.goTo(1)
	r.clickSquare(0, 2)
	r.want("Dug up 250 material.")
	r.Click("Why did it do that?")
	r.WaitFor("MaterialAt Here → yes")
	r.want("TDig", "the version that played")
	r.Press("Right")
	r.WaitFor("fire E")
}

func TestCodeInSomeoneElsesReplayRunsOnlyWhenAsked(t *testing.T) {
	theirs := editing(t, duel(t, writeFile(t, "mine.star", counter...)))
	path := filepath.Join(t.TempDir(), "theirs.replay")
	if err := (versions.Saver{WithSource: true}).Replay(theirs.recording()).Write(path); err != nil {
		t.Fatal(err)
	}
	r := (&rig{t: t, app: newApp(t)}).reopen(path)
	r.goTo(4)
	r.clickSquare(0, 2)
	r.Press("F2")
	r.Tick(time.Second)
	r.want("This code came inside the replay")
	r.wantNo("of 100,000 steps")
	r.Click("Run it in the sandbox")
	r.WaitFor("of 100,000 steps")

	r.Click("Edit a copy")
	r.WaitFor("my-mine.star")
}

func TestHoveringGivesASquareInTheRobotsOwnCompass(t *testing.T) {
	r := watching(t, duel(t, "idle"))
	r.Press("F")
	r.clickSquare(4, 0)
	r.Move(r.squareOnScreen(3, 2))
	r.Tick(time.Second)
	r.Tick(time.Second)
	r.want("East 2, north 1", "east +2, north +1")
}
