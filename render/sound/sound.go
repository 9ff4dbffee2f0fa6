// Package sound synthesises and mixes all that the game plays. It knows no arena and no device.
//
// A screen gives a [Cue] to an [Output]. What happens on a board first passes through a [Field], which
// places it by the camera and thins a crowd to a texture. Every pitch is in one pentatonic scale,
// so that no two sounds clash.
package sound

import "time"

// Sound names something to hear.
type Sound uint8

// The sounds of the interface, of a match, and of the rover.
const (
	Press   Sound = iota // a button
	Event                // a moment on the timeline
	Goal                 // a goal ticks off
	Star                 // a star is earned
	Success              // a game or a mission ends well
	Failure              // or badly
	Finish               // or neither

	Move
	Bump // a move or spawn that was cancelled; the rover against a rock
	Dig
	BareDig
	Spawn
	Message
	Shot
	Hit
	Blast
	Starve
	Quit
	Mistake // a decision that ended in an error; a rover's action that failed

	Roll
	RoughRoll
	Sample
	Process
	Transmit
	Charge

	soundCount
)

// Ambience is the quiet sound of a place.
type Ambience uint8

// The ambiences.
const (
	Hum  Ambience = iota // the Infsabot arena
	Wind                 // Mars

	ambienceCount
)

// Cue is one playing of a sound. With only its Sound set, it plays at once, in the middle, as it was written.
type Cue struct {
	Sound Sound
	// Steps raises it by so many notes of the scale, up to MostSteps.
	Steps int
	// Pan is from -1 for the left to 1 for the right.
	Pan float64
	// Softness is from 0 for its full level to 1 for silence.
	Softness float64
	Delay    time.Duration
}

// MostSteps is the most that a cue is raised.
const MostSteps = 7

// Output is where sounds go. No method waits for the device.
type Output interface {
	// Audible reports whether anything would be heard, so that a caller can spare itself the work.
	Audible() bool
	Play(Cue)
	// Sustain keeps an ambience going. It fades soon after the calls stop.
	Sustain(Ambience)
}

// Silence is the Output that plays nothing.
type Silence struct{}

// Audible implements Output.
func (Silence) Audible() bool { return false }

// Play implements Output.
func (Silence) Play(Cue) {}

// Sustain implements Output.
func (Silence) Sustain(Ambience) {}

// Stars plays the fanfare for so many stars: each a note higher than the last, after a first delay and a gap apart.
func Stars(out Output, stars int, first, gap time.Duration) {
	for star := range stars {
		out.Play(Cue{Sound: Star, Steps: star, Delay: first + time.Duration(star)*gap})
	}
}
