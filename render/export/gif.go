package export

import (
	"context"

	"regolith/engine/timeline"
)

const (
	// maxGIFBytes is under the 10 MB that most sites take.
	maxGIFBytes = 9_500_000
	// movingSide is about how many pixels long the longer side of the board is in a GIF.
	movingSide = 600

	maxFrames    = 500
	mostPerTurn  = 4 // frames, when a game is short enough to show its motion
	sampleFrames = 8 // that choose the palette and foretell the size

	// Delays are in hundredths of a second.
	firstDelay, lastDelay = 60, 300
	turnDelay             = 20 // a whole turn, when it has several frames
	skipDelay             = 8  // a frame, when each has a turn or more
)

// A schedule spreads so many frames evenly from turn 0 to the last turn.
type schedule struct{ last, frames int }

// newSchedule fits a game into at most so many frames after the first.
func newSchedule(last, room int) schedule {
	if last <= room {
		return schedule{last, last * min(room/max(last, 1), mostPerTurn)}
	}
	// An even stride keeps the motion steady.
	stride := (last + room - 1) / room
	return schedule{last, (last + stride - 1) / stride}
}

// moment returns the turn and the fraction of it that a frame shows, and for how long.
func (s schedule) moment(frame int) (turn int, fraction float64, delay int) {
	switch {
	case frame == s.frames:
		return s.last, 1, lastDelay
	case frame == 0:
		return 0, 1, firstDelay
	case s.frames <= s.last:
		return frame * s.last / s.frames, 1, skipDelay
	}
	perTurn := s.frames / s.last
	return (frame-1)/perTurn + 1, float64((frame-1)%perTurn+1) / float64(perTurn), turnDelay / max(perTurn, 3)
}

// encodeGIF animates a game in as many frames as fit into a limit of bytes.
func encodeGIF(ctx context.Context, game timeline.Recording, last, limit int, progress func(done, total int)) ([]byte, error) {
	film, err := newFilm(game, movingSide)
	if err != nil {
		return nil, err
	}
	colours := census{}
	for sample := range sampleFrames + 1 {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		colours.add(film.shoot(last*sample/sampleFrames, 1))
	}
	palette := colours.palette()
	plan := newSchedule(last, maxFrames)
	plan = newSchedule(last, min(max(limit*9/10/frameBytes(film, palette, plan), 1), maxFrames))
	for {
		gif := newAnimation(film.picture.Rect.Size(), palette)
		for frame := range plan.frames + 1 {
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			turn, fraction, delay := plan.moment(frame)
			gif.add(film.shoot(turn, fraction), delay)
			if progress != nil {
				progress(frame+1, plan.frames+1)
			}
		}
		data := gif.finish()
		if len(data) <= limit || plan.frames <= 1 {
			return data, nil
		}
		plan = newSchedule(last, max(plan.frames*(limit*9/10)/len(data), 1))
	}
}

// frameBytes estimates what a frame adds to the file, from a few pairs of them.
func frameBytes(film *film, palette *palette, plan schedule) int {
	gif, total := newAnimation(film.picture.Rect.Size(), palette), 0
	for sample := range sampleFrames {
		first := plan.frames * (2*sample + 1) / (2 * sampleFrames)
		size := 0
		for _, frame := range [...]int{first, min(first+2, plan.frames)} {
			size = len(gif.data)
			turn, fraction, delay := plan.moment(frame)
			gif.add(film.shoot(turn, fraction), delay)
		}
		total += len(gif.data) - size
	}
	return total / sampleFrames
}
