package help_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"regolith/render/help"
	"regolith/render/manual"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

type reader struct {
	*uitest.Driver
	t      *testing.T
	screen *help.Screen
	app    *uitest.App
}

func open(t *testing.T, link string) reader {
	app := &uitest.App{}
	screen := help.New(app)
	screen.TurnTo(ui.Topic{Link: link})
	return reader{Driver: uitest.New(t, screen.Frame), t: t, screen: screen, app: app}
}

// expect fails unless a page is open, and a passage that starts with some words is in view.
func (r reader) expect(page, words string) {
	r.t.Helper()
	if got := r.Node("page").Value; got != page {
		r.t.Fatalf("the page is %s, want %s", got, page)
	}
	for _, node := range r.Outline() {
		if node.Kind == "text" && strings.HasPrefix(node.Label, words) && !node.Box.Empty() && node.Box.Min.X > 240 {
			return
		}
	}
	r.t.Fatalf("%q is out of view:\n%s", words, r.Outline())
}

func TestLinksLeadOnAndBackFindsThePlaceAgain(t *testing.T) {
	r := open(t, "rover.md#what-next")
	r.expect("rover", "What next")
	r.Click("Setup")
	r.expect("app", "Setup is where")
	r.Click("Back")
	r.expect("rover", "What next")
	r.Click("Forward")
	r.expect("app", "Setup is where")
	r.Click("Close")
	if r.app.Backs != 1 {
		t.Error("it didn't close")
	}
}

func TestTheKeyboardReadsItAll(t *testing.T) {
	r := open(t, manual.Contents)
	r.Press("Tab", "Enter")
	r.expect("rover", "How to play Rover")
	r.Press("End")
	r.expect("rover", "What next")
	r.Press("]")
	r.expect("infsabot", "How to play Infsabot")
	r.Press("Alt+Left")
	r.expect("rover", "What next")
	r.Press("Home", "Ctrl+F", "Tab", "Down", "Enter")
	r.expect("rover", "Scoring a point")
	// The list passes over the name of a part.
	r.Press("Ctrl+F", "Tab", "Up", "Up", "Enter")
	r.expect("README", "The Regolith manual")
}

func TestASearchShowsPassagesAndOpensOneMarked(t *testing.T) {
	r := open(t, "rover.md#winning")
	r.Press("Ctrl+F")
	r.Type("rock, paper")
	if got := r.Node("Tournaments  ›  Reading the table").Value; !strings.Contains(got, "rock, paper and scissors") {
		t.Errorf("the passage is %q", got)
	}
	r.Press("Enter")
	r.expect("tournaments", "The cells on the right")
	if marked := r.Node("marked passage"); !strings.Contains(marked.Value, "scissors") || marked.Box.Empty() {
		t.Errorf("it marks %+v", marked)
	}
	r.Click("Back")
	if got := r.Node("Search the manual").Value; got != "rock, paper" {
		t.Errorf("the search is now for %q", got)
	}
	r.Fill("Search the manual", "zzzzqqqq")
	r.Press("Enter", "Down")
	r.WaitFor("Nothing was found")
	r.Press("Esc")
	r.expect("rover", "Winning")
}

func TestCodeCanBeCopied(t *testing.T) {
	r := open(t, "basics.md#programs-and-calls")
	r.Click("Copy")
	if got := r.Desktop.Clipboard; !strings.HasPrefix(got, "def drive(rover):\n    # Take") ||
		!strings.HasSuffix(got, "    rover.move(E)\n") {
		t.Errorf("copied %q", got)
	}
}

func TestTheSameTopicGoesOnWhereTheReaderWas(t *testing.T) {
	r := open(t, "rover.md")
	r.Press("End")
	r.screen.TurnTo(ui.Topic{Link: "rover.md"})
	r.Tick(0)
	r.expect("rover", "What next")
	r.screen.TurnTo(ui.Topic{Link: "nowhere.md"})
	r.Tick(0)
	r.expect("README", "The Regolith manual")
}

func TestEveryPageFollowsTheOneBefore(t *testing.T) {
	r := open(t, manual.Contents)
	for _, page := range manual.Open().Pages {
		r.expect(page.Name, page.Title)
		r.Press("]")
	}
}

func TestNoInputUpsetsIt(t *testing.T) {
	keys := strings.Fields("Tab Shift+Tab Enter Space Esc Up Down Home End PageDown Backspace Alt+Left Alt+Right Ctrl+F Ctrl+A [ ]")
	r, random := open(t, manual.Contents), rand.New(rand.NewPCG(1, 2))
	for range 400 {
		switch random.IntN(4) {
		case 0:
			r.ClickAt(ui.Point{X: random.Float64() * 960, Y: random.Float64() * 600})
		case 1:
			r.Type(string([]rune("dig seé*(")[random.IntN(9)]))
		default:
			r.Press(keys[random.IntN(len(keys))])
		}
		if !r.Shows("Search the manual") {
			t.Fatalf("the search is gone:\n%s", r.Outline())
		}
	}
}
