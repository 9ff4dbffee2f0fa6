package viewport_test

import (
	"image"
	"math"
	"testing"

	"regolith/render/viewport"

	"pgregory.net/rapid"
)

var window = image.Rect(0, 0, 960, 640)

func TestTheDefaultBoardFitsAtWholePixels(t *testing.T) {
	for height, want := range map[int]float64{640: 8, 490: 6} {
		camera := viewport.NewCamera(image.Rect(10, 20, 900, 20+height), image.Pt(75, 75))
		if camera.Scale != want || camera.Visible() != image.Rect(0, 0, 75, 75) || camera.Zoomed() {
			t.Errorf("%d pixels high: %+v", height, camera)
		}
	}
}

func TestZoomingKeepsThePlaceUnderThePointer(t *testing.T) {
	camera, pointer := viewport.NewCamera(image.Rect(0, 0, 600, 600), image.Pt(75, 75)), image.Pt(200, 410)
	before := camera.ToBoard(pointer)
	for range 8 {
		camera.ZoomAt(pointer, 1.3)
	}
	if after := camera.ToBoard(pointer); math.Hypot(after.X-before.X, after.Y-before.Y) > 0.2 {
		t.Errorf("%v moved to %v", before, after)
	}
}

func TestAFittedCameraStaysFittedAndAZoomedOneZoomed(t *testing.T) {
	camera := viewport.NewCamera(window, image.Pt(75, 75))
	camera.Resize(image.Rect(0, 0, 300, 300), camera.Board)
	if camera.Scale != 4 {
		t.Errorf("the scale is %v after shrinking", camera.Scale)
	}
	camera.LookAt(viewport.Vec{X: 30, Y: 40}, 32)
	camera.Resize(window, camera.Board)
	if camera.Scale != 32 || camera.Centre != (viewport.Vec{X: 30, Y: 40}) {
		t.Errorf("the camera moved to %+v", camera)
	}
}

func TestTheBoardNeverLeavesTheView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		point := func(name string, least, most int) image.Point {
			return image.Pt(rapid.IntRange(least, most).Draw(t, name), rapid.IntRange(least, most).Draw(t, name))
		}
		view := image.Rectangle{Max: point("view", 300, 4000)}.Add(point("corner", 0, 300))
		camera := viewport.NewCamera(view, point("board", 1, 1024))
		for range 6 {
			camera.ZoomAt(point("pointer", -100, 4000), rapid.Float64Range(0.1, 10).Draw(t, "factor"))
			drag := point("drag", -5000, 5000)
			camera.Pan(float64(drag.X), float64(drag.Y))
			if camera.Visible().Empty() {
				t.Fatalf("nothing shows through %+v", camera)
			}
			square := camera.Visible().Min
			at := camera.ToScreen(viewport.Middle(square))
			if back, _ := camera.SquareAt(image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y)))); camera.Scale > 2 && back != square {
				t.Fatalf("%v came back as %v through %+v", square, back, camera)
			}
		}
	})
}
