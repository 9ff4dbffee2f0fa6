package export

import (
	"image"

	"regolith/engine/timeline"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/sprites"
)

// A film paints the moments of one game: its board, over a caption.
type film struct {
	board   *Board
	picture *image.RGBA
	// stage is the board's part of the picture.
	stage  image.Rectangle
	list   quads.List
	damage damage
	// context sets the caption as it would a screen, in the same fonts.
	context *ui.Context
	// overlaid is the part of the stage that the last picture's news lay over.
	overlaid image.Rectangle
}

// newFilm returns the film of a game whose board is about so many pixels long.
func newFilm(game timeline.Recording, view View, side int) (*film, error) {
	board, err := NewBoard(game, view)
	if err != nil {
		return nil, err
	}
	scale := side / movingSide
	side = int(float64(side) * board.enlarged)
	margin, size := 4*scale, board.shape(side)
	width := side + 2*margin
	f := &film{board: board, stage: image.Rectangle{Max: size}.Add(image.Pt((width-size.X)/2, margin)), context: ui.NewContext(nil)}
	f.picture = image.NewRGBA(image.Rect(0, 0, width, f.stage.Max.Y+margin+stripHeight*scale))
	f.damage = newDamage(f.picture.Rect.Size())
	f.context.SpareFont = ui.SystemFonts()
	f.context.Resize(width, f.picture.Rect.Dy(), float64(scale))
	return f, nil
}

// still returns the moment at the end of a turn.
func (f *film) still(turn int) moment { return f.board.still(turn, f.stage) }

// shoot paints a moment. The picture is valid until the next call.
func (f *film) shoot(m moment) *image.RGBA {
	f.board.draw(&f.list, m)
	changed := f.damage.find(&f.list).Union(f.overlaid)
	fill(f.picture, changed, sprites.Void.Opaque())
	f.list.Clip = f.list.Clip.Intersect(changed)
	Paint(f.picture, &f.list)

	c := f.context
	above := c.Bounds()
	box := above.CutBottom(stripHeight)
	fill(f.picture, c.Device(box), ui.Surface)
	c.Frame(ui.Input{}, func() {
		f.board.caption(strip{Context: c, box: box}, m.turn)
		f.overlaid = c.Device(showNews(c, above, m.news))
	})
	paintInterface(f.picture, c.DrawList())
	return f.picture
}
