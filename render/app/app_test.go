package app

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/timeline"
	infsascript "regolith/infsabot/script"
	"regolith/render/sound"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
	roverscript "regolith/rover/script"
)

func TestMain(m *testing.M) {
	infsascript.ServeWorker()
	roverscript.ServeWorker()
	m.Run()
}

// sitting is the whole app, worked with no display.
type sitting struct {
	*uitest.Driver
	t   testing.TB
	app *app
}

func open(t testing.TB) sitting { return openAt(t, files.Home(t.TempDir())) }

// openAt opens the app as for someone who has used it before.
func openAt(t testing.TB, home files.Home) sitting {
	_ = files.Create(home.Path(preferencesFile), []byte("{}")) // It may be there already, or the test may have made that impossible.
	return launchAt(t, home)
}

func launchAt(t testing.TB, home files.Home) sitting {
	a := newApp(home, Options{}, func(io.Reader) (sound.Device, error) { return nil, errors.ErrUnsupported })
	t.Cleanup(a.close)
	return sitting{uitest.New(t, func(c *ui.Context, _ ui.Rect) { a.Frame(c) }), t, a}
}

func (s sitting) expectScreen(title string) {
	s.t.Helper()
	if got := s.app.top().Title(); got != title {
		s.t.Fatalf("the screen is %q, not %q", got, title)
	}
}

func (s sitting) expectValue(label, want string) {
	s.t.Helper()
	if got := s.Node(label).Value; got != want {
		s.t.Errorf("%s is %q, not %q", label, got, want)
	}
}

func (s sitting) choose(label, option string) {
	s.t.Helper()
	s.Click(label)
	s.Click(option)
}

func (s sitting) drop(path string) {
	s.app.Drop(path)
	s.Tick(0)
}

func write(t testing.TB, path, text string) string {
	t.Helper()
	if err := files.Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

// fragile is a screen whose work can't be saved.
type fragile struct{ closed int }

func (*fragile) Title() string              { return "Fragile" }
func (*fragile) Frame(*ui.Context, ui.Rect) {}
func (*fragile) Save() error                { return errors.New("the disk is full") }
func (f *fragile) Close()                   { f.closed++ }

func TestUnsavedWorkHoldsUpLeavingAndQuitting(t *testing.T) {
	s, screen := open(t), &fragile{}
	s.app.Push(screen)
	s.Tick(0)
	s.Press("Ctrl+Q")
	if s.app.Done() || !s.Shows("the disk is full") {
		t.Fatalf("the window closed, or didn't say why not:\n%s", s.Outline())
	}
	s.Click("Cancel")
	s.Press("Esc")
	s.expectScreen("Fragile")
	s.Click("Leave anyway")
	s.expectScreen("Home")
	if screen.closed != 1 {
		t.Errorf("the screen was closed %d times", screen.closed)
	}
	s.Press("Esc", "Ctrl+Q")
	if !s.app.Done() {
		t.Error("the window stayed open")
	}
}

func TestEveryScreenOpensAndClosesByKeyboard(t *testing.T) {
	s := open(t)
	for key, title := range map[string]string{
		"I": "Infsabot setup", "R": "Rover setup", "S": "Saved games", "N": "New bot", "L": "Rover lab", "T": "Tournament", "E": "Evolve",
	} {
		s.Press(key)
		s.expectScreen(title)
		s.Press("Esc")
		s.expectScreen("Home")
	}
}

func TestHomeKeepsOnlyTheMatchThatItShows(t *testing.T) {
	s := open(t)
	f := &s.app.top().(*homeScreen).featured
	s.WaitFor("Watch this")
	first := f.match
	f.clock.Speed = timeline.Fastest
	s.Until("the next match", func() bool { return f.match != first })
	if !first.Done() {
		t.Error("the first match is still being played")
	}
	s.WaitFor("Watch this")
	s.Press("Space")
	if s.Animating() {
		t.Error("a paused Home still asks for frames")
	}
}

func TestDroppedFilesGoWhereTheyBelong(t *testing.T) {
	folder := t.TempDir()
	for _, test := range []struct{ name, text, screen, field string }{
		{"a b é.star", "def drive(rover):\n    pass\n", "Rover setup", "Bot"},
		{"team.star", "def turn(me):\n    pass\n", "Infsabot setup", "Team A"},
		{"dig.strategy", "DefaultRepresentation TDig", "Infsabot setup", "Team A"},
		{"yard.map", "@..\n", "Rover setup", "Map"},
		{"duel.txt", "A.\n.B\n", "Infsabot setup", "Map"},
	} {
		s := open(t)
		s.drop(write(t, filepath.Join(folder, test.name), test.text))
		s.expectScreen(test.screen)
		s.expectValue(test.field, test.name)
	}
	s := open(t)
	s.drop(write(t, filepath.Join(folder, "holiday.jpg"), "not a game at all"))
	s.WaitFor("not a Regolith replay")
}

func TestTwoCopiesKeepEachOthersPreferences(t *testing.T) {
	home := files.Home(t.TempDir())
	first, second := openAt(t, home), openAt(t, home)
	first.Press("R")
	first.choose("Bot", "random")
	first.Press("Enter")
	second.Press("I")
	second.choose("Team B", "idle")
	second.Press("Enter")

	third := openAt(t, home).app
	rover, match := third.DefaultPlan(engine.Rover), third.DefaultPlan(engine.Infsabot)
	if rover.Bots[0] != "random" || match.Bots[1] != "idle" {
		t.Errorf("remembered %v and %v", rover.Bots, match.Bots)
	}
}

func TestBadPreferencesGiveTheDefaults(t *testing.T) {
	for _, text := range []string{
		"", "\x00\xff", "null", `{"setups": 3}`,
		`{"setups": {"infsabot": {"arena": "chess", "bots": ["gone.star"], "map": "gone.map", "settings": {"size": -1}}}}`,
	} {
		home := files.Home(t.TempDir())
		write(t, home.Path(preferencesFile), text)
		s := openAt(t, home)
		plan := s.app.DefaultPlan(engine.Infsabot)
		if !slices.Equal(plan.Bots, []string{"soldier", "hunter"}) || plan.Arena != engine.Infsabot || plan.Map != "primes" ||
			len(plan.Settings) > 0 {
			t.Errorf("%q gave %+v", text, plan)
		}
		s.Press("I")
		s.WaitFor("75 × 75")
	}
}

func TestAGameStartsThoughNothingCanBeWritten(t *testing.T) {
	file := write(t, filepath.Join(t.TempDir(), "not a folder"), "")
	s := openAt(t, files.Home(file))
	s.Press("R", "Enter")
	s.WaitFor("Timeline")
	if info, err := os.Stat(file); err != nil || info.Size() != 0 {
		t.Errorf("the file in the way was changed: %v", err)
	}
}
