package sprites

import "image"

// Icons returns the window's icon in several sizes.
func Icons() []image.Image { return []image.Image{IconAt(16), IconAt(32), IconAt(48), IconAt(64)} }

// IconAt returns the program's icon at a size, which is sharpest if it is a multiple of 16.
func IconAt(side int) *image.RGBA {
	art := Load().picture(Icon, 0, Square)
	return remap(art, side, side, func(x, y int) (int, int) { return x * Square / side, y * Square / side })
}

// picture returns a copy of one variant of a sprite, at the level of detail for
// squares that are so many pixels wide.
func (a *Atlas) picture(id ID, variant int, squarePixels float32) *image.RGBA {
	r := a.Sheet(squarePixels)[id][variant].Rect()
	return remap(a.Image, r.Dx(), r.Dy(), func(x, y int) (int, int) { return r.Min.X + x, r.Min.Y + y })
}
