package viewer

import (
	"math"
	"slices"
	"time"

	"regolith/engine/timeline"
	"regolith/render/prefs"
)

var speeds = [...]int{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, timeline.Fastest}

// pacing chooses a playhead's speed, unless the user has.
type pacing struct {
	automatic bool
	pace      timeline.Pace
	// obeyed and obeyedSpeed are what the user's settings last asked for.
	obeyed      prefs.Pace
	obeyedSpeed int
}

// obey takes the pace from the settings, at first and whenever they change.
func (p *pacing) obey(settings *prefs.Settings, clock *timeline.Clock) {
	if settings.Pace == p.obeyed && settings.Speed == p.obeyedSpeed {
		return
	}
	p.obeyed = settings.Pace
	p.obeyedSpeed = settings.Speed
	p.automatic = settings.Pace != prefs.Fixed
	p.pace.Seconds = float64(prefs.Usual.Seconds())
	if p.automatic {
		p.pace.Seconds = float64(settings.Pace.Seconds())
	}
	clock.Speed = settings.Speed
}

// nextSpeed returns the first of the speeds above another, or below it if way is -1.
func nextSpeed(speed, way int) int {
	place, listed := slices.BinarySearch(speeds[:], speed)
	if listed || way < 0 {
		place += way
	}
	return speeds[max(0, min(place, len(speeds)-1))]
}

// playAt advances a clock at a rate that needn't be a whole number, as far as the turn last.
func playAt(clock *timeline.Clock, rate float64, elapsed time.Duration, last int) {
	clock.Speed = max(int(math.Round(rate)), 1)
	if clock.Playing {
		elapsed = time.Duration(float64(elapsed) * rate / float64(clock.Speed))
	}
	clock.Advance(elapsed, last)
}

// reel is the state of playing the highlights. The zero reel is off.
type reel struct {
	// waiting is set until the game has been played to its end.
	waiting bool
	// clips holds the one on show, and those to come.
	clips []timeline.Clip
	// speedBefore is the user's own, to go back to.
	speedBefore int
}

func (r *reel) on() bool { return r.waiting || len(r.clips) > 0 }

// stop leaves the clock where it is, at the speed that it had.
func (r *reel) stop(clock *timeline.Clock) {
	if r.on() {
		clock.Speed = r.speedBefore
	}
	*r = reel{}
}

// cue goes to the first clip once the game is over, and to the next when one has been played. It reports a cut to another turn.
func (r *reel) cue(clock *timeline.Clock, recording timeline.Recording) (cut bool) {
	switch {
	case r.waiting && recording.Done():
		r.clips = timeline.Highlights(recording)
		clock.Playing = true
		cut = true
	case len(r.clips) > 0 && clock.Turn() >= r.clips[0].Last && clock.Fraction() == 1:
		r.clips = r.clips[1:]
	default:
		return false
	}
	r.waiting = false
	if len(r.clips) == 0 {
		clock.Speed = r.speedBefore
		return false
	}
	cut = cut || r.clips[0].First != clock.Turn()
	clock.Seek(r.clips[0].First)
	return cut
}
