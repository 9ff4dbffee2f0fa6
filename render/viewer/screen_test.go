package viewer_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"regolith/render/ui"
)

// everyMode returns a viewer in each state that has keys of its own.
func everyMode(t *testing.T) []*rig {
	finished := driving(t)
	finished.Press("Right", "Enter")
	debugging := editing(t, duel(t, writeFile(t, "mine.star", counter...)))
	debugging.goTo(2)
	debugging.clickSquare(0, 2)
	return []*rig{debugging, watching(t, skirmish()), watching(t, field(t, "random")), driving(t), finished}
}

func TestEveryKeyIsUniqueAndExplained(t *testing.T) {
	manual, err := os.ReadFile("../manual/viewer.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range everyMode(t) {
		r.Press("?")
		taken := map[string]string{}
		for _, group := range r.v.Groups() {
			for _, cmd := range group.Commands {
				r.want(cmd.Label)
				if !strings.Contains(string(manual), "`"+cmd.Key+"`") {
					t.Errorf("the manual lacks %s, the key of %q", cmd.Key, cmd.Label)
				}
				for _, key := range append(cmd.Also, cmd.Key) {
					if other, used := taken[key]; used {
						t.Errorf("%s is the key of both %q and %q", key, other, cmd.Label)
					}
					taken[key] = cmd.Label
				}
			}
		}
	}
}

func TestTheDefaultBoardGetsEightPixelsASquare(t *testing.T) {
	plan := skirmish()
	plan.Settings = map[string]int{"turn_limit": 1}
	r := watching(t, plan)
	r.Resize(1280, 720, 1)
	r.Press("F")
	if camera := r.v.Host().Stage.Camera; camera.Scale < 8 || camera.Visible().Size() != camera.Board {
		t.Errorf("squares %v show at %v pixels", camera.Visible(), camera.Scale)
	}
}

func TestRandomUseBreaksNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, r := range everyMode(t) {
		for range 250 {
			var keys []string
			for _, group := range r.v.Groups() {
				for _, cmd := range group.Commands {
					keys = append(keys, cmd.Key)
				}
			}
			switch random.IntN(10) {
			case 0:
				// A tiling window manager may ignore the smallest size.
				r.Resize(1+random.IntN(2000), 1+random.IntN(1100), 1)
			case 1, 2, 3:
				r.ClickAt(ui.Point{X: random.Float64() * r.Bounds().W, Y: random.Float64() * r.Bounds().H})
			default:
				r.Press(keys[random.IntN(len(keys))])
			}
			// Left open, the file browser would let random keys write outside the test's folder.
			r.v.CloseDialogs()
			r.Tick(10 * tick)
			if r.turn() > r.recording().Turns() {
				t.Fatalf("at turn %d of %d", r.turn(), r.recording().Turns())
			}
		}
	}
}

func TestNoButtonLiesOnAnother(t *testing.T) {
	for _, r := range everyMode(t) {
		for _, size := range [][2]int{{960, 600}, {1280, 720}, {1920, 1080}} {
			r.Resize(size[0], size[1], 1)
			for _, key := range []string{"1", "W", "2", "End"} {
				r.Press(key)
				var buttons []ui.Node
				for _, node := range r.Outline() {
					if node.Kind != "button" && node.Kind != "tab" {
						continue
					}
					for _, other := range buttons {
						if node.Box.Overlaps(other.Box) {
							t.Fatalf("at %v, %q lies on %q", size, node.Label, other.Label)
						}
					}
					buttons = append(buttons, node)
				}
			}
		}
	}
}

func TestTheBoardIsDrawnAndPickedAtTheDisplaysScale(t *testing.T) {
	r := watching(t, skirmish())
	r.Press("F")
	single := r.v.Host().Stage.Camera.View
	r.Resize(1920, 1200, 2)
	r.Tick(0)
	if r.v.Host().Stage.Camera.View.Size() != single.Size().Mul(2) {
		t.Errorf("the board has %v pixels at twice the scale of %v", r.v.Host().Stage.Camera.View, single)
	}
	r.clickSquare(0, 19)
	r.want("Team A · soldier")
}

func TestPrintingWithoutEndStaysTextAndBounded(t *testing.T) {
	r := watching(t, duel(t, writeFile(t, "loud.star",
		"def turn(me):",
		"    for i in range(200):",
		`        print("\x1b[2J\n" + "x" * 2000)`)))
	r.Press("End", "4")
	r.want(`\x1b[2J\nxxx`)
	r.wantNo("\x1b")
	if lines := len(r.v.Host().View.Log()); lines > 2000 {
		t.Errorf("%d of 6,000 long lines were kept", lines)
	}
}
