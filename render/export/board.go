package export

import (
	"fmt"
	"image"

	"regolith/engine/timeline"
	matches "regolith/infsabot/record"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/viewport"
	"regolith/rover"
	runs "regolith/rover/record"
)

// View is the part of a board that pictures show. The zero View is all of it.
type View struct {
	// Directed goes where the action is, as the viewer's director does.
	Directed bool
	// Shot, otherwise, is the place to show. If it follows, it goes with the robot or the rover, and gives only the size.
	Shot viewport.Shot
	// Robot is the id of a robot to mark, and to stay with, or 0.
	Robot int
}

// Board draws the positions of one game, in one view.
type Board struct {
	view View
	size image.Point
	// enlarged is how much larger than the usual the board's pictures are.
	enlarged float64
	draw     func(list *quads.List, m moment)
	focus    func(m moment) viewport.Shot
	caption  func(s strip, turn int)
}

// moment is what one picture shows.
type moment struct {
	turn     int
	fraction float64
	camera   viewport.Camera
	// news is a line to show over the board.
	news string
	// delay is how long a frame of a GIF stays, in hundredths of a second.
	delay int
}

// NewBoard returns the board of a game, which may still be playing.
func NewBoard(game timeline.Recording, view View) (*Board, error) {
	switch game := game.(type) {
	case *matches.Match:
		arena, cursor := scene.NewMatch(game), game.Cursor()
		options := scene.MatchOptions{Territory: true, Selected: view.Robot}
		return &Board{
			view: view, size: arena.Board(), enlarged: 1,
			draw: func(list *quads.List, m moment) {
				arena.Draw(list, cursor.Frame(m.turn), m.fraction, m.camera, options)
			},
			focus:   func(m moment) viewport.Shot { return arena.Focus(cursor.Frame(m.turn), m.fraction, options) },
			caption: func(s strip, turn int) { s.match(game, cursor.Frame(turn)) },
		}, nil
	case *runs.Run:
		mars, cursor := scene.NewMars(game), game.Cursor()
		// A picture mustn't show the driver of an unfinished run what lies ahead.
		options := scene.MarsOptions{ShadeUnsensed: true, Fog: game.ByHand() && game.Result().End == rover.Running}
		return &Board{
			// Mars changes little from frame to frame, so it can afford larger tiles.
			view: view, size: mars.Board(), enlarged: 1.28,
			draw: func(list *quads.List, m moment) { mars.Draw(list, cursor.Frame(m.turn), m.fraction, m.camera, options) },
			focus: func(m moment) viewport.Shot {
				frame := cursor.Frame(m.turn)
				if view.Shot.Follow {
					return viewport.Shot{Centre: viewport.Middle(frame.After.At), Follow: true}
				}
				return mars.Focus(frame, m.fraction, options)
			},
			caption: func(s strip, turn int) { s.run(game, cursor.Frame(turn)) },
		}, nil
	}
	return nil, fmt.Errorf("can't draw a game of the %q arena", game.Plan().Arena)
}

// Preview fills a list with a turn as an export would show it, as large as fits in a rectangle.
func (b *Board) Preview(list *quads.List, r image.Rectangle, turn int) {
	shape := b.shape(movingSide)
	m := b.still(turn, image.Rectangle{Max: shape})
	shrunk := min(float64(r.Dx())/float64(shape.X), float64(r.Dy())/float64(shape.Y))
	size := image.Pt(int(float64(shape.X)*shrunk), int(float64(shape.Y)*shrunk))
	m.camera.View = image.Rectangle{Max: size}.Add(r.Min.Add(r.Size().Sub(size).Div(2)))
	m.camera.Scale *= shrunk
	b.draw(list, m)
}

// still returns the moment at the end of a turn, in a rectangle.
func (b *Board) still(turn int, r image.Rectangle) moment {
	moments := []moment{{turn: turn, fraction: 1}}
	b.aim(moments, r)
	return moments[0]
}

// shape returns the pixels that the view takes, if its longer side is about so long.
func (b *Board) shape(side int) image.Point {
	shot := b.view.Shot.Size
	if b.view.Directed {
		shot = viewport.Vec{X: float64(b.size.X), Y: float64(b.size.Y)} // The director often shows it all.
	}
	if shot.X > 0 {
		return image.Pt(side, min(max(int(float64(side)*shot.Y/shot.X), side/2), side))
	}
	// A whole number of pixels a square is sharpest.
	longer := max(b.size.X, b.size.Y)
	if scale := side / longer; scale >= 2 {
		return b.size.Mul(min(scale, viewport.MaxScale))
	}
	return b.size.Mul(side).Add(image.Pt(longer-1, longer-1)).Div(longer)
}

// aim gives each of a run of moments its camera. That cuts and never glides, since a
// frame in which the camera moves costs a GIF as much as ten in which it doesn't.
func (b *Board) aim(moments []moment, r image.Rectangle) {
	camera := viewport.NewCamera(r, b.size)
	director := viewport.Director{Cuts: true}
	for i := range moments {
		m := &moments[i]
		if b.view.Directed || b.view.Shot.Size.X > 0 {
			director.Steer(&camera, b.shot(*m), float64(m.delay)/100)
		}
		m.camera = camera
	}
}

func (b *Board) shot(m moment) viewport.Shot {
	shot := b.view.Shot
	if b.view.Directed {
		return b.focus(m)
	}
	if !shot.Follow {
		return shot
	}
	// A robot that is dead, or yet to be born, can't be followed.
	if followed := b.focus(m); followed.Follow {
		shot.Centre = followed.Centre
	}
	return shot
}
