package viewer

import (
	"fmt"
	"image"
	"math"

	"regolith/engine/explain"
	"regolith/engine/timeline"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/render/viewport"
)

const (
	zoomStep    = 1.25
	minimapSide = 16 * ui.Unit
)

// Stage is the board on screen: its camera, and who moves that.
type Stage struct {
	board    Board
	Camera   viewport.Camera
	director viewport.Director
	// directed is on until the user moves the camera.
	directed bool
	// Following keeps the camera on the selected robot, or the rover, at the user's own zoom.
	Following bool
	// still keeps the director from moving the camera while the game stays paused at stillAt,
	// so that what the user has stopped to look at doesn't slide from under the pointer.
	still   bool
	stillAt int
	// feature is an event that the director shows in place of its own choice, while the playhead is within featureTurns.
	feature      timeline.Event
	featureTurns Turns
	list         quads.List
	// Marks is what bots have drawn on the board.
	Marks []explain.Mark
}

// begin readies the camera for a new game.
func (s *Stage) begin() {
	s.Following = false
	s.still = false
	s.feature = timeline.Event{}
	s.director.Reset()
	s.Camera.Fit()
}

// resume lets the director glide on from wherever the camera is.
func (s *Stage) resume() {
	s.still = false
	s.director.Resume()
}

// shot returns what the director should show at a turn.
func (s *Stage) shot(head *Playhead) viewport.Shot {
	if s.feature.Across == 0 || head.Turn() < s.featureTurns.First || head.Turn() > s.featureTurns.Last || head.AtEnd() {
		s.feature.Across = 0
		return s.board.Shot()
	}
	across := float64(s.feature.Across)
	return viewport.Shot{Centre: viewport.Middle(s.feature.At), Size: viewport.Vec{X: across, Y: across}}
}

// followReel has the director show each clip of the highlights, and cut when they do.
func (s *Stage) followReel(head *Playhead) {
	if head.cut {
		s.still = false
		s.director.Reset()
	}
	if clips := head.reel.clips; len(clips) > 0 {
		s.feature = clips[0].Event
		s.featureTurns = Turns{First: clips[0].First, Last: clips[0].Last}
	}
}

// Steered reports whether the camera moves by itself.
func (s *Stage) Steered() bool { return s.directed || s.Following }

// WholeBoard returns the shot that a game ends on.
func (s *Stage) WholeBoard() viewport.Shot {
	size := s.board.Size()
	return viewport.Shot{Size: viewport.Vec{X: float64(size.X), Y: float64(size.Y)}}
}

// take gives the camera to the user.
func (s *Stage) take() {
	s.directed = false
	s.Following = false
}

// zoom zooms at a pixel. That doesn't end following, so that a robot can be followed from any height.
func (s *Stage) zoom(at image.Point, factor float64) {
	s.directed = false
	s.Camera.ZoomAt(at, factor)
}

// Reveal brings a square into view.
func (s *Stage) Reveal(square image.Point) {
	if s.directed {
		s.resume()
	}
	s.KeepInView(square)
}

// KeepInView moves a camera that nobody is steering, if it has lost sight of a square.
func (s *Stage) KeepInView(square image.Point) {
	if !s.Steered() && !square.In(s.Camera.Visible().Inset(1)) {
		s.Camera.LookAt(viewport.Middle(square), s.Camera.Scale)
	}
}

func (s *Stage) cameraCommands() []Command {
	middle := s.Camera.View.Min.Add(s.Camera.View.Size().Div(2))
	return []Command{
		{Label: "Zoom in", Icon: iconZoomIn, Key: "+", Also: []string{"="}, Do: func() { s.zoom(middle, zoomStep*zoomStep) }},
		{Label: "Zoom out", Icon: iconZoomOut, Key: "-", Do: func() { s.zoom(middle, 1/(zoomStep*zoomStep)) }},
		{Label: "Fit the board", Icon: ui.IconFit, Key: "F", Also: []string{"0"}, Do: func() {
			s.take()
			s.Camera.Fit()
		}},
		{
			Label: "Director",
			Icon:  ui.IconCamera,
			Key:   "D",
			Tip:   "Director: the camera goes where the action is",
			On:    s.directed,
			Do: func() {
				s.directed = !s.directed
				s.Following = false
				s.resume()
			},
		},
	}
}

