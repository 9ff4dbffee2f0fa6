//go:build window

package windowtest

import (
	"flag"
	"image"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/render/ui"
)

var (
	monkeyTime = flag.Duration("monkey", 15*time.Second, "how long the random test runs, over all screens")
	monkeySeed = flag.Uint64("monkey-seed", 1, "the seed of the random test")
)

// monkeyKeys has no slash and no Ctrl+Q, so the monkey can neither type a path nor close the window.
var monkeyKeys = strings.Fields(`Tab Tab Tab shift+Tab Return Return space space Escape Left Right Up Down shift+Left shift+Right
	Home End Prior Next BackSpace Delete F2 ctrl+s ctrl+z ctrl+y ctrl+a ctrl+e ctrl+f question plus minus comma period bracketleft bracketright
	F1 F6 F8 shift+F8 F12 ctrl+k ctrl+Return
	a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 9`)

// TestRandomInputBreaksNothing fails if the program ends, or leaves an event unanswered.
func TestRandomInputBreaksNothing(t *testing.T) {
	a := start(t)
	a.saveGames()
	m := monkey{a, rand.New(rand.NewPCG(*monkeySeed, 0))}
	doors := []string{
		"Watch Infsabot", "Watch the rover", "Drive the rover", "Infsabot setup", "Rover setup",
		"Saved games", "New bot", "Map editor", "Rover lab", "Tournament", "Evolve",
		"Campaign > Ladder", "Campaign > Rover > Again and again", "New bot > Create", "Settings", "Manual",
	}
	visit, steps := min(*monkeyTime/time.Duration(len(doors)), 15*time.Second), 0
	for i, end := 0, time.Now().Add(*monkeyTime); i < len(doors) || time.Now().Before(end); i++ {
		m.goHome()
		for label := range strings.SplitSeq(doors[i%len(doors)], " > ") {
			a.click(label)
		}
		for leave := time.Now().Add(visit); time.Now().Before(leave); steps++ {
			m.step()
		}
	}
	m.goHome()
	a.quit()
	t.Logf("%d steps", steps)
}

type monkey struct {
	*app
	random *rand.Rand
}

func (m monkey) step() {
	report := m.report()
	// A file dialog that has wandered out of the test's folder is closed before it can pick anything.
	if folder, ok := report.Nodes.Find("folder"); ok && !strings.HasPrefix(folder.Value, filepath.Dir(m.Home)) {
		m.press("Escape")
		return
	}
	anywhere := func() image.Point { return image.Pt(m.random.IntN(report.Size.X), m.random.IntN(report.Size.Y)) }
	click := func(at image.Point) {
		if quit, ok := report.Nodes.Find("Quit"); !ok || !at.In(quit.Box.Inset(-2)) {
			m.clickAt(at)
		}
	}
	switch roll := m.random.IntN(100); {
	case roll < 38:
		widgets := slices.DeleteFunc(slices.Clone(report.Nodes), func(n ui.Node) bool {
			return n.Box.Empty() || n.Kind == "text" || n.Label == "Back" || n.Label == "Full screen"
		})
		if len(widgets) > 0 {
			box := widgets[m.random.IntN(len(widgets))].Box
			click(box.Min.Add(image.Pt(m.random.IntN(box.Dx()), m.random.IntN(box.Dy()))))
		}
	case roll < 46:
		click(anywhere())
	case roll < 86:
		if quit, _ := report.Nodes.Find("Quit"); !quit.Focused {
			m.press(monkeyKeys[m.random.IntN(len(monkeyKeys))])
		}
	case roll < 92:
		m.move(anywhere())
		m.wheel(m.random.IntN(7) - 3)
	case roll < 98:
		m.drag(anywhere(), anywhere())
	default:
		m.resize(960+m.random.IntN(321), 600+m.random.IntN(121))
	}
}

// goHome backs out of whatever the monkey has got into.
func (m monkey) goHome() {
	m.until("Home", func() bool {
		nodes := m.report().Nodes
		screen, _ := nodes.Find("screen")
		if screen.Value == "Home" && !slices.ContainsFunc(nodes, func(n ui.Node) bool { return n.Kind == "error" }) {
			return true
		}
		// A screen that asks before losing work has a button that goes on regardless.
		i := slices.IndexFunc(nodes, func(n ui.Node) bool {
			return n.Kind == "error" || n.Kind == "button" && n.Layer != "" && (n.Label == "Leave anyway" || n.Label == "Discard changes")
		})
		if i >= 0 {
			m.clickAt(nodes[i].Box.Min.Add(pixel.Mul(4)))
		} else {
			m.press("Escape")
		}
		return false
	})
}
