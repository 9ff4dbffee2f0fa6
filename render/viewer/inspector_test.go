package viewer_test

import (
	"fmt"
	"testing"

	"regolith/render/viewer"
)

// gunner digs, and then shoots east with all that it takes to destroy a robot.
var gunner = []string{
	"IfRP (MaterialAt Here)",
	"  (DefaultRepresentation TDig)",
	"  (ModifyDirection (ConstDir E) (ModifyMaterial (ConstInt 98) (DefaultRepresentation TFire)))",
}

// idAt returns the id of the robot that starts in a column of the duel's middle row.
func (r *rig) idAt(x int) int {
	r.t.Helper()
	for _, robot := range r.match().Cursor().Frame(0).After.Robots {
		if int(robot.X) == x && robot.Y == 2 {
			return robot.ID
		}
	}
	r.t.Fatalf("no robot starts in column %d", x)
	return 0
}

func TestOneClickOnAWreckSaysWhyItDied(t *testing.T) {
	r := watching(t, duel(t, writeFile(t, "gunner.strategy", gunner...)))
	r.goTo(4)
	r.clickSquare(2, 2)
	killer := r.idAt(0)
	r.want(fmt.Sprintf("Destroyed in turn 2. It had 100 hit points left, and robot %d of team A hit it for 100.", killer))
	r.Click("Killer")
	r.wantTurn(2)
	r.want(fmt.Sprintf("Robot %d", killer), "Fired 98 material E (right) and hit")
}

func TestTheSelectionSurvivesSeeking(t *testing.T) {
	r := watching(t, duel(t, writeFile(t, "gunner.strategy", gunner...)))
	r.clickSquare(2, 2)
	victim := fmt.Sprint(r.idAt(2))
	for _, key := range []string{"End", "Home", "E", "B"} {
		r.Press(key)
		if r.Node("selected").Value != victim {
			t.Fatalf("after %s robot %s is selected, want %s", key, r.Node("selected").Value, victim)
		}
	}
	r.wantNo("Destroyed")
	r.Click("Death")
	r.want("Destroyed in turn 2")
	r.Press("Esc")
	r.want("LATEST DEATHS")
}

func TestTheInspectorShowsDrivesMessagesAndPrints(t *testing.T) {
	talker := writeFile(t, "talker.star",
		"def turn(me):",
		`    me.drive["age"] = str(me.age)`,
		`    print("aged", me.age)`,
		`    if me.age == 2:`,
		`        return spawn(S, 10, drive = {"role": "scout"})`,
		`    return message(E, "hello")`)
	r := watching(t, duel(t, talker))
	r.goTo(2)
	r.clickSquare(0, 2)
	r.want("Sent “hello” E (right) to robot", "was 0", "aged 1", "aged 0")
	r.wantNo("aged 2")
	r.clickSquare(2, 2)
	r.want("hello", "from N (left), new", "from N (left), age 1")

	r.Press("Right")
	r.Tick(viewer.Interval)
	r.clickSquare(0, 3)
	r.want("Has just been born", "scout")
	r.Press("Home")
	r.want("It isn't born until turn 3.")
	r.Press("B", "P")
	r.want("Spawned robot 4 to the S (down), with 10 material.")
	r.Press("4")
	r.want(fmt.Sprintf("Turn 3 · robot %d of team A", r.idAt(0)), "aged 2")
}

func TestErrorsAndFaultsAreNeverSilent(t *testing.T) {
	r := watching(t, duel(t, writeFile(t, "clumsy.star", "def turn(me):", "    if me.age > 1:", "        return 1 // 0")))
	r.goTo(2)
	r.wantNo("error")
	r.goTo(6)
	r.want("clumsy (A): 4 errors, the first in turn 3", "clumsy.star:3")
	r.Click("Go there")
	r.wantTurn(3)
	r.want("Its decision ended in an error")
	r.Press("4")
	r.want("of team A · clumsy.star:3")

	r = watching(t, field(t, writeFile(t, "crash.star", "def drive(rover):", "    rover.move(E)", `    fail("lost")`)))
	r.Press("End")
	r.want("The bot faulted", "crash.star:3", "lost")
}

func TestTheKeyboardReachesEveryRobot(t *testing.T) {
	r := watching(t, duel(t, "idle"))
	seen := map[string]bool{}
	for range 3 {
		r.Press("W")
		seen[r.Node("selected").Value] = true
	}
	if len(seen) != 3 {
		t.Errorf("three presses selected %v", seen)
	}
}

func TestTheLogScrollsWithThePlayheadAndLeadsToItsRobots(t *testing.T) {
	r := watching(t, duel(t, writeFile(t, "counter.star", "def turn(me):", `    print("<%d>" % (me.age + 1))`)))
	r.Press("End", "4")
	r.want("<30>")
	r.goTo(3)
	r.wantNo("<30>")
	r.Click("<2>")
	r.wantTurn(2)
	if r.selected() != r.idAt(0) {
		t.Errorf("robot %d is selected, and not the one that printed", r.selected())
	}
}

func TestTheScoreNamesTheWinnerAtTheEndAndEnterGoesOn(t *testing.T) {
	plan := duel(t, writeFile(t, "quitter.star", "def turn(me):", "    return die() if me.age > 1 else dig()"))
	r := watching(t, plan)
	r.goTo(2)
	r.want("A leads the tie-break")
	r.Press("End")
	r.wantNo("tie-break")
	r.Press("Enter")
	r.loaded()
	if r.v.Session().Plan.Seed == plan.Seed {
		t.Error("Enter didn't press Next seed")
	}
}
