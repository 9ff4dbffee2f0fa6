package viewer

import (
	"fmt"
	"image"
	"math"

	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/render/viewport"
)

const (
	zoomStep    = 1.25
	minimapSide = 16 * ui.Unit
)

// stage is the board on screen: its camera, and who moves that.
type stage struct {
	camera   viewport.Camera
	director viewport.Director
	// directed is on until the user moves the camera.
	directed bool
	// following keeps the camera on the selected robot, or the rover, at the user's own zoom.
	following bool
	// still keeps the director from moving the camera while the game stays paused at stillAt,
	// so that what the user has stopped to look at doesn't slide from under the pointer.
	still   bool
	stillAt int
	list    quads.List
}

// begin readies the camera for a new game.
func (s *stage) begin() {
	s.following = false
	s.still = false
	s.director.Reset()
	s.camera.Fit()
}

// resume lets the director glide on from wherever the camera is.
func (s *stage) resume() {
	s.still = false
	s.director.Resume()
}

// holdIfPaused stops the director until a paused game moves on.
func (v *viewer) holdIfPaused() {
	v.stage.still = !v.head.Playing
	v.stage.stillAt = v.head.Turn()
}

// take gives the camera to the user.
func (s *stage) take() {
	s.directed = false
	s.following = false
}

// zoom zooms at a pixel. That doesn't end following, so that a robot can be followed from any height.
func (s *stage) zoom(at image.Point, factor float64) {
	s.directed = false
	s.camera.ZoomAt(at, factor)
}

// reveal brings a square into view.
func (s *stage) reveal(square image.Point) {
	if s.directed {
		s.resume()
	}
	s.keepInView(square)
}

// keepInView moves a camera that nobody is steering, if it has lost sight of a square.
func (s *stage) keepInView(square image.Point) {
	if !s.directed && !s.following && !square.In(s.camera.Visible().Inset(1)) {
		s.camera.LookAt(viewport.Middle(square), s.camera.Scale)
	}
}

func (v *viewer) cameraCommands() []command {
	s := &v.stage
	middle := s.camera.View.Min.Add(s.camera.View.Size().Div(2))
	return []command{
		{label: "Zoom in", icon: iconZoomIn, key: "+", also: []string{"="}, do: func() { s.zoom(middle, zoomStep*zoomStep) }},
		{label: "Zoom out", icon: iconZoomOut, key: "-", do: func() { s.zoom(middle, 1/(zoomStep*zoomStep)) }},
		{label: "Fit the board", icon: ui.IconFit, key: "F", also: []string{"0"}, do: func() {
			s.take()
			s.camera.Fit()
		}},
		{
			label: "Director",
			icon:  ui.IconCamera,
			key:   "D",
			tip:   "Director: the camera goes where the action is",
			on:    s.directed,
			do: func() {
				s.directed = !s.directed
				s.following = false
				s.resume()
			},
		},
	}
}

func (s *stage) panCommands() []command {
	step := float64(s.camera.View.Dy()) / 8
	pan := func(dx, dy float64) func() {
		return func() {
			s.take()
			s.camera.Pan(dx*step, dy*step)
		}
	}
	return []command{
		{label: "Pan up", key: "Shift+Up", do: pan(0, 1)},
		{label: "Pan down", key: "Shift+Down", do: pan(0, -1)},
		{label: "Pan left", key: "Shift+Left", do: pan(1, 0)},
		{label: "Pan right", key: "Shift+Right", do: pan(-1, 0)},
	}
}

// followCommand returns the switch for following, which starts from close enough to see a robot.
func (v *viewer) followCommand(disabled bool) command {
	s := &v.stage
	return command{
		label:    "Follow",
		icon:     ui.IconTarget,
		key:      "G",
		tip:      "Keep the camera on it",
		on:       s.following,
		disabled: disabled,
		do: func() {
			const squaresInView = 20
			s.following = !s.following
			s.directed = false
			if s.following && !s.camera.Zoomed() {
				s.camera.LookAt(v.game.shot().Centre, math.Floor(float64(s.camera.View.Dy())/squaresInView))
			}
		},
	}
}

func (v *viewer) showBoard(c *ui.Context, r ui.Rect) {
	s := &v.stage
	s.camera.Resize(c.Device(r), v.game.board())
	touch := c.Area(r, "Board")
	if touch.Wheel != 0 {
		s.zoom(c.Pixel(c.Mouse()), math.Pow(zoomStep, touch.Wheel))
	}
	if touch.Dragging {
		s.take()
		s.camera.Pan(touch.Drag.X*c.Scale(), touch.Drag.Y*c.Scale())
		c.SetCursor(ui.MoveCursor)
	} else if touch.Hover {
		v.game.point(c, touch)
	}
	v.steer(c)
	v.game.paint(&s.list)
	c.Scene(&s.list)
	if s.needsMinimap() && !v.showsResult() {
		v.showMinimap(c, r.Inset(ui.Unit))
	}
	if c.Outlining {
		c.Note("camera", fmt.Sprintf("%.2f %.2f %.2f", s.camera.Centre.X, s.camera.Centre.Y, s.camera.Scale))
	}
}

func (v *viewer) steer(c *ui.Context) {
	s := &v.stage
	if s.still && (v.head.Playing || v.head.Turn() != s.stillAt) {
		s.resume()
	}
	switch {
	case s.following:
		// The gap closes by the same share in each moment, whatever the frame rate.
		const pace = 10
		goal := s.camera
		goal.LookAt(v.game.shot().Centre, goal.Scale)
		if math.Hypot(goal.Centre.X-s.camera.Centre.X, goal.Centre.Y-s.camera.Centre.Y)*goal.Scale < 0.5 {
			s.camera = goal
			return
		}
		s.camera.LookAt(s.camera.Centre.Toward(goal.Centre, 1-math.Exp(-pace*c.Elapsed().Seconds())), goal.Scale)
		c.Animate()
	case s.directed && !s.still:
		shot := v.game.shot()
		if board := v.game.board(); v.head.atEnd() && v.selection.id == 0 {
			shot = viewport.Shot{Size: viewport.Vec{X: float64(board.X), Y: float64(board.Y)}}
		}
		if s.director.Steer(&s.camera, shot, c.Elapsed().Seconds()) {
			c.Animate()
		}
	}
}

// needsMinimap reports whether a good part of the board is out of view.
func (s *stage) needsMinimap() bool { return s.camera.Scale > 1.15*s.camera.FitScale() }

func (v *viewer) showMinimap(c *ui.Context, within ui.Rect) {
	s, board := &v.stage, v.game.board()
	size := ui.Rect{W: minimapSide, H: minimapSide}.Fit(float64(board.X), float64(board.Y))
	r := ui.Rect{X: within.Right() - size.W, Y: within.Bottom() - size.H, W: size.W, H: size.H}
	c.Panel(r.Inset(-ui.Unit / 2))
	touch := c.Area(r, "Minimap")
	if touch.Hover {
		c.SetCursor(ui.HandCursor)
	}
	if touch.Held || touch.Pressed {
		s.take()
		s.camera.LookAt(viewport.NewCamera(c.Device(r), board).ToBoard(c.Pixel(c.Mouse())), s.camera.Scale)
		c.Animate()
	}
	v.game.paintMinimap(&s.list, c.Device(r))
	c.Scene(&s.list)
}

// pointerSpot returns a small box around the pointer, for a tooltip to stand beside.
func pointerSpot(c *ui.Context) ui.Rect {
	return ui.Rect{X: c.Mouse().X, Y: c.Mouse().Y}.Inset(-2 * ui.Unit)
}
