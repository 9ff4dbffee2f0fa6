package window

import (
	"math"
	"testing"
	"time"

	"regolith/render/ui"
)

// tablet is a screen with a board on the left, and on the right a pane with a chart at its top.
type tablet struct {
	context *ui.Context
	fingers fingers
	now     time.Duration
	pane    ui.Scroll

	clicks, doubles, chartPresses int
	dragged                       ui.Point
	notches                       float64
}

func newTablet() *tablet {
	s := &tablet{context: ui.NewContext(nil), now: time.Hour}
	s.fingers.scrollsAt = s.context.ScrollsAt
	s.context.Resize(800, 400, 1)
	s.wait(2 * tick)
	return s
}

func (s *tablet) paint() {
	c := s.context
	r := c.Bounds()
	board := c.Area(r.CutLeft(400), "Board")
	s.notches += board.Wheel
	if board.Clicked {
		s.clicks++
	}
	if board.Double {
		s.doubles++
	}
	if board.Dragging {
		s.dragged = ui.Point{X: s.dragged.X + board.Drag.X, Y: s.dragged.Y + board.Drag.Y}
	}
	c.Pane(r, &s.pane, func(column *ui.Rect) {
		if c.Area(column.CutTop(5000), "Chart").Pressed {
			s.chartPresses++
		}
	})
}

func (s *tablet) wait(length time.Duration) {
	for end := s.now + length; s.now < end; s.now += tick {
		for _, in := range s.fingers.take() {
			s.context.Frame(in, s.paint)
		}
		s.context.Frame(ui.Input{Mouse: s.fingers.pointer, Elapsed: tick}, s.paint)
	}
}

func (s *tablet) do(finger float64, phase phase, x, y float64) {
	s.fingers.feel(contact{finger: finger, phase: phase, at: ui.Point{X: x, Y: y}, when: s.now})
}

// stroke draws one finger along in ten ticks, and leaves it down.
func (s *tablet) stroke(x, y, dx, dy float64) {
	s.do(1, landed, x, y)
	for step := 1.0; step <= 10; step++ {
		s.wait(tick)
		s.do(1, slid, x+dx*step/10, y+dy*step/10)
	}
}

func TestATapClicksEvenBetweenTwoFramesAndTwoAreADoubleClick(t *testing.T) {
	s := newTablet()
	for _, x := range []float64{100, 112} {
		s.do(1, landed, x, 100)
		s.do(1, slid, x+6, 100)
		s.do(1, lifted, x+6, 100)
		s.wait(100 * time.Millisecond)
	}
	if s.clicks != 2 || s.doubles != 1 || s.dragged != (ui.Point{}) || s.fingers.pointer != nowhere {
		t.Errorf("%d clicks, %d doubles, a drag of %v, and the pointer at %v", s.clicks, s.doubles, s.dragged, s.fingers.pointer)
	}
}

func TestAFingerThatRestsOrIsCancelledClicksNothing(t *testing.T) {
	s := newTablet()
	s.do(1, landed, 100, 100)
	s.wait(time.Second)
	hovered := s.context.Mouse()
	s.do(1, lifted, 100, 100)
	s.do(1, landed, 100, 100)
	s.do(1, cancelled, 100, 100)
	s.wait(time.Second)
	if s.clicks != 0 || hovered != (ui.Point{X: 100, Y: 100}) {
		t.Errorf("%d clicks, after hovering at %v", s.clicks, hovered)
	}
}

func TestADragMovesTheBoardAsFarAsTheFinger(t *testing.T) {
	s := newTablet()
	s.stroke(100, 100, 50, 120)
	s.do(1, lifted, 150, 220)
	s.wait(time.Second)
	if s.dragged != (ui.Point{X: 50, Y: 120}) || s.clicks != 0 {
		t.Errorf("a drag of %v, and %d clicks", s.dragged, s.clicks)
	}
}

func TestASwipeScrollsAPaneAndOnlyADragAcrossItReachesTheChart(t *testing.T) {
	s := newTablet()
	s.stroke(600, 350, 0, -200)
	s.wait(time.Second)
	s.do(1, lifted, 600, 150)
	s.wait(time.Second)
	if s.pane.Offset != 200 || s.chartPresses != 0 {
		t.Fatalf("scrolled by %v, with %d presses", s.pane.Offset, s.chartPresses)
	}
	s.stroke(600, 350, 0, -200)
	s.do(1, lifted, 600, 150)
	s.wait(3 * time.Second)
	coasted := s.pane.Offset
	s.stroke(500, 200, 200, 10)
	s.wait(time.Second)
	if coasted < 600 || s.pane.Offset != coasted || s.chartPresses != 1 {
		t.Errorf("a flick went to %v, and a drag across to %v with %d presses", coasted, s.pane.Offset, s.chartPresses)
	}
}

func TestAPinchZoomsAsFarAsTheFingersSpread(t *testing.T) {
	s := newTablet()
	s.do(1, landed, 150, 200)
	s.do(2, landed, 250, 200)
	s.do(3, landed, 10, 10)
	s.do(1, slid, 100, 230)
	s.do(2, slid, 300, 230)
	s.wait(tick)
	s.do(2, lifted, 300, 230)
	s.do(1, slid, 10, 10)
	s.do(1, lifted, 10, 10)
	s.wait(tick)
	if zoom := math.Pow(pinchPerNotch, s.notches); math.Abs(zoom-2) > 1e-9 || s.dragged != (ui.Point{Y: 30}) || s.clicks != 0 {
		t.Errorf("a zoom of %v, a drag of %v, and %d clicks", zoom, s.dragged, s.clicks)
	}
}
