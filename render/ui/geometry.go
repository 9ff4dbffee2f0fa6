package ui

// Point is a position in logical pixels.
type Point struct{ X, Y float64 }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{X: p.X - q.X, Y: p.Y - q.Y} }

// Rect is a rectangle in logical pixels. A screen is laid out by cutting pieces off one.
type Rect struct{ X, Y, W, H float64 }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Middle returns the centre of r.
func (r Rect) Middle() Point { return Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect returns what r and s share.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{X: x, Y: y, W: max(0, min(r.Right(), s.Right())-x), H: max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Inset returns r with d taken off every side. A negative d grows it.
func (r Rect) Inset(d float64) Rect { return r.Pad(d, d) }

// Pad returns r with dx taken off the left and right, and dy off the top and bottom.
func (r Rect) Pad(dx, dy float64) Rect {
	dx = min(dx, r.W/2)
	dy = min(dy, r.H/2)
	return Rect{X: r.X + dx, Y: r.Y + dy, W: r.W - 2*dx, H: r.H - 2*dy}
}

// Centred returns a rectangle of the given size in the middle of r, no larger than r.
func (r Rect) Centred(w, h float64) Rect { return r.Pad(max(0, r.W-w)/2, max(0, r.H-h)/2) }

// Fit returns the largest rectangle with the proportions w by h in the middle of r.
func (r Rect) Fit(w, h float64) Rect {
	k := min(r.W/w, r.H/h)
	return r.Centred(w*k, h*k)
}

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	cut := Rect{X: r.X, Y: r.Y, W: r.W, H: clamp(h, 0, r.H)}
	r.Y += cut.H
	r.H -= cut.H
	return cut
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = clamp(h, 0, r.H)
	r.H -= h
	return Rect{X: r.X, Y: r.Bottom(), W: r.W, H: h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	cut := Rect{X: r.X, Y: r.Y, W: clamp(w, 0, r.W), H: r.H}
	r.X += cut.W
	r.W -= cut.W
	return cut
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = clamp(w, 0, r.W)
	r.W -= w
	return Rect{X: r.Right(), Y: r.Y, W: w, H: r.H}
}

// TakeTop is CutTop, leaving a gap of one Unit after the strip.
func (r *Rect) TakeTop(h float64) Rect {
	cut := r.CutTop(h)
	r.CutTop(Unit)
	return cut
}

// TakeBottom is CutBottom, leaving a gap of one Unit before the strip.
func (r *Rect) TakeBottom(h float64) Rect {
	cut := r.CutBottom(h)
	r.CutBottom(Unit)
	return cut
}

// TakeLeft is CutLeft, leaving a gap of one Unit after the strip.
func (r *Rect) TakeLeft(w float64) Rect {
	cut := r.CutLeft(w)
	r.CutLeft(Unit)
	return cut
}

// TakeRight is CutRight, leaving a gap of one Unit before the strip.
func (r *Rect) TakeRight(w float64) Rect {
	cut := r.CutRight(w)
	r.CutRight(Unit)
	return cut
}

// Column returns the i-th of n equal columns of r, with gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := max(0, r.W-gap*float64(n-1)) / float64(n)
	return Rect{X: r.X + float64(i)*(w+gap), Y: r.Y, W: w, H: r.H}
}

// Row returns the i-th of n equal rows of r, with gap between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := max(0, r.H-gap*float64(n-1)) / float64(n)
	return Rect{X: r.X, Y: r.Y + float64(i)*(h+gap), W: r.W, H: h}
}

// clamp holds v between lo and hi; lo wins when they cross.
func clamp[T int | float64](v, lo, hi T) T { return max(lo, min(v, hi)) }
