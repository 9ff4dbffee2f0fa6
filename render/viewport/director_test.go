package viewport_test

import (
	"image"
	"math"
	"testing"

	"regolith/engine"
	"regolith/render/viewport"
)

const tick = 1.0 / 60

func closeOn(x, y float64) viewport.Shot {
	return viewport.Shot{Centre: viewport.Vec{X: x, Y: y}, Size: viewport.Vec{X: 20, Y: 20}}
}

func TestTheDirectorCutsFirstThenGlidesAndComesToRest(t *testing.T) {
	var director viewport.Director
	camera := viewport.NewCamera(window, image.Pt(200, 200))
	director.Steer(&camera, closeOn(30, 170), tick)
	if camera.Centre != closeOn(30, 170).Centre || camera.Scale != 32 {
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
	var director viewport.Director
	camera, random := viewport.NewCamera(window, image.Pt(200, 200)), engine.NewRand(1, "jitter")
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
	var director viewport.Director
	camera := viewport.NewCamera(window, image.Pt(400, 400))
	for frame := range 600 {
		shot := closeOn(50+float64(frame)/4, 200)
		shot.Follow = true
		director.Steer(&camera, shot, tick)
		if !image.Pt(int(shot.Centre.X), 200).In(camera.Visible().Inset(3)) {
			t.Fatalf("frame %d loses %v: %+v", frame, shot.Centre, camera)
		}
	}
}

func TestADirectorThatCutsNeverGlides(t *testing.T) {
	camera, director := viewport.NewCamera(image.Rect(0, 0, 600, 600), image.Pt(200, 200)), viewport.Director{Cuts: true}
	director.Resume()
	moves := 0
	for tick := range 600 {
		before := camera
		shot := viewport.Shot{Centre: viewport.Vec{X: 50 + float64(tick)/30, Y: 50}, Size: viewport.Vec{X: 20, Y: 20}, Follow: true}
		director.Steer(&camera, shot, 1.0/60)
		if camera != before {
			moves++
		}
		if !image.Pt(int(shot.Centre.X), 50).In(camera.Visible()) {
			t.Fatalf("it has lost its subject at tick %d", tick)
		}
	}
	if moves > 6 {
		t.Errorf("the camera moved in %d frames", moves)
	}
}
