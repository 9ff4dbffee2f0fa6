package viewer

import (
	"math"
	"slices"
	"time"

	"regolith/engine/timeline"
)

const (
	// TheEnd is a turn that no game gets to.
	TheEnd = math.MaxInt32
	// While a game's length is unknown, the timeline and the charts begin with room for so many
	// turns, and double it as they fill.
	timelineSpan, chartSpan = 1000, 125
)

// Playhead is the clock of one recording, which may not have got as far as the user wants to go.
type Playhead struct {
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
	// wantsAll is set in each frame in which WantAll is called.
	wantsAll bool
	// begun is the turns that the last advance began to play.
	begun  Turns
	pacing pacing
	reel   reel
	// cut tells that the last advance jumped to another clip of the highlights.
	cut bool
}

// follow moves to another recording, at the same turn.
func (p *Playhead) follow(recording timeline.Recording) {
	p.recording = recording
	p.Seek(p.wanted())
	p.reached = p.Turn()
}

// begin plays from the start. Nothing is kept secret of a game whose result is known.
func (p *Playhead) begin(known bool) {
	p.Seek(0)
	p.Playing = true
	p.reached = 0
	if known {
		p.reached = p.recording.Turns()
	}
}

// WantAll has the game play on to its end, whatever is being shown, for as long as it is called in each frame.
func (p *Playhead) WantAll() { p.wantsAll = true }

// Reached returns the furthest turn that may be told of.
func (p *Playhead) Reached() int { return p.reached }

func (p *Playhead) wanted() int { return max(p.goal, p.Turn()) }

// Seek goes to a turn, or as near as the game has got and then on as it is played.
func (p *Playhead) Seek(turn int) {
	p.reel.stop(&p.Clock)
	p.goal = max(turn, 0)
	p.Clock.Seek(min(turn, p.recording.Turns()))
}

// Jump pauses at a turn.
func (p *Playhead) Jump(turn int) {
	p.Playing = false
	p.Seek(turn)
}

// leap goes so many turns on or back. Leaps add up, also while the game is still catching up with the last.
func (p *Playhead) leap(turns int) {
	from := p.Turn()
	if p.CatchingUp() && (turns > 0 || p.goal < TheEnd) {
		from = p.goal
	}
	p.Seek(min(from+turns, TheEnd))
}

func (p *Playhead) stepBack() {
	p.Playing = false
	p.leap(-1)
}

func (p *Playhead) stepOn() {
	p.Playing = false
	if p.CatchingUp() || p.Turn() == p.recording.Turns() && !p.recording.Done() {
		p.leap(1)
		return
	}
	p.Seek(p.Turn())
	if p.Turn() < p.recording.Turns() {
		p.Step()
	}
}

func (p *Playhead) playOrPause() {
	if p.AtEnd() {
		p.Seek(0)
	}
	p.Playing = !p.Playing
	p.goal = 0
}

// changeSpeed goes a place up the list of speeds, or down it if way is -1. The speed is then the user's.
func (p *Playhead) changeSpeed(way int) {
	speed := nextSpeed(p.Speed, way)
	p.reel.stop(&p.Clock)
	p.pacing.automatic = false
	p.Speed = speed
}

// switchPace turns the automatic pace on, or off at the nearest speed below.
func (p *Playhead) switchPace() {
	p.reel.stop(&p.Clock)
	p.pacing.automatic = !p.pacing.automatic
	p.Speed = nextSpeed(min(p.Speed, timeline.Fastest-1)+1, -1)
}

// switchHighlights plays the highlights, or goes on as usual from where they have got to.
func (p *Playhead) switchHighlights() {
	if p.reel.on() {
		p.reel.stop(&p.Clock)
		return
	}
	p.Jump(p.Turn())
	p.goal = 0
	p.reel = reel{waiting: true, speedBefore: p.Speed}
}

// play advances the clock at the speed of the highlights, of the automatic pace, or of the user's choice.
func (p *Playhead) play(elapsed time.Duration, last int) {
	switch {
	case len(p.reel.clips) > 0:
		playAt(&p.Clock, p.reel.clips[0].Speed(), elapsed, p.reel.clips[0].Last)
	case p.pacing.automatic:
		past, _ := p.eventsTo(p.Turn())
		playAt(&p.Clock, p.pacing.pace.Speed(p.Turn(), past), elapsed, last)
	default:
		p.Advance(elapsed, last)
	}
}

// advance lets time pass, and reports whether there is more to come.
func (p *Playhead) advance(elapsed time.Duration) bool {
	p.cut = p.reel.cue(&p.Clock, p.recording)
	last := p.recording.Turns()
	p.begun = Turns{First: 1}
	if p.goal > p.Turn() {
		p.Clock.Seek(min(p.goal, last))
	} else if !p.held {
		p.begun.First = p.Begun() + 1
		p.play(elapsed, last)
		p.begun.Last = p.Begun()
	}
	if p.AtEnd() && !p.reel.waiting {
		p.reel.stop(&p.Clock)
	}
	p.reached = min(max(p.reached, p.Turn()), last)
	if !p.held {
		p.horizon, p.Playing = p.reached, p.Playing && !p.AtEnd()
	}
	p.held = false

	// A second's worth of turns in hand evens out a bot's slow ones.
	want := p.wanted() + 2
	if p.wantsAll || p.reel.waiting {
		want = TheEnd
	} else if p.Playing {
		want += p.Speed
	}
	p.wantsAll = false
	p.recording.Want(want)
	return p.Moving() || p.CatchingUp() || p.reel.waiting
}

// CatchingUp reports whether the turn that was sought has yet to be played.
func (p *Playhead) CatchingUp() bool { return p.goal > p.Turn() && !p.recording.Done() }

// AtEnd reports whether the last turn of a finished game has been played out.
func (p *Playhead) AtEnd() bool {
	return p.recording.Done() && p.Turn() >= p.recording.Turns() && p.Fraction() == 1
}

// sawEnd reports whether the game's length may be told.
func (p *Playhead) sawEnd() bool { return p.recording.Done() && p.horizon >= p.recording.Turns() }

// span returns the turn at the right end of a scale that begins as long as first.
func (p *Playhead) span(first, limit int) int {
	if p.sawEnd() {
		return max(p.horizon, 1)
	}
	span := first
	for span <= p.horizon {
		span *= 2
	}
	return min(span, limit)
}

// Figures returns the game's figures as far as they may be told.
func (p *Playhead) Figures() []timeline.Series {
	figures := slices.Clone(p.recording.Figures())
	for i, series := range figures {
		figures[i].Values = series.Values[:min(len(series.Values), p.reached+1)]
	}
	return figures
}

// eventsTo returns the events up to a turn, and those after it.
func (p *Playhead) eventsTo(turn int) (past, coming []timeline.Event) {
	return timeline.EventsTo(p.recording.Events(), turn)
}
