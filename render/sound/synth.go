package sound

import (
	"math"

	"regolith/engine"
)

// SampleRate is the number of frames in a second.
const SampleRate = 48000

// frequency returns the hertz of a note of the C major pentatonic scale. Note 0 is middle C, and an octave has five.
func frequency(pitch int) float64 {
	const middleC = 261.626
	semitones := [...]float64{0, 2, 4, 7, 9}
	octave := math.Floor(float64(pitch) / 5)
	return middleC * math.Exp2(octave+semitones[pitch-5*int(octave)]/12)
}

// A timbre is the colour of a note.
type timbre uint8

const (
	pure  timbre = iota // a sine
	bell                // with overtones that die before it does
	hiss                // noise around the pitch
	thump               // noise below the pitch
)

// A note is one part of a sound. Its times are in seconds.
type note struct {
	timbre    timbre
	at, lasts float64
	// attack is how long it takes to swell, if that is longer than softestAttack.
	attack float64
	// It slides from pitch by bend notes of the scale, early in its life.
	pitch, bend int
	level       float64
}

// softestAttack is the quickest that any note starts. A quicker one would click.
const softestAttack = 0.005

// render returns the samples of some notes, raised by so many steps of the scale.
func render(notes []note, steps int) []float32 {
	var length float64
	for _, n := range notes {
		length = max(length, n.at+n.lasts)
	}
	clip := make([]float32, int(length*SampleRate)+1)
	for _, n := range notes {
		n.pitch += steps
		n.addTo(clip[int(n.at*SampleRate):])
	}
	return clip
}

func (n note) addTo(clip []float32) {
	samples := int(n.lasts * SampleRate)
	attack := max(n.attack, softestAttack) * SampleRate
	hertz, goal := frequency(n.pitch), frequency(n.pitch+n.bend)
	slide := 8 / float64(samples)
	colour := noise{state: uint64(n.pitch)}
	var phase float64
	for i := range samples {
		left := 1 - float64(i)/float64(samples)
		hertz += (goal - hertz) * slide
		phase += 2 * math.Pi * hertz / SampleRate
		var wave float64
		switch n.timbre {
		case pure:
			wave = math.Sin(phase)
		case bell:
			sin, cos := math.Sincos(phase)
			second, third := 2*sin*cos, sin*(3-4*sin*sin)
			wave = 0.8*sin + left*left*(0.25*second+0.1*left*third)
		case hiss:
			_, wave = colour.next(hertz)
		case thump:
			wave, _ = colour.next(hertz)
		}
		clip[i] += float32(n.level * smooth(min(float64(i)/attack, 1)) * left * left * left * wave)
	}
}

// smooth goes from 0 to 1 with no corner at either end.
func smooth(t float64) float64 { return t * t * (3 - 2*t) }

// noise is white noise through a resonant filter.
type noise struct {
	state            uint64
	input, low, band float64
}

// next returns a sample of what lies below a frequency, and of what lies around it. Both are about as loud at any frequency.
func (n *noise) next(hertz float64) (below, around float64) {
	const damping = 0.7
	n.state++
	white := float64(int64(engine.Mix(n.state))) / math.MaxInt64
	rate := 2 * math.Pi * hertz / SampleRate
	// The first stage takes off the top, which is what makes noise tiring.
	n.input += (white - n.input) * min(2*rate, 1)
	n.low += rate * n.band
	n.band += rate * (n.input - n.low - damping*n.band)
	gain := 1.3 / math.Sqrt(rate)
	return gain * n.low, gain * n.band
}
