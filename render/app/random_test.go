package app

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/render/ui"
)

var randomSteps = flag.Int("steps", 150, "how many random events each screen gets")

// TestRandomInputNeverPanics is the window tests' monkey without the window, and so far quicker.
// It also tries sizes that a tiling window manager can force, below the minimum.
func TestRandomInputNeverPanics(t *testing.T) {
	keys := strings.Fields(`Tab Tab Tab Shift+Tab Enter Enter Space Esc Left Right Up Down Shift+Left Home End PageUp PageDown
		Backspace Delete F2 Ctrl+S Ctrl+Z Ctrl+A Ctrl+F ? + - , [ ] A B D E F G H L M N P Q R S T V W X Z 0 1 2 3 9`)
	for i, door := range strings.Fields("Enter W D I R S N M L T E A C") {
		t.Run(door, func(t *testing.T) {
			home := savedGames(t, "one", "two")
			t.Chdir(string(home))
			t.Setenv("HOME", string(home))
			s, random := openAt(t, home), rand.New(rand.NewPCG(uint64(*randomSteps), uint64(i)))
			anywhere := func() ui.Point {
				return ui.Point{X: random.Float64() * s.Bounds().W, Y: random.Float64() * s.Bounds().H}
			}
			for range *randomSteps {
				folder, browsing := s.Outline().Find("folder")
				widgets := slices.DeleteFunc(slices.Clone(s.Outline()), func(n ui.Node) bool { return n.Box.Empty() || n.Kind == "text" })
				switch roll := random.IntN(100); {
				case browsing && !strings.HasPrefix(folder.Value, filepath.Dir(string(home))):
					s.Press("Esc") // It must pick nothing outside the test's folder.
				case len(s.app.stack) == 1:
					s.Reset()
					s.Tick(0)
					s.Press(door)
				case roll < 35 && len(widgets) > 0:
					box := widgets[random.IntN(len(widgets))].Box
					s.ClickAt(ui.Point{X: float64(box.Min.X + random.IntN(box.Dx())), Y: float64(box.Min.Y + random.IntN(box.Dy()))})
				case roll < 75:
					s.Press(keys[random.IntN(len(keys))])
				case roll < 83:
					button := ui.LeftButton + ui.MouseButton(random.IntN(3))
					s.Move(anywhere())
					s.Send(ui.Input{Press: button})
					s.Move(anywhere())
					s.Send(ui.Input{Release: button})
				case roll < 88:
					s.Send(ui.Input{Wheel: float64(random.IntN(9) - 4)})
				case roll < 91:
					s.Resize(1+random.IntN(1800), 1+random.IntN(1100), 1)
					s.Tick(0)
				default:
					s.Tick(time.Duration(random.IntN(900)) * time.Millisecond)
				}
				s.Node("screen")
			}
		})
	}
}
