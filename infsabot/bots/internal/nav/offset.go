// Package nav has what the built-in bots share: offsets, steering and short ways to write actions.
package nav

import (
	"regolith/engine"
	"regolith/infsabot"
)

// Offset is a square as seen from a robot.
type Offset struct{ East, North int }

// OffsetOf returns where a square lies.
func OffsetOf(square infsabot.Square) Offset { return Offset{East: square.East, North: square.North} }

// Step returns the offset of one step in a direction.
func Step(dir engine.Dir) Offset {
	delta := dir.Delta()
	return Offset{East: delta.X, North: -delta.Y}
}

// Plus returns the sum of two offsets.
func (o Offset) Plus(other Offset) Offset {
	return Offset{East: o.East + other.East, North: o.North + other.North}
}

// Minus returns the way from other to o.
func (o Offset) Minus(other Offset) Offset {
	return Offset{East: o.East - other.East, North: o.North - other.North}
}

// Times returns the offset n times over.
func (o Offset) Times(n int) Offset { return Offset{East: n * o.East, North: n * o.North} }

// Steps returns the length of the walk there.
func (o Offset) Steps() int { return Abs(o.East) + Abs(o.North) }

// Within reports whether neither side of the offset is longer than reach.
func (o Offset) Within(reach int) bool { return max(Abs(o.East), Abs(o.North)) <= reach }

// Bearings returns the directions that shorten the offset: along its longer
// side, and along its shorter. They are the same if it is a straight line.
func (o Offset) Bearings() (long, short engine.Dir) {
	across, up := engine.E, engine.N
	if o.East < 0 {
		across = engine.W
	}
	if o.North < 0 {
		up = engine.S
	}
	switch {
	case o.East == 0:
		return up, up
	case o.North == 0:
		return across, across
	case Abs(o.East) > Abs(o.North):
		return across, up
	}
	return up, across
}

// Abs returns the size of a number.
func Abs(n int) int { return max(n, -n) }
