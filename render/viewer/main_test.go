package viewer_test

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"
	"weak"

	matchrecord "regolith/infsabot/record"
	"regolith/render/arenas"
	"regolith/render/session"
	"regolith/render/viewer"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	infsabotscript "regolith/infsabot/script"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
	"regolith/render/viewport"
	roverscript "regolith/rover/script"
)

func TestMain(m *testing.M) {
	infsabotscript.ServeWorker()
	roverscript.ServeWorker()
	m.Run()
}

const tick = time.Second / 60

// rig is a viewer with a user in front of it.
type rig struct {
	*uitest.Driver
	t    testing.TB
	v    *viewer.Viewer
	head *viewer.Playhead
	app  *uitest.App
}

func newApp(t testing.TB) *uitest.App { return &uitest.App{Folder: files.Home(t.TempDir())} }

func watch(app ui.App, plan engine.Plan) *viewer.Viewer {
	v := viewer.New(app, arenas.ViewerParts())
	v.Session().Play(plan)
	return v
}

func open(app ui.App, path string) *viewer.Viewer {
	v := viewer.New(app, arenas.ViewerParts())
	v.Session().Open(path)
	return v
}

func (r *rig) recording() timeline.Recording { return r.v.Session().Game.Recording }

func (r *rig) match() *matchrecord.Match { return r.recording().(*matchrecord.Match) }

// selected returns the id of the robot in the inspector, or 0.
func (r *rig) selected() int {
	r.Press("2")
	node, _ := r.Outline().Find("selected")
	id, _ := strconv.Atoi(node.Value)
	return id
}

// show shows a screen until its game has loaded or failed to, with no time passing in the game.
func show(t testing.TB, v *viewer.Viewer) *rig {
	t.Helper()
	t.Cleanup(v.Close)
	r := &rig{Driver: uitest.New(t, v.Frame), t: t, v: v, head: &v.Host().Head, app: v.Host().App.(*uitest.App)}
	r.loaded()
	return r
}

// watching returns a paused viewer at turn 0 of a game that has been recorded to its end.
func watching(t testing.TB, plan engine.Plan) *rig {
	t.Helper()
	r := show(t, watch(newApp(t), plan))
	if r.v.Session().Problem != nil {
		t.Fatal(r.v.Session().Problem)
	}
	if err := r.recording().Wait(); err != nil {
		t.Fatal(err)
	}
	r.Press("Space")
	return r
}

// await runs frames in which no time passes until done reports true.
func (r *rig) await(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			r.t.Fatalf("gave up waiting for %s in:\n%s", what, r.Outline())
		}
		r.Tick(0)
	}
}

func (r *rig) loaded() {
	r.t.Helper()
	r.await("the game to load", func() bool { return !r.v.Session().Loading() })
	r.Tick(0)
}

func (r *rig) turn() int {
	turn, _ := strconv.Atoi(r.Node("turn").Value)
	return turn
}

func (r *rig) goTo(turn int) {
	r.head.Jump(turn)
	r.Tick(0)
}

func (r *rig) wantTurn(want int) {
	r.t.Helper()
	if got := r.turn(); got != want {
		r.t.Fatalf("at turn %d, want %d", got, want)
	}
}

func (r *rig) want(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.Shows(text) {
			r.t.Fatalf("%q is missing from:\n%s", text, r.Outline())
		}
	}
}

func (r *rig) wantNo(text string) {
	r.t.Helper()
	if r.Shows(text) {
		r.t.Fatalf("%q shouldn't be in:\n%s", text, r.Outline())
	}
}

func (r *rig) squareOnScreen(x, y int) ui.Point {
	at := r.v.Host().Stage.Camera.ToScreen(viewport.Middle(image.Pt(x, y)))
	return ui.Point{X: at.X / r.Scale(), Y: at.Y / r.Scale()}
}

func (r *rig) clickSquare(x, y int) { r.ClickAt(r.squareOnScreen(x, y)) }

func (r *rig) savedGames() []replay.Entry {
	r.t.Helper()
	entries, err := replay.Library{Folder: r.app.Folder.Games()}.List()
	if err != nil {
		r.t.Fatal(err)
	}
	return entries
}

func writeFile(t testing.TB, name string, lines ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	rewrite(t, path, lines...)
	return path
}

func rewrite(t testing.TB, path string, lines ...string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
}

// skirmish is a short match with battles in it.
func skirmish() engine.Plan {
	return engine.Plan{
		Arena:    engine.Infsabot,
		Bots:     []string{"soldier", "hunter"},
		Seed:     1,
		Settings: map[string]int{"size": 20, "turn_limit": 120},
	}
}

// duel is a match on a small map, where a bot starts on a deposit with one of two idle robots in range.
func duel(t testing.TB, bot string) engine.Plan {
	board := writeFile(t, "duel.map", "....B", ".....", "a.B..", ".....", ".....")
	return engine.Plan{Arena: engine.Infsabot, Bots: []string{bot, "idle"}, Map: board, Seed: 1, Settings: map[string]int{"turn_limit": 30}}
}

// field is a plan for the rover, on a map with a rock to the north and rough ground to the south.
func field(t testing.TB, bot string) engine.Plan {
	ground := writeFile(t, "field.map", "########", "#@.....#", "#^.....#", "########")
	return engine.Plan{Arena: engine.Rover, Bots: []string{bot}, Map: ground, Seed: 1}
}

// whenFreed returns a function that reports whether nothing holds on to a game any more.
func whenFreed(g *session.Game) func() bool {
	held := weak.Make(g)
	return func() bool {
		runtime.GC()
		return held.Value() == nil
	}
}
