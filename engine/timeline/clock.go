package timeline

import (
	"math"
	"time"
)

// Fastest is the speed that shows turns as soon as they can be had.
const Fastest = math.MaxInt32

// stepSpeed is the speed at which a single step is played out.
const stepSpeed = 6

// Clock is the playhead of a recording: a turn, and how far that turn's motion
// has got. The zero Clock is paused at turn 0.
type Clock struct {
	// Speed is in turns a second.
	Speed   int
	Playing bool

	turn int
	// left is the share of turn's motion that is still to be shown.
	left float64
}

// Turn returns the turn that is being shown.
func (c *Clock) Turn() int { return c.turn }

// Fraction returns how far the motion from the turn before has got, from 0 to 1.
func (c *Clock) Fraction() float64 { return 1 - c.left }

// Begun returns the last turn whose motion has started.
func (c *Clock) Begun() int {
	if c.left >= 1 {
		return c.turn - 1
	}
	return c.turn
}

// Rate returns the turns a second at which motion is played out now.
func (c *Clock) Rate() int {
	if c.Playing {
		return c.Speed
	}
	return stepSpeed
}

// PlayingSpeed returns Speed, or 0 while paused.
func (c *Clock) PlayingSpeed() int {
	if c.Playing {
		return c.Speed
	}
	return 0
}

// Moving reports whether Advance has anything to do.
func (c *Clock) Moving() bool { return c.Playing || c.left > 0 }

// Seek goes straight to the end of a turn.
func (c *Clock) Seek(turn int) {
	c.turn = max(turn, 0)
	c.left = 0
}

// Step pauses and begins the next turn, whose motion Advance then plays out.
func (c *Clock) Step() {
	c.Playing = false
	c.turn++
	c.left = 1
}

// Advance lets time pass. It never goes beyond the turn last, and does not
// make up later for the time that it waited there. A paused clock only
// finishes the motion of its turn.
func (c *Clock) Advance(elapsed time.Duration, last int) {
	if !c.Playing {
		c.left = max(c.left-elapsed.Seconds()*stepSpeed, 0)
		return
	}
	c.left -= elapsed.Seconds() * float64(c.Speed)
	// The margin keeps rounding in the sum of ticks from beginning a turn early.
	const margin = 1e-6
	begun := max(math.Ceil(-c.left-margin), 0)
	if begun > float64(last-c.turn) {
		c.Seek(max(last, c.turn))
		return
	}
	c.turn += int(begun)
	c.left = max(c.left+begun, 0)
}
