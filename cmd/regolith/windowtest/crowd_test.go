//go:build window

package windowtest

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"regolith/engine"
)

var measure = flag.Int("frames", 0, "how many frames of 10,000 robots to time")

// TestFrameTime is a measurement: it logs what Update and Draw take with 10,000 robots in view,
// and asserts only that they are in view.
func TestFrameTime(t *testing.T) {
	if *measure == 0 {
		t.Skip("give -frames to time some")
	}
	const side, robots = 150, 10_000
	rows := make([]string, side)
	for y := range rows {
		row := make([]byte, side)
		for x := range row {
			i := y*side + x
			switch row[x] = '.'; {
			case i*robots/(side*side) != (i+1)*robots/(side*side):
				row[x] = "AB"[2*y/side]
			case engine.Mix(uint64(i))%4 == 0:
				row[x] = '*'
			}
		}
		rows[y] = string(row)
	}
	board := saveLines(t, filepath.Join(t.TempDir(), "crowd.map"), rows...)
	// Each robot moves, digs or fires in every turn, and none dies.
	bot := saveLines(t, filepath.Join(t.TempDir(), "restless.strategy"),
		"way = IfDir (RobotAt (Offset (ConstDir N) Here)) (ConstDir E) (IfDir (EqualInt (Mod Age (ConstInt 2)) (ConstInt 0)) (ConstDir N) (ConstDir S))",
		"shot = ModifyMaterial (ConstInt 0) (DefaultRepresentation TFire)",
		"restless = IfRP (MaterialAt Here) (DefaultRepresentation TDig)",
		"  (ModifyDirection way (IfRP (RobotAt (Offset (ConstDir E) Here)) shot (DefaultRepresentation TMoveIn)))")
	a := launch{Width: 1280, Height: 720, Args: []string{
		"infsabot", "watch", bot, bot, "--map", board, "--set", "material=1000000", "--set", "hp=1000000", "--set", "turn_limit=100000",
	}}.start(t)
	a.find("Pause")
	// A software driver shows few frames a second. At the slowest speed, a new turn then falls in
	// about as large a share of the frames as it does at the usual speed on a graphics card.
	a.press("f", "Down", "Down", "Down", "Down")

	var times []time.Duration
	for last := a.report(); len(times) < *measure; times = append(times, last.Work) {
		seen := last.Frames
		a.until("another frame", func() bool { last = a.report(); return last.Frames > seen })
	}
	a.waitValue("Robots", "5000 5000")
	slices.Sort(times)
	t.Logf("median %v a frame (quartiles %v and %v), in %d draw calls", times[len(times)/2], times[len(times)/4], times[len(times)*3/4], a.report().Batches)
	a.screenshot("crowd")
	a.quit()
}
