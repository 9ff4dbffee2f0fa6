// Package viewport says which part of a board is on screen, and moves that view. It knows neither arena.
package viewport

import (
	"image"
	"math"
)

// MaxScale is the closest zoom, in pixels a square, unless fitting a tiny board
// needs more.
const MaxScale = 128

// A Vec is a place on the board in squares, or on the screen in pixels. The
// middle of the square (x, y) is at Vec{x + 0.5, y + 0.5}.
type Vec struct{ X, Y float64 }

// Middle returns the middle of a square.
func Middle(square image.Point) Vec {
	return Vec{X: float64(square.X) + 0.5, Y: float64(square.Y) + 0.5}
}

// Toward returns the place a share, from 0 to 1, of the way to another.
func (v Vec) Toward(to Vec, share float64) Vec {
	return Vec{X: v.X + (to.X-v.X)*share, Y: v.Y + (to.Y-v.Y)*share}
}

// A Camera says which part of a board fills a rectangle of the screen. Its
// methods keep the board in view. Give the zero value a view with Resize.
type Camera struct {
	View   image.Rectangle // on the screen, in its own pixels
	Board  image.Point     // the board's width and height, in squares
	Centre Vec             // the place on the board in the middle of the view
	Scale  float64         // pixels a square
}

// NewCamera returns a camera that shows the whole board.
func NewCamera(view image.Rectangle, board image.Point) Camera {
	c := Camera{View: view, Board: board}
	c.Fit()
	return c
}

// Resize follows a change of the view or the board, and may be called every
// frame. A camera that showed the whole board still does.
func (c *Camera) Resize(view image.Rectangle, board image.Point) {
	refit := board != c.Board || !c.Zoomed()
	c.View = view
	c.Board = board
	if refit {
		c.Fit()
	}
	c.LookAt(c.Centre, c.Scale)
}

// Fit shows the whole board.
func (c *Camera) Fit() { c.LookAt(Vec{}, 0) }

// FitScale returns the scale that shows the whole board: a whole number of
// pixels, which is sharpest, unless that wastes much of the view.
func (c Camera) FitScale() float64 {
	exact := min(float64(max(c.View.Dx(), 1))/float64(max(c.Board.X, 1)),
		float64(max(c.View.Dy(), 1))/float64(max(c.Board.Y, 1)))
	if whole := math.Floor(exact); whole >= 0.88*exact {
		return whole
	}
	return exact
}

// Zoomed reports whether the camera is closer than Fit puts it.
func (c Camera) Zoomed() bool { return c.Scale > c.FitScale()*1.001 }

// LookAt moves the camera as near to a centre and scale as the board allows.
func (c *Camera) LookAt(centre Vec, scale float64) {
	c.Scale = c.allowed(scale)
	keep := func(at float64, view, board int) float64 {
		half := float64(view) / c.Scale / 2
		if 2*half >= float64(board) {
			return float64(board) / 2
		}
		// A little room past the edge shows that it is the edge.
		half -= min(1, (float64(board)-2*half)/2)
		return min(max(at, half), float64(board)-half)
	}
	c.Centre = Vec{X: keep(centre.X, c.View.Dx(), c.Board.X), Y: keep(centre.Y, c.View.Dy(), c.Board.Y)}
}

func (c Camera) allowed(scale float64) float64 { return max(min(scale, MaxScale), c.FitScale()) }

// ZoomAt multiplies the scale by a factor, keeping still what is at a pixel.
func (c *Camera) ZoomAt(pixel image.Point, factor float64) {
	anchor, scale := c.ToBoard(pixel), c.allowed(c.Scale*factor)
	c.LookAt(anchor.Toward(c.Centre, c.Scale/scale), scale)
}

// CatchUp jumps to a place once that has strayed from the middle half of the view.
func (c *Camera) CatchUp(place Vec) {
	if math.Abs(place.X-c.Centre.X)*c.Scale > float64(c.View.Dx())/4 || math.Abs(place.Y-c.Centre.Y)*c.Scale > float64(c.View.Dy())/4 {
		c.LookAt(place, c.Scale)
	}
}

// Pan drags the board by so many pixels.
func (c *Camera) Pan(dx, dy float64) {
	c.LookAt(Vec{X: c.Centre.X - dx/c.Scale, Y: c.Centre.Y - dy/c.Scale}, c.Scale)
}

// ToScreen returns where a place on the board is on the screen.
func (c Camera) ToScreen(place Vec) Vec {
	origin := c.Origin()
	return Vec{X: origin.X + place.X*c.Scale, Y: origin.Y + place.Y*c.Scale}
}

// ToBoard returns the place on the board under the middle of a pixel.
func (c Camera) ToBoard(pixel image.Point) Vec {
	origin, at := c.Origin(), Middle(pixel)
	return Vec{X: (at.X - origin.X) / c.Scale, Y: (at.Y - origin.Y) / c.Scale}
}

// SquareAt returns the square under a pixel, and whether the pixel is both in
// the view and on the board.
func (c Camera) SquareAt(pixel image.Point) (image.Point, bool) {
	place := c.ToBoard(pixel)
	square := image.Pt(int(math.Floor(place.X)), int(math.Floor(place.Y)))
	return square, pixel.In(c.View) && square.In(image.Rectangle{Max: c.Board})
}

// Visible returns the squares that are wholly or partly in view.
func (c Camera) Visible() image.Rectangle {
	first, _ := c.SquareAt(c.View.Min)
	last, _ := c.SquareAt(c.View.Max)
	return image.Rectangle{Min: first, Max: last.Add(image.Pt(1, 1))}.Intersect(image.Rectangle{Max: c.Board})
}

// Origin is the board's top left corner on the screen. It lies on a whole
// pixel, so that panning moves the art without making it shimmer.
func (c Camera) Origin() Vec {
	return Vec{
		X: math.Round(float64(c.View.Min.X+c.View.Max.X)/2 - c.Centre.X*c.Scale),
		Y: math.Round(float64(c.View.Min.Y+c.View.Max.Y)/2 - c.Centre.Y*c.Scale),
	}
}