func (s *Stage) panCommands() []Command {
	step := float64(s.Camera.View.Dy()) / 8
	pan := func(dx, dy float64) func() {
		return func() {
			s.take()
			s.Camera.Pan(dx*step, dy*step)
		}
	}
	return []Command{
		{Label: "Pan up", Key: "Shift+Up", Do: pan(0, 1)},
		{Label: "Pan down", Key: "Shift+Down", Do: pan(0, -1)},
		{Label: "Pan left", Key: "Shift+Left", Do: pan(1, 0)},
		{Label: "Pan right", Key: "Shift+Right", Do: pan(-1, 0)},
	}
}

// FollowCommand returns the switch for following, which starts from close enough to see a robot.
func (s *Stage) FollowCommand(disabled bool) Command {
	return Command{
		Label:    "Follow",
		Icon:     ui.IconTarget,
		Key:      "G",
		Tip:      "Keep the camera on it",
		On:       s.Following,
		Disabled: disabled,
		Do: func() {
			const squaresInView = 20
			s.Following = !s.Following
			s.directed = false
			if s.Following && !s.Camera.Zoomed() {
				s.Camera.LookAt(s.board.Shot().Centre, math.Floor(float64(s.Camera.View.Dy())/squaresInView))
			}
		},
	}
}

func (s *Stage) show(c *ui.Context, r ui.Rect, head *Playhead, withMinimap bool) {
	s.Camera.Resize(c.Device(r), s.board.Size())
	touch := c.Area(r, "Board")
	if touch.Wheel != 0 {
		s.zoom(c.Pixel(c.Mouse()), math.Pow(zoomStep, touch.Wheel))
	}
	if touch.Dragging {
		s.take()
		s.Camera.Pan(touch.Drag.X*c.Scale(), touch.Drag.Y*c.Scale())
		c.SetCursor(ui.MoveCursor)
	} else if touch.Hover {
		s.board.Point(c, touch)
	}
	s.steer(c, head)
	s.board.Paint(&s.list)
	c.Scene(&s.list)
	c.Clip(r, func() { s.showMarks(c) })
	if s.needsMinimap() && withMinimap {
		s.showMinimap(c, r.Inset(ui.Unit))
	}
	if c.Outlining {
		c.Note("camera", fmt.Sprintf("%.2f %.2f %.2f", s.Camera.Centre.X, s.Camera.Centre.Y, s.Camera.Scale))
	}
}

func (s *Stage) steer(c *ui.Context, head *Playhead) {
	if s.still && (head.Playing || head.Turn() != s.stillAt) {
		s.resume()
	}
	switch {
	case s.Following && s.director.Cuts:
		s.Camera.CatchUp(s.board.Shot().Centre)
	case s.Following:
		// The gap closes by the same share in each moment, whatever the frame rate.
		const pace = 10
		goal := s.Camera
		goal.LookAt(s.board.Shot().Centre, goal.Scale)
		if math.Hypot(goal.Centre.X-s.Camera.Centre.X, goal.Centre.Y-s.Camera.Centre.Y)*goal.Scale < 0.5 {
			s.Camera = goal
			return
		}
		s.Camera.LookAt(s.Camera.Centre.Toward(goal.Centre, 1-math.Exp(-pace*c.Elapsed().Seconds())), goal.Scale)
		c.Animate()
	case s.directed && !s.still:
		if s.director.Steer(&s.Camera, s.shot(head), c.Elapsed().Seconds()) {
			c.Animate()
		}
	}
}

// needsMinimap reports whether a good part of the board is out of view.
func (s *Stage) needsMinimap() bool { return s.Camera.Scale > 1.15*s.Camera.FitScale() }

func (s *Stage) showMinimap(c *ui.Context, within ui.Rect) {
	board := s.board.Size()
	size := ui.Rect{W: minimapSide, H: minimapSide}.Fit(float64(board.X), float64(board.Y))
	r := ui.Rect{X: within.Right() - size.W, Y: within.Bottom() - size.H, W: size.W, H: size.H}
	c.Panel(r.Inset(-ui.Unit / 2))
	touch := c.Area(r, "Minimap")
	if touch.Hover {
		c.SetCursor(ui.HandCursor)
	}
	if touch.Held || touch.Pressed {
		s.take()
		s.Camera.LookAt(viewport.NewCamera(c.Device(r), board).ToBoard(c.Pixel(c.Mouse())), s.Camera.Scale)
		c.Animate()
	}
	s.board.PaintMinimap(&s.list, c.Device(r))
	c.Scene(&s.list)
}
