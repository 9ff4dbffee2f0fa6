package scene_test

import (
	"image"
	"slices"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/record"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/viewport"
	"regolith/sprites"
)

const duel = ".....\n.....\na.B..\n.....\n....B"

var idle = doing(infsabot.Action{})

func oneTurn(t *testing.T, text string, action infsabot.Action, chosen map[string]int) *record.Match {
	t.Helper()
	if chosen == nil {
		chosen = map[string]int{}
	}
	chosen["turn_limit"] = 1
	return play(t, parse(text), chosen, doing(action), idle)
}

func TestEachActionHasItsOwnEffect(t *testing.T) {
	cases := map[sprites.ID]*record.Match{
		sprites.Sparkle: oneTurn(t, duel, infsabot.Action{Kind: infsabot.Dig}, nil),
		sprites.Wave:    oneTurn(t, duel, infsabot.Action{Kind: infsabot.Message, Dir: engine.E}, nil),
		sprites.Ring:    oneTurn(t, duel, infsabot.Action{Kind: infsabot.Spawn}, nil),
		sprites.Bump:    oneTurn(t, duel, infsabot.Action{Kind: infsabot.Move, Dir: engine.W}, nil),
		sprites.Blast:   oneTurn(t, duel, infsabot.Action{Kind: infsabot.Fire, Dir: engine.E}, map[string]int{"hp": 1}),
		sprites.Empty:   oneTurn(t, duel, infsabot.Action{}, map[string]int{"material": 0}),
	}
	calm := drawMatch(oneTurn(t, duel, infsabot.Action{}, nil), 1, 1, 160, scene.MatchOptions{})
	for effect, match := range cases {
		if len(found(drawMatch(match, 1, 1, 160, scene.MatchOptions{}), effect)) == 0 {
			t.Errorf("sprite %d doesn't show after its action", effect)
		}
		if len(found(calm, effect))+len(found(drawMatch(match, 1, 0, 160, scene.MatchOptions{}), effect)) > 0 {
			t.Errorf("sprite %d shows without its action", effect)
		}
	}
}

func TestAMoveIsInterpolatedInTheTeamsOwnCompass(t *testing.T) {
	// North is left for team B.
	match := play(
		t,
		parse("..B\n...\nA.."),
		map[string]int{"turn_limit": 1},
		idle,
		doing(infsabot.Action{Kind: infsabot.Move, Dir: engine.N}),
	)
	for fraction, want := range map[float64]float32{0: 64, 0.5: 48, 1: 32} {
		bodies := found(drawMatch(match, 1, fraction, 96, scene.MatchOptions{}), sprites.Robot)
		if !slices.ContainsFunc(bodies, func(s quads.Quad) bool { return s.X0 == want && s.Y0 == 0 }) {
			t.Errorf("at %v no robot is at x = %v: %+v", fraction, want, bodies)
		}
	}
}

func TestADisguiseColoursTheBodyButNotTheMarker(t *testing.T) {
	match := oneTurn(t, duel, infsabot.Action{Kind: infsabot.Spawn, Appearance: 0x000000, Amount: 10}, nil)
	list := drawMatch(match, 1, 1, 160, scene.MatchOptions{})
	bodies, hulls := found(list, sprites.Robot), found(list, sprites.Hull)
	child := slices.IndexFunc(bodies, func(s quads.Quad) bool { return s.Tint == sprites.Black.Opaque() })
	if child < 0 || len(found(list, sprites.Rim)) != 1 {
		t.Fatal("there is no black robot with a rim")
	}
	if got := hulls[child]; got.Source != sprites.Load().Sheet(32)[sprites.Hull][infsabot.A] || got.Tint.R <= got.Tint.B {
		t.Errorf("its hull is %+v", got)
	}
}

func TestHiddenMarkersGiveNoTeamAway(t *testing.T) {
	child := infsabot.Action{Kind: infsabot.Spawn, Appearance: 0x808080, Amount: 10}
	spawnThenDie := func(dir engine.Dir) infsabot.BotFunc {
		return func(v *infsabot.View) infsabot.Action {
			if v.Appearance() == child.Appearance {
				return infsabot.Action{}
			} else if v.Age() > 0 {
				return infsabot.Action{Kind: infsabot.Die}
			}
			action := child
			action.Dir = dir
			return action
		}
	}
	// Both teams spawn upward, and only the grey children are left.
	chosen := map[string]int{"turn_limit": 4}
	one := play(t, parse("....\n....\nA.B.\n...."), chosen, spawnThenDie(engine.N), spawnThenDie(engine.W))
	other := play(t, parse("....\n....\nB.A.\n...."), chosen, spawnThenDie(engine.N), spawnThenDie(engine.W))
	for _, hidden := range []bool{false, true} {
		options := scene.MatchOptions{HideMarkers: hidden, Territory: true, Deaths: true}
		if same(painted(drawMatch(one, 4, 1, 128, options)), painted(drawMatch(other, 4, 1, 128, options))) != hidden {
			t.Errorf("with markers hidden %v, the teams can be told apart: %v", hidden, hidden)
		}
	}
}

