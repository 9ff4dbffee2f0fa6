package sound

// A room gives sounds a short, dull echo, which joins many small ones into one texture.
type room struct {
	walls [4]wall
}

// A wall returns what it was given a while ago, with the top taken off.
type wall struct {
	past   [4096]float32
	at     int
	dulled float32
}

// ring adds the echo to some frames.
func (r *room) ring(frames [][2]float32) {
	const (
		feedback, wet, brightness = 0.42, 0.13, 0.25
		// A trace of a constant keeps a dying echo from the tiny numbers that processors are slow at.
		trace = 1e-20
	)
	// These lengths share no factor, so the echoes don't pile up on any one pitch.
	lengths := [len(r.walls)]int{2311, 2819, 3467, 4051}
	for i, frame := range frames {
		for w := range r.walls {
			wall := &r.walls[w]
			wall.dulled += (wall.past[wall.at] - wall.dulled) * brightness
			wall.past[wall.at] = (frame[0]+frame[1])/2 + feedback*wall.dulled + trace
			wall.at++
			if wall.at == lengths[w] {
				wall.at = 0
			}
			frames[i][w&1] += wet * wall.dulled
		}
	}
}
