package scene_test

import (
	"image"
	"math"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/render/scene"
)

const tick = 1.0 / 60

func closeOn(x, y float64) scene.Shot {
	return scene.Shot{Centre: scene.Vec{X: x, Y: y}, Size: scene.Vec{X: 20, Y: 20}}
}

func TestTheDirectorCutsFirstThenGlidesAndComesToRest(t *testing.T) {
	var director scene.Director
	camera := scene.NewCamera(window, image.Pt(200, 200))
	if director.Steer(&camera, closeOn(30, 170), tick); camera.Centre != closeOn(30, 170).Centre || camera.Scale != 32 {
		t.Fatalf("the first shot is %+v", camera)
	}
	for frame, last := 0, camera; director.Steer(&camera, closeOn(170, 30), tick); frame, last = frame+1, camera {
		step := (camera.Centre.X - last.Centre.X) * camera.Scale
		if step < 0 || step > 40 || math.Abs(math.Log(camera.Scale/last.Scale)) > 0.08 || frame > 60*12 {
			t.Fatalf("frame %d jumps from %+v to %+v", frame, last, camera)
		}
	}
	if camera.Centre != closeOn(170, 30).Centre || camera.Scale != 32 {
		t.Errorf("it rests at %+v", camera)
	}
}

func TestTheDirectorIgnoresJitter(t *testing.T) {
	var director scene.Director
	camera, random := scene.NewCamera(window, image.Pt(200, 200)), engine.NewRand(1, "jitter")
	director.Steer(&camera, closeOn(100, 100), tick)
	first := camera
	for range 1000 {
		director.Steer(&camera, closeOn(float64(98+random.IntN(5)), float64(98+random.IntN(5))), tick)
	}
	if camera != first {
		t.Errorf("the camera moved from %+v to %+v", first, camera)
	}
}

func TestTheDirectorKeepsUpWithWhatItFollows(t *testing.T) {
	var director scene.Director
	camera := scene.NewCamera(window, image.Pt(400, 400))
	for frame := range 600 {
		shot := closeOn(50+float64(frame)/4, 200)
		shot.Follow = true
		director.Steer(&camera, shot, tick)
		if !image.Pt(int(shot.Centre.X), 200).In(camera.Visible().Inset(3)) {
			t.Fatalf("frame %d loses %v: %+v", frame, shot.Centre, camera)
		}
	}
}

func TestTheFirstTurnsShowEachColonyFromCloseBy(t *testing.T) {
	match := play(t, infsabot.Generators[0].Draw(75, 1), map[string]int{"turn_limit": 40}, bots.Expander, bots.Expander)
	arena, cursor := scene.NewArena(match), match.Cursor()
	for turn, home := range map[int]image.Point{0: {0, 74}, 10: {0, 74}, 36: {70, 4}} {
		camera := scene.NewCamera(window, arena.Board())
		new(scene.Director).Steer(&camera, arena.Focus(cursor.Frame(turn), 1, scene.ArenaOptions{}), tick)
		if camera.Scale < 16 || !home.In(camera.Visible()) {
			t.Errorf("turn %d is seen through %+v", turn, camera)
		}
	}
	if shot := arena.Focus(cursor.Frame(0), 1, scene.ArenaOptions{Selected: 1}); !shot.Follow {
		t.Errorf("a selected robot gets %+v", shot)
	}
}

func TestALongFrontIsSeenWholeAndThenFromCloseBy(t *testing.T) {
	match := play(t, infsabot.Generators[0].Draw(75, 1), map[string]int{"turn_limit": 200}, bots.Soldier, bots.Soldier)
	arena, cursor := scene.NewArena(match), match.Cursor()
	wide, near := arena.Focus(cursor.Frame(175), 1, scene.ArenaOptions{}), arena.Focus(cursor.Frame(195), 1, scene.ArenaOptions{})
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
	match := play(t, m, map[string]int{"turn_limit": 3, "hp": 1}, doing(infsabot.Action{Kind: infsabot.Fire, Dir: engine.E}), doing(infsabot.Action{}))
	shot := scene.NewArena(match).Focus(match.Cursor().Frame(3), 1, scene.ArenaOptions{})
	if shot.Centre != scene.Middle(image.Pt(152, 150)) || shot.Size.X > 40 {
		t.Errorf("the shot is %+v", shot)
	}
}
