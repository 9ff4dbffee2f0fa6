package bots

import (
	"regolith/engine"
	"regolith/infsabot"
)

// offset is a square as seen from a robot.
type offset struct{ east, north int }

func offsetOf(square infsabot.Square) offset { return offset{east: square.East, north: square.North} }

// step returns the offset of one step in a direction.
func step(dir engine.Dir) offset {
	delta := dir.Delta()
	return offset{east: delta.X, north: -delta.Y}
}

func (o offset) plus(other offset) offset {
	return offset{east: o.east + other.east, north: o.north + other.north}
}

func (o offset) minus(other offset) offset {
	return offset{east: o.east - other.east, north: o.north - other.north}
}

// steps returns the length of the walk there.
func (o offset) steps() int { return abs(o.east) + abs(o.north) }

// within reports whether neither side of the offset is longer than reach.
func (o offset) within(reach int) bool { return max(abs(o.east), abs(o.north)) <= reach }

// bearings returns the directions that shorten the offset: along its longer
// side, and along its shorter. They are the same if it is a straight line.
func (o offset) bearings() (long, short engine.Dir) {
	across, up := engine.E, engine.N
	if o.east < 0 {
		across = engine.W
	}
	if o.north < 0 {
		up = engine.S
	}
	switch {
	case o.east == 0:
		return up, up
	case o.north == 0:
		return across, across
	case abs(o.east) > abs(o.north):
		return across, up
	}
	return up, across
}

func abs(n int) int { return max(n, -n) }
