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
	"regolith/sprites"
)

// A film paints the moments of one game: its whole board, over a caption.
type film struct {
	picture *image.RGBA
	camera  viewport.Camera
	strip   strip
	list    quads.List
	damage  damage
	// draw fills the list with the board, and caption fills the strip.
	draw    func(turn int, fraction float64)
	caption func(turn int)
}

// newFilm returns the film of a game whose board is about so many pixels long.
func newFilm(game timeline.Recording, side int) (*film, error) {
	f := &film{strip: strip{zoom: side / 300}}
	switch game := game.(type) {
	case *matches.Match:
		arena, cursor := scene.NewMatch(game), game.Cursor()
		f.frame(arena.Board(), side)
		f.draw = func(turn int, fraction float64) {
			arena.Draw(&f.list, cursor.Frame(turn), fraction, f.camera, scene.MatchOptions{Territory: true})
		}
		f.caption = func(turn int) { f.strip.match(game, cursor.Frame(turn)) }
	case *runs.Run:
		mars, cursor := scene.NewMars(game), game.Cursor()
		// Mars changes little from frame to frame, so it can afford larger tiles.
		f.frame(mars.Board(), side*32/25)
		// A picture mustn't show the driver of an unfinished run what lies ahead.
		options := scene.MarsOptions{ShadeUnsensed: true, Fog: game.ByHand() && game.Result().End == rover.Running}
		f.draw = func(turn int, fraction float64) {
			mars.Draw(&f.list, cursor.Frame(turn), fraction, f.camera, options)
		}
		f.caption = func(turn int) { f.strip.run(game, cursor.Frame(turn)) }
	default:
		return nil, fmt.Errorf("can't draw a game of the %q arena", game.Plan().Arena)
	}
	return f, nil
}

// frame lays the picture out around a board, at a whole number of pixels a square if it can.
func (f *film) frame(board image.Point, side int) {
	longer := max(board.X, board.Y)
	size := board.Mul(side).Add(image.Pt(longer-1, longer-1)).Div(longer)
	if scale := side / longer; scale >= 2 {
		size = board.Mul(min(scale, viewport.MaxScale))
	}
	zoom := f.strip.zoom
	margin := zoom * 2
	width := side + 2*margin
	view := image.Rectangle{Max: size}.Add(image.Pt((width-size.X)/2, margin))
	f.camera = viewport.NewCamera(view, board)
	f.picture = image.NewRGBA(image.Rect(0, 0, width, view.Max.Y+margin+stripHeight*zoom))
	f.damage = newDamage(f.picture.Rect.Size())
	f.strip = strip{List: &f.list, zoom: zoom, box: image.Rect(0, view.Max.Y+margin, width, f.picture.Rect.Max.Y)}
}

// shoot paints a fraction of a turn. The picture is valid until the next call.
func (f *film) shoot(turn int, fraction float64) *image.RGBA {
	f.draw(turn, fraction)
	changed := f.damage.find(&f.list)
	fill(f.picture, changed, sprites.Void.Opaque())
	f.list.Clip = f.list.Clip.Intersect(changed)
	Paint(f.picture, &f.list)
	f.list.Reset(f.strip.box)
	f.list.Fill(f.strip.box, sprites.Panel.Opaque())
	f.caption(turn)
	Paint(f.picture, &f.list)
	return f.picture
}
