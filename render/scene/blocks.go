package scene

import "image"

// These budgets keep a list short however large the board or the screen is.
const (
	maxTiles  = 20_000 // squares in view that may each have a quad of ground
	maxBlocks = 17_000 // blocks of squares in view, beyond that
)

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// exceeds reports whether more squares are in view than a budget allows.
func (c *canvas) exceeds(budget int) bool { return area(c.visible) > budget*max(c.Detail, 1) }

// eachBlock joins the squares in view into blocks that are neither too small to
// see nor too many. It visits each with the corner of it that is worth
// sampling, since reading every square of a large board would cost too much.
func eachBlock(c *canvas, visit func(block, sample image.Rectangle)) {
	sampledAcross, sampledDown := 4, 2
	if c.Detail > 0 {
		sampledAcross = 16
		sampledDown = 16
	}
	side := 1
	for float32(side)*c.scale < 1.5 || c.exceeds(maxBlocks*side*side) {
		side *= 2
	}
	for y := c.visible.Min.Y / side * side; y < c.visible.Max.Y; y += side {
		bottom := min(y+side, c.board.Y)
		for x := c.visible.Min.X / side * side; x < c.visible.Max.X; x += side {
			corner, right := image.Pt(x, y), min(x+side, c.board.X)
			visit(image.Rectangle{Min: corner, Max: image.Pt(right, bottom)},
				image.Rectangle{Min: corner, Max: image.Pt(min(x+sampledAcross, right), min(y+sampledDown, bottom))})
		}
	}
}
