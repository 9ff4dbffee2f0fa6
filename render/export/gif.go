package export

import (
	"context"
)

const (
	// maxGIFBytes is under the 10 MB that most sites take.
	maxGIFBytes = 9_500_000
	// movingSide is about how many pixels long the longer side of the board is in a GIF.
	movingSide = 600

	maxFrames    = 500
	sampleFrames = 10 // that choose the palette and foretell the size
	// unnoticed is a change of colour too faint to be worth its bytes in a moving picture.
	unnoticed = 350
)

// script returns the moments of an animation that has room for about so many frames after its first.
type script func(room int) []moment

// straight is the script of one clip.
func (f *film) straight(c clip) script {
	return func(room int) []moment {
		moments := newSchedule(c, room).moments()
		f.board.aim(moments, f.stage)
		return moments
	}
}

// encodeGIF animates a script in as many frames as fit into a limit of bytes.
func encodeGIF(ctx context.Context, film *film, script script, limit int, progress func(done, total int)) ([]byte, error) {
	room, moments := maxFrames, script(maxFrames)
	colours := census{}
	samples := min(sampleFrames, len(moments))
	for sample := range samples {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		colours.add(film.shoot(moments[(len(moments)-1)*sample/max(samples-1, 1)]))
	}
	palette := colours.palette()

	// What a frame costs depends on how far apart the frames are, so the guess is refined once.
	// A short clip is quicker to encode than to guess at.
	for guess := 0; guess < 2 && len(moments) > 4*sampleFrames; guess++ {
		room = min(max(len(moments)*(limit*9/10)/guessBytes(film, palette, moments), 1), maxFrames)
		moments = script(room)
	}
	for {
		gif := newAnimation(film.picture.Rect.Size(), palette)
		for frame, m := range moments {
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			slack := unnoticed
			if frame == len(moments)-1 {
				slack = 0 // The last stays on show, so it is exact.
			}
			gif.add(film.shoot(m), m.delay, slack)
			if progress != nil {
				progress(frame+1, len(moments))
			}
		}
		data := gif.finish()
		if len(data) <= limit || room <= 1 {
			return data, nil
		}
		room = max(min(room, len(moments))*(limit*9/10)/len(data), 1)
		moments = script(room)
	}
}

// guessBytes estimates the size of an animation from a few pairs of its frames. A cut of the camera costs as much as a first frame.
func guessBytes(film *film, palette *palette, moments []moment) int {
	var wholeBytes, stepBytes int
	for sample := range sampleFrames {
		i := (len(moments) - 1) * (2*sample + 1) / (2 * sampleFrames)
		next := moments[i+1]
		next.camera = moments[i].camera
		gif := newAnimation(film.picture.Rect.Size(), palette)
		gif.add(film.shoot(moments[i]), 0, unnoticed)
		whole := gif.length()
		gif.add(film.shoot(next), 0, unnoticed)
		wholeBytes += whole
		stepBytes += gif.length() - whole
	}
	total := wholeBytes
	for i := 1; i < len(moments); i++ {
		if moments[i].camera == moments[i-1].camera {
			total += stepBytes
		} else {
			total += wholeBytes
		}
	}
	return total / sampleFrames
}
