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
	// unnoticed is a change of colour too faint to be worth its bytes in a moving picture.
	unnoticed = 350
	// openingStride is the turns a frame with which a long game begins.
	openingStride = 1.5

	// Delays are in hundredths of a second.
	firstDelay, lastDelay = 60, 300
	turnDelay             = 20 // a whole turn, when it has several frames
	skipDelay             = 8  // a frame, when each has a turn or more
)

// A schedule spreads so many frames from turn 0 to the last turn.
type schedule struct{ last, frames int }

// newSchedule fits a game into at most so many frames after the first.
func newSchedule(last, room int) schedule {
	if last <= room {
		return schedule{last: last, frames: last * min(room/max(last, 1), mostPerTurn)}
	}
	// An even stride keeps the motion steady, as long as it is a short one.
	if stride := (last + room - 1) / room; stride <= 2 {
		return schedule{last: last, frames: (last + stride - 1) / stride}
	}
	return schedule{last: last, frames: room}
}

// moment returns the turn and the fraction of it that a frame shows, and for how long.
func (s schedule) moment(frame int) (turn int, fraction float64, delay int) {
	switch {
	case frame == s.frames:
		return s.last, 1, lastDelay
	case frame == 0:
		return 0, 1, firstDelay
	case s.frames <= s.last:
		return s.skipTo(frame), 1, skipDelay
	}
	perTurn := s.frames / s.last
	return (frame-1)/perTurn + 1, float64((frame-1)%perTurn+1) / float64(perTurn), turnDelay / max(perTurn, 3)
}

// skipTo returns the turn of a frame when there are more turns than frames. A
// long game starts slowly and gathers speed: its opening, in which there is
// little on the board and much changes, is both cheap and worth seeing.
func (s schedule) skipTo(frame int) int {
	if s.last <= 2*s.frames {
		return frame * s.last / s.frames
	}
	share := float64(frame) / float64(s.frames)
	steady := openingStride * float64(s.frames)
	return int(steady*share + (float64(s.last)-steady)*share*share*share)
}

// add shoots a frame of a schedule into an animation. The last stays on show, so it is exact.
func (s schedule) add(gif *animation, film *film, frame int) {
	turn, fraction, delay := s.moment(frame)
	slack := unnoticed
	if frame == s.frames {
		slack = 0
	}
	gif.add(film.shoot(turn, fraction), delay, slack)
}

// encodeGIF animates a game in as many frames as fit into a limit of bytes.
func encodeGIF(ctx context.Context, game timeline.Recording, last, limit int, progress func(done, total int)) ([]byte, error) {
	film, err := newFilm(game, movingSide)
	if err != nil {
		return nil, err
	}
	colours := census{}
	samples := min(sampleFrames, max(last, 1))
	for sample := range samples + 1 {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		colours.add(film.shoot(last*sample/samples, 1))
	}
	palette := colours.palette()
	// What a frame costs depends on how far apart the frames are, so the guess is refined once.
	// A short game is quicker to encode than to guess at.
	plan := newSchedule(last, maxFrames)
	for guess := 0; guess < 2 && plan.frames > 4*sampleFrames; guess++ {
		plan = newSchedule(last, min(max(limit*19/20/frameBytes(film, palette, plan), 1), maxFrames))
	}
	for {
		gif := newAnimation(film.picture.Rect.Size(), palette)
		for frame := range plan.frames + 1 {
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			plan.add(gif, film, frame)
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
		for _, frame := range [...]int{first, min(first+1, plan.frames)} {
			size = gif.length()
			plan.add(gif, film, frame)
		}
		total += gif.length() - size
	}
	return total / sampleFrames
}
