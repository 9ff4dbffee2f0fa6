package viewer

import (
	"math"
	"slices"
	"sort"
	"time"

	"regolith/engine/timeline"
)

const (
	defaultSpeed = 15
	// theEnd is a turn that no game gets to.
	theEnd = math.MaxInt32
	// While a game's length is unknown, the timeline and the charts begin with room for so many
	// turns, and double it as they fill.
	timelineSpan, chartSpan = 1000, 125
)

var speeds = [...]int{1, 2, 4, 8, defaultSpeed, 30, 60, 120, 250, 500, timeline.Fastest}

// playhead is the clock of one recording, which may not have got as far as the user wants to go.
type playhead struct {
	timeline.Clock
	recording timeline.Recording
	// reached is the furthest turn that has been shown. Nothing after it is given away.
	reached int
	// goal is the turn last sought. It stays ahead of the clock if the game ends before it, so
	// that a reloaded game which lasts longer goes back there.
	goal int
	// held is set in each frame in which the user drags the timeline or a chart. It stops time.
	held bool
	// horizon is reached as it was before the drag, so that no scale changes under the pointer.
	horizon int
	// wantsAll has the game play on to its end, whatever is being shown.
	wantsAll bool
}

// follow moves to another recording, at the same turn.
func (p *playhead) follow(recording timeline.Recording) {
	p.recording = recording
	p.seek(p.wanted())
	p.reached = p.Turn()
}

func (p *playhead) wanted() int { return max(p.goal, p.Turn()) }

func (p *playhead) seek(turn int) {
	p.goal = max(turn, 0)
	p.Seek(min(turn, p.recording.Turns()))
}

// jump pauses at a turn.
func (p *playhead) jump(turn int) {
	p.Playing = false
	p.seek(turn)
}

func (p *playhead) stepOn() {
	p.jump(p.Turn())
	if p.Turn() < p.recording.Turns() {
		p.Step()
	} else if !p.recording.Done() {
		p.goal++
	}
}

func (p *playhead) playOrPause() {
	if p.atEnd() {
		p.seek(0)
	}
	p.Playing = !p.Playing
	p.goal = 0
}

// changeSpeed goes so many places up the list of speeds.
func (p *playhead) changeSpeed(places int) {
	p.Speed = speeds[max(0, min(slices.Index(speeds[:], p.Speed)+places, len(speeds)-1))]
}

// advance lets time pass, and reports whether there is more to come.
func (p *playhead) advance(elapsed time.Duration) bool {
	last := p.recording.Turns()
	if p.goal > p.Turn() {
		p.Seek(min(p.goal, last))
	} else if !p.held {
		p.Advance(elapsed, last)
	}
	p.reached = min(max(p.reached, p.Turn()), last)
	if !p.held {
		p.horizon, p.Playing = p.reached, p.Playing && !p.atEnd()
	}
	p.held = false

	// A second's worth of turns in hand evens out a bot's slow ones.
	want := p.wanted() + 2
	if p.wantsAll {
		want = theEnd
	} else if p.Playing {
		want += p.Speed
	}
	p.recording.Want(want)
	return p.Moving() || p.catchingUp()
}

// catchingUp reports whether the turn that was sought has yet to be played.
func (p *playhead) catchingUp() bool { return p.goal > p.Turn() && !p.recording.Done() }

func (p *playhead) atEnd() bool {
	return p.recording.Done() && p.Turn() >= p.recording.Turns() && p.Fraction() == 1
}

// sawEnd reports whether the game's length may be told.
func (p *playhead) sawEnd() bool { return p.recording.Done() && p.horizon >= p.recording.Turns() }

// span returns the turn at the right end of a scale that begins as long as first.
func (p *playhead) span(first, limit int) int {
	if p.sawEnd() {
		return max(p.horizon, 1)
	}
	span := first
	for span <= p.horizon {
		span *= 2
	}
	return min(span, limit)
}

// figures returns the game's figures as far as they may be told.
func (p *playhead) figures() []timeline.Series {
	figures := slices.Clone(p.recording.Figures())
	for i, series := range figures {
		figures[i].Values = series.Values[:min(len(series.Values), p.reached+1)]
	}
	return figures
}

// eventsTo returns the events up to a turn, and those after it.
func (p *playhead) eventsTo(turn int) (past, coming []timeline.Event) {
	events := p.recording.Events()
	n := sort.Search(len(events), func(i int) bool { return events[i].Turn > turn })
	return events[:n], events[n:]
}
