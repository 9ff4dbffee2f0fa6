package sound

import (
	"image"
	"math"
	"time"

	"regolith/engine"
	"regolith/render/viewport"
)

// Source is a sound at a square of a board.
type Source struct {
	Sound Sound
	At    image.Point
	// Steps raises it by so many notes of the scale.
	Steps int
	// Phase is the share of its turn that passes before it is heard.
	Phase float64
}

// Listener says from where a board is heard, and when.
type Listener struct {
	Camera viewport.Camera
	// Now never goes back.
	Now time.Duration
	// Speed is in turns a second.
	Speed float64
}

// Field turns all that happens on a board into a few cues. Of each sound it plays one source at a time,
// the nearer the likelier, and a little louder for a crowd. The zero value is ready for use.
type Field struct {
	listener Listener
	// halfView is half of the width and the height in view, in squares.
	halfView viewport.Vec
	crowds   [soundCount]crowd
	draws    uint64
}

// A crowd is the sources of one sound.
type crowd struct {
	// chosen is the one to play, of those since Begin, whose weights add up to weight.
	chosen Source
	weight float64
	// The sound rests until this time.
	restsUntil time.Duration
	// weariness grows while the sound repeats, and makes it softer. It is as it was at lastPlayed.
	weariness  float64
	lastPlayed time.Duration
}

// Begin readies the field for the sources of one frame.
func (f *Field) Begin(listener Listener) {
	f.listener = listener
	view := listener.Camera.View
	f.halfView = viewport.Vec{X: float64(view.Dx()) / listener.Camera.Scale / 2, Y: float64(view.Dy()) / listener.Camera.Scale / 2}
}

// Add offers a source.
func (f *Field) Add(source Source) {
	c := &f.crowds[source.Sound]
	if f.listener.Now < c.restsUntil {
		return
	}
	level := f.nearness(source)
	c.weight += level * level
	if f.random()*c.weight <= level*level {
		c.chosen = source
	}
}

// offset returns where a square is in the view, whose edges are at -1 and 1.
func (f *Field) offset(square image.Point) viewport.Vec {
	at, centre := viewport.Middle(square), f.listener.Camera.Centre
	return viewport.Vec{X: (at.X - centre.X) / f.halfView.X, Y: (at.Y - centre.Y) / f.halfView.Y}
}

// nearness is 1 in the middle of the view, about 0.7 at its edge, and falls quickly beyond that.
func (f *Field) nearness(source Source) float64 {
	if source.Sound < Move {
		return 1 // News is for the spectator, wherever it happens.
	}
	offset := f.offset(source.At)
	away := offset.X*offset.X + offset.Y*offset.Y
	return 1 / (1 + 0.3*away + 0.15*away*away)
}

// random returns a number from 0 to 1.
func (f *Field) random() float64 {
	f.draws++
	return float64(engine.Mix(f.draws)>>11) / (1 << 53)
}

// Flush plays what has been added since Begin.
func (f *Field) Flush(out Output) {
	const faintest = 0.04
	for sound := range f.crowds {
		c := &f.crowds[sound]
		if c.weight > faintest*faintest {
			out.Play(f.cue(c))
		}
		c.weight = 0
	}
}

// cue returns the cue for a crowd, and has the crowd rest.
func (f *Field) cue(c *crowd) Cue {
	const (
		// The camera is close with this many squares in view from top to bottom, and far with that many.
		closeView, farView = 20, 75
		// Above this speed single turns can't be told apart, so their sounds thin out and recede.
		hurried = 20
		// A sound recovers most of its level in so many seconds of rest.
		recovery = 3
	)
	written, now := scoreOf(c.chosen.Sound), f.listener.Now
	height := bounded(math.Log(2*f.halfView.Y/closeView)/math.Log(farView/closeView), 0)
	haste := bounded(math.Log2(f.listener.Speed/hurried)/4, 0)
	c.weariness *= math.Exp(-(now - c.lastPlayed).Seconds() / recovery)

	level := min(math.Sqrt(c.weight), 1+0.1*math.Log2(max(c.weight, 1)), 1.3)
	level *= 1 - (1-written.carry)*max(height, 0.8*haste)
	level *= 1 - 0.45*min(c.weariness, 1)

	// Uneven rests keep a stream of one sound from turning into a buzz.
	rest := written.gap * (1 + 0.6*haste) * (0.8 + 0.8*f.random())
	c.restsUntil = now + seconds(rest)
	c.weariness += rest / recovery
	c.lastPlayed = now
	return Cue{
		Sound: c.chosen.Sound, Steps: c.chosen.Steps + int(f.random()*float64(written.spread+1)),
		Pan: bounded(f.offset(c.chosen.At).X, -1), Softness: 1 - min(level, 1),
		Delay: seconds(c.chosen.Phase / max(f.listener.Speed, 1)),
	}
}

func seconds(count float64) time.Duration { return time.Duration(count * float64(time.Second)) }
