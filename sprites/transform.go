package sprites

import "image"

// remap returns a picture whose pixel at (x, y) is the one of src at from(x, y).
func remap(src *image.RGBA, w, h int, from func(x, y int) (int, int)) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			dst.SetRGBA(x, y, src.RGBAAt(from(x, y)))
		}
	}
	return dst
}

// mirror swaps left and right.
func mirror(src *image.RGBA) *image.RGBA {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	return remap(src, w, h, func(x, y int) (int, int) { return w - 1 - x, y })
}

// turn rotates a quarter turn clockwise.
func turn(src *image.RGBA) *image.RGBA {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	return remap(src, h, w, func(x, y int) (int, int) { return y, h - 1 - x })
}

// resample fills r of dst with src, each pixel the average of the area that
// it covers. That keeps enlarged pixels sharp and reduced ones even.
func resample(dst *image.RGBA, r image.Rectangle, src *image.RGBA) {
	w := r.Dx()
	h := r.Dy()
	sw := src.Rect.Dx()
	sh := src.Rect.Dy()
	area := sw * sh
	for y := range h {
		row := dst.Pix[dst.PixOffset(r.Min.X, r.Min.Y+y):]
		top, bottom := y*sh, (y+1)*sh
		first := top / h
		sx := 0
		for x := range w {
			left, right := x*sw, (x+1)*sw
			for (sx+1)*w <= left {
				sx++
			}
			if right <= (sx+1)*w && bottom <= (first+1)*h {
				*(*[4]byte)(row[4*x:]) = [4]byte(src.Pix[first*src.Stride+4*sx:])
				continue
			}
			var sum [4]int
			for v := first; v*h < bottom; v++ {
				for u := sx; u*w < right; u++ {
					weight := (min(right, (u+1)*w) - max(left, u*w)) * (min(bottom, (v+1)*h) - max(top, v*h))
					for c := range sum {
						sum[c] += weight * int(src.Pix[v*src.Stride+4*u+c])
					}
				}
			}
			for c := range sum {
				row[4*x+c] = uint8((sum[c] + area/2) / area)
			}
		}
	}
}

// extrude repeats the edge pixels of r once around it, so that a linear
// filter at the edge of a sprite never picks up its neighbour in the atlas.
func extrude(img *image.RGBA, r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		img.SetRGBA(r.Min.X-1, y, img.RGBAAt(r.Min.X, y))
		img.SetRGBA(r.Max.X, y, img.RGBAAt(r.Max.X-1, y))
	}
	row := func(y int) []byte { return img.Pix[img.PixOffset(r.Min.X-1, y):][:4*(r.Dx()+2)] }
	copy(row(r.Min.Y-1), row(r.Min.Y))
	copy(row(r.Max.Y), row(r.Max.Y-1))
}
