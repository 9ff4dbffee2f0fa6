package sprites

import (
	"image"
	"math"
)

// roundDrawings returns the sprites that are smooth curves rather than pixel art.
func roundDrawings() map[string][]drawing {
	return map[string][]drawing{
		names[Glow]: round(func(r float64) float64 { return math.Pow(max(1-r*r, 0), 3) }),
		names[Ring]: round(func(r float64) float64 { return 1.6 - math.Abs(r-0.91)*20 }),
	}
}

// round draws a white square whose opacity depends on the distance from its
// middle, which is 1 at the middle of an edge.
func round(opacity func(r float64) float64) []drawing {
	const size = 64
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			r := math.Hypot(float64(2*x+1-size), float64(2*y+1-size)) / size
			img.SetRGBA(x, y, White.Alpha(float32(opacity(r))))
		}
	}
	return []drawing{{square: size, variants: []*image.RGBA{img}}}
}
