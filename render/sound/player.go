package sound

import (
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// Device plays a stream of frames. It does so from when it is opened.
type Device interface {
	// Suspend stops it reading, so that silence costs nothing.
	Suspend() error
	Resume() error
}

// Opener opens the device, and may take its time. An error means that there is none.
type Opener func(frames io.Reader) (Device, error)

// Player is the Output that plays on a device. It opens that in the background when there is first
// something to hear, and falls silent for good if it fails.
type Player struct {
	mixer    Mixer
	requests chan request
	closed   chan struct{}
	closing  sync.Once
	turnedUp atomic.Bool
	failed   atomic.Bool
}

// A request is a change to the mixer, and when it was asked for.
type request struct {
	apply func()
	made  time.Time
}

const (
	// staleAfter is how late a sound may start.
	staleAfter = 400 * time.Millisecond
	// idleCheck is how often a playing device is considered for suspension.
	idleCheck = 250 * time.Millisecond
)

// NewPlayer returns a player whose volume is 0.
func NewPlayer(open Opener) *Player {
	p := &Player{requests: make(chan request, 2*mostVoices), closed: make(chan struct{})}
	go func() {
		p.serve(open)
		p.failed.Store(true)
	}()
	return p
}

// SetVolume takes a loudness from 0 to 1.
func (p *Player) SetVolume(loudness float64) {
	p.mixer.SetVolume(loudness)
	p.turnedUp.Store(loudness > 0)
}

// Failed reports whether the device has turned out to be missing or broken.
func (p *Player) Failed() bool { return p.failed.Load() }

// Audible implements Output.
func (p *Player) Audible() bool { return p.turnedUp.Load() && !p.Failed() }

// Play implements Output.
func (p *Player) Play(cue Cue) { p.ask(func() { p.mixer.Play(cue) }) }

// Sustain implements Output.
func (p *Player) Sustain(place Ambience) { p.ask(func() { p.mixer.Sustain(place) }) }

// Close ends the player. It doesn't wait for a device that is stuck.
func (p *Player) Close() {
	p.SetVolume(0)
	p.closing.Do(func() { close(p.closed) })
}

func (p *Player) ask(apply func()) {
	if !p.Audible() {
		return
	}
	select {
	case p.requests <- request{apply: apply, made: time.Now()}:
	default:
	}
}

// serve returns when the player is closed, or its device fails.
func (p *Player) serve(open Opener) {
	var device Device
	for {
		var first request
		select {
		case <-p.closed:
			return
		case first = <-p.requests:
		}
		var err error
		if device == nil {
			device, err = open(&p.mixer)
		} else {
			err = device.Resume()
		}
		if err != nil {
			return
		}
		p.playUntilIdle(first)
		if device.Suspend() != nil {
			return
		}
	}
}

func (p *Player) playUntilIdle(first request) {
	check := time.NewTicker(idleCheck)
	defer check.Stop()
	first.applyIfFresh()
	for {
		select {
		case <-p.closed:
			return
		case next := <-p.requests:
			next.applyIfFresh()
		case <-check.C:
			if p.mixer.Idle() {
				return
			}
		}
	}
}

func (r request) applyIfFresh() {
	if time.Since(r.made) < staleAfter {
		r.apply()
	}
}
