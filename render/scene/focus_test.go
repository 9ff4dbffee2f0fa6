package scene_test

import (
	"image"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/render/scene"
	"regolith/render/viewport"
)

const tick = 1.0 / 60

func TestTheFirstTurnsShowEachColonyFromCloseBy(t *testing.T) {
	match := play(t, infsabot.Generators()[0].Draw(75, 1), map[string]int{"turn_limit": 40}, bots.Expander, bots.Expander)
	drawer, cursor := scene.NewMatch(match), match.Cursor()
	for turn, home := range map[int]image.Point{0: {0, 74}, 10: {0, 74}, 36: {70, 4}} {
		camera := viewport.NewCamera(window, drawer.Board())
		new(viewport.Director).Steer(&camera, drawer.Focus(cursor.Frame(turn), 1, scene.MatchOptions{}), tick)
		if camera.Scale < 16 || !home.In(camera.Visible()) {
			t.Errorf("turn %d is seen through %+v", turn, camera)
		}
	}
	if shot := drawer.Focus(cursor.Frame(0), 1, scene.MatchOptions{Selected: 1}); !shot.Follow {
		t.Errorf("a selected robot gets %+v", shot)
	}
}

func TestALongFrontIsSeenWholeAndThenFromCloseBy(t *testing.T) {
	match := play(t, infsabot.Generators()[0].Draw(75, 1), map[string]int{"turn_limit": 200}, bots.Soldier, bots.Soldier)
	drawer, cursor := scene.NewMatch(match), match.Cursor()
	wide, near := drawer.Focus(cursor.Frame(175), 1, scene.MatchOptions{}), drawer.Focus(cursor.Frame(195), 1, scene.MatchOptions{})
	if wide.Size.X < 45 || near.Size.X > 35 {
		t.Errorf("the shots are %+v and %+v", wide, near)
	}
}

func TestTheShotFindsTheFighting(t *testing.T) {
	m := infsabot.NewMap(200)
	for y := 148; y < 153; y++ {
		m.Set(image.Pt(150, y), infsabot.RobotA)
		m.Set(image.Pt(152, y), infsabot.RobotB)
	}
	match := play(
		t,
		m,
		map[string]int{"turn_limit": 3, "hp": 1},
		doing(infsabot.Action{Kind: infsabot.Fire, Dir: engine.E}),
		doing(infsabot.Action{}),
	)
	shot := scene.NewMatch(match).Focus(match.Cursor().Frame(3), 1, scene.MatchOptions{})
	if shot.Centre != viewport.Middle(image.Pt(152, 150)) || shot.Size.X > 40 {
		t.Errorf("the shot is %+v", shot)
	}
}
