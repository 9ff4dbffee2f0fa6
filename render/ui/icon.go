package ui

import (
	"hash/crc32"
	"image"
	"math"
	"strconv"
	"strings"
)

// IconSize is the usual size of an icon.
const IconSize = 18.0

// Icon paints an icon as large as fits in the middle of r.
func (c *Context) Icon(r Rect, icon Icon, colour Colour) {
	size := min(c.px(min(r.W, r.H)), atlasSize/4)
	key := stampKey{kind: iconStamp, size: uint16(size), code: int32(crc32.ChecksumIEEE([]byte(icon)))}
	s, ok := c.atlas.stamps[key]
	if !ok {
		figures, k := icon.figures(), float64(size)/24
		s = c.atlas.stamp(key, image.Rect(0, 0, size, size), func(x, y int) float64 {
			gap := math.Inf(1)
			for _, f := range figures {
				gap = min(gap, f.gap(Point{X: (float64(x) + 0.5) / k, Y: (float64(y) + 0.5) / k}))
			}
			return 0.5 - gap*k
		})
	}
	c.batch(c.atlas.picture, Hard)
	c.place(s, image.Pt(c.px(r.Middle().X)-size/2, c.px(r.Middle().Y)-size/2), colour)
}

// figure is a chain of points traced by a round pen.
type figure struct {
	points []Point
	pen    float64 // The radius.
	filled bool
}

func (icon Icon) figures() []figure {
	var figures []figure
	for part := range strings.SplitSeq(string(icon), ";") {
		words := strings.Fields(part)
		if len(words) < 4 {
			continue
		}
		var v []float64
		for _, word := range words[1:] {
			number, _ := strconv.ParseFloat(word, 64)
			v = append(v, number)
		}
		f := figure{pen: 1}
		switch words[0] {
		case "D":
			f.points = []Point{{X: v[0], Y: v[1]}, {X: v[0], Y: v[1]}}
			f.pen = v[2]
		case "O", "A":
			const pieces = 24
			v = append(v, 0, 360)
			for i := range pieces + 1 {
				sin, cos := math.Sincos((v[3] + (v[4]-v[3])*float64(i)/pieces) * math.Pi / 180)
				f.points = append(f.points, Point{X: v[0] + v[2]*cos, Y: v[1] + v[2]*sin})
			}
		default:
			f.filled = words[0] == "F"
			if f.filled {
				v = append(v, v[0], v[1])
			}
			for i := 1; i < len(v); i += 2 {
				f.points = append(f.points, Point{X: v[i-1], Y: v[i]})
			}
		}
		figures = append(figures, f)
	}
	return figures
}

// gap returns how far p is from the figure's ink, or less than 0 inside it.
func (f figure) gap(p Point) float64 {
	least, inside := math.Inf(1), false
	for i, b := range f.points[1:] {
		a := f.points[i]
		ab, ap := b.Sub(a), p.Sub(a)
		t := clamp((ap.X*ab.X+ap.Y*ab.Y)/max(ab.X*ab.X+ab.Y*ab.Y, 1e-9), 0, 1)
		least = min(least, distance(ap, Point{X: ab.X * t, Y: ab.Y * t}))
		if f.filled && (a.Y > p.Y) != (b.Y > p.Y) && ap.X < ab.X*ap.Y/ab.Y {
			inside = !inside
		}
	}
	if inside {
		least = -least
	}
	return least - f.pen
}
