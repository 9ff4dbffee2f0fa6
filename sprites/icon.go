package sprites

import "image"

// Icons returns the window's icon in several sizes.
func Icons() []image.Image {
	atlas := Load()
	var icons []image.Image
	for _, size := range []float32{16, 32, 48, 64} {
		icons = append(icons, atlas.picture(Icon, 0, size))
	}
	return icons
}

// picture returns a copy of one variant of a sprite, at the level of detail for
// squares that are so many pixels wide.
func (a *Atlas) picture(id ID, variant int, squarePixels float32) *image.RGBA {
	r := a.Sheet(squarePixels)[id][variant].Rect()
	return remap(a.Image, r.Dx(), r.Dy(), func(x, y int) (int, int) { return r.Min.X + x, r.Min.Y + y })
}