func TestRobotsEyeShowsOnlyWhatTheRobotSees(t *testing.T) {
	look := func(text string) *image.RGBA {
		match := oneTurn(t, text, infsabot.Action{}, map[string]int{"sight": 2})
		list := drawMatch(match, 1, 1, 160, scene.MatchOptions{Selected: 1, RobotsEye: true, Territory: true})
		if len(found(list, sprites.Hull)) > 0 {
			t.Error("a hull shows")
		}
		return painted(list)
	}
	base := look("A....\n.....\n.....\n.....\n....B")
	if !same(base, look("A..*.\n..B..\n.**..\nB....\n....B")) {
		t.Error("what is out of sight changes the picture")
	}
	if same(base, look("A.*..\n.....\n.....\n.....\n....B")) || same(base, look("A....\n.B...\n.....\n.....\n....B")) {
		t.Error("what is in sight doesn't change the picture")
	}
}

func TestPickingFindsRobotsChildrenAndWrecks(t *testing.T) {
	pick := func(match *record.Match, square image.Point) int {
		drawer := scene.NewMatch(match)
		id, _ := drawer.Pick(
			match.Cursor().Frame(1),
			1,
			viewport.NewCamera(image.Rect(0, 0, 160, 160), drawer.Board()),
			square.Mul(32).Add(image.Pt(16, 16)),
		)
		return id
	}
	birth := oneTurn(t, duel, infsabot.Action{Kind: infsabot.Spawn}, nil)
	death := oneTurn(t, duel, infsabot.Action{Kind: infsabot.Fire, Dir: engine.E}, map[string]int{"hp": 1})
	got := []int{pick(birth, image.Pt(0, 2)), pick(birth, image.Pt(0, 1)), pick(birth, image.Pt(3, 0)), pick(death, image.Pt(2, 2))}
	if want := []int{1, 4, 0, 2}; !slices.Equal(got, want) {
		t.Errorf("picked %v, want %v", got, want)
	}
}

func TestAFrameLooksTheSameHoweverItWasReached(t *testing.T) {
	match := play(t, infsabot.Generators()[1].Draw(20, 1), map[string]int{"turn_limit": 80}, bots.Soldier, bots.Hunter)
	options := scene.MatchOptions{Selected: 3, Territory: true, Deaths: true}
	drawer, cursor, list := scene.NewMatch(match), match.Cursor(), new(quads.List)
	for _, turn := range []int{70, 20, 21, 0, 80, 50} {
		drawer.Draw(list, cursor.Frame(turn), 0.6, viewport.NewCamera(image.Rect(0, 0, 320, 320), drawer.Board()), options)
		if !slices.Equal(list.Quads, drawMatch(match, turn, 0.6, 320, options).Quads) {
			t.Errorf("turn %d differs from a fresh drawing", turn)
		}
	}
}

func TestEveryRobotOfACrowdIsDrawnOnItsSquare(t *testing.T) {
	match := play(t, crowd(160, 9000), map[string]int{"turn_limit": 17, "material": 900}, bots.Expander, bots.Random)
	for _, turn := range []int{1, 16} {
		squares := map[image.Point]bool{}
		for _, body := range found(drawMatch(match, turn, 1, 160*8, scene.MatchOptions{}), sprites.Robot) {
			squares[image.Pt(int(body.X0)/8, int(body.Y0)/8)] = true
		}
		robots := match.Cursor().Frame(turn).After.Robots
		if len(squares) != len(robots) || slices.ContainsFunc(robots, func(r infsabot.Robot) bool { return !squares[r.At()] }) {
			t.Errorf("turn %d: %d bodies don't match %d robots", turn, len(squares), len(robots))
		}
	}
}

func TestDrawingAllocatesNothingAndStaysShortAtAnyZoom(t *testing.T) {
	match := play(t, crowd(1024, 3000), map[string]int{"turn_limit": 1}, bots.Random, bots.Random)
	drawer, frame, list := scene.NewMatch(match), match.Cursor().Frame(1), new(quads.List)
	options := scene.MatchOptions{Selected: 5, Territory: true, Deaths: true}
	for camera := viewport.NewCamera(window, drawer.Board()); camera.Scale < viewport.MaxScale; camera.ZoomAt(image.Pt(480, 320), 2.1) {
		allocations := testing.AllocsPerRun(4, func() {
			drawer.Minimap(list, image.Rect(0, 0, 160, 160), frame, camera)
			drawer.Focus(frame, 0.5, scene.MatchOptions{})
			drawer.Draw(list, frame, 0.5, camera, options)
		})
		if allocations > 0 || len(list.Quads) > 70_000 {
			t.Errorf("at a scale of %.1f: %v allocations, %d sprites", camera.Scale, allocations, len(list.Quads))
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	for _, c := range []struct {
		name         string
		size, robots int
	}{{"1000 on 75", 75, 1000}, {"10000 on 150", 150, 10_000}, {"10000 on 1024", 1024, 10_000}, {"100000 on 1024", 1024, 100_000}} {
		b.Run(c.name, func(b *testing.B) {
			match := play(b, crowd(c.size, c.robots), map[string]int{"turn_limit": 2}, bots.Expander, bots.Random)
			drawer, frame, list := scene.NewMatch(match), match.Cursor().Frame(2), new(quads.List)
			camera := viewport.NewCamera(window, drawer.Board())
			// Each frame shows another position than the last, as at speed.
			for i := 0; b.Loop(); i++ {
				drawer.Draw(list, frame, 0.3+0.3*float64(i%2), camera, scene.MatchOptions{Territory: true})
			}
			b.ReportMetric(float64(len(list.Quads)), "sprites")
		})
	}
}
