package viewer_test

import (
	"testing"
	"time"

	"regolith/engine"
)

// settle lets the camera get to wherever it is going, and returns where that is.
func (r *rig) settle() string {
	for range 100 {
		r.Tick(time.Second / 10)
	}
	return r.Node("camera").Value
}

// wideMatch is a match on a board too large to be seen whole from close up.
func wideMatch() engine.Plan {
	return engine.Plan{
		Arena:    engine.Infsabot,
		Bots:     []string{"soldier", "hunter"},
		Seed:     1,
		Settings: map[string]int{"size": 60, "turn_limit": 40},
	}
}

func TestAPausedBoardStaysUnderThePointer(t *testing.T) {
	r := watching(t, wideMatch())
	r.goTo(20)
	r.settle()
	r.Press("W", "Space")
	r.Tick(tick)
	r.Press("Space")
	paused := r.Node("camera").Value
	if got := r.settle(); got != paused {
		t.Errorf("after a pause the camera went from %s to %s", paused, got)
	}
	r.Press("Esc")
	if r.settle() != paused {
		t.Error("deselecting moved the camera")
	}
	r.Press(",", "W")
	if r.settle() == paused {
		t.Error("the director didn't go to a robot that was asked for")
	}
}

func TestFollowingADeadRobotShowsWhereItDied(t *testing.T) {
	plan := wideMatch()
	plan.Bots[0], plan.Settings["turn_limit"] = "idle", 200
	r := watching(t, plan)
	r.Press("End")
	r.Press("F", "L", "G")
	r.settle()
	life, _ := r.match().Life(r.selected())
	if camera := r.v.Host().Stage.Camera; !camera.Zoomed() || !life.Death.At.In(camera.Visible()) {
		t.Errorf("it died at %v, and the camera shows %v", life.Death.At, camera.Visible())
	}
}

func TestADeadRobotsEyeShowsTheLastThatItSaw(t *testing.T) {
	r := watching(t, duel(t, writeFile(t, "gunner.strategy", gunner...)))
	r.goTo(4)
	r.clickSquare(2, 2)
	r.Press("V")
	r.wantTurn(1)
}
