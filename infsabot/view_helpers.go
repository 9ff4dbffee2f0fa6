package infsabot

import (
	"iter"
	"slices"

	"regolith/engine"
)

// This file has what most bots would otherwise work out for themselves. All of it follows from Look.

// AllColourBits is the mask that compares whole colours.
const AllColourBits Appearance = appearanceMask

// Distance returns how many moves away the square is.
func (s Square) Distance() int { return max(s.East, -s.East) + max(s.North, -s.North) }

// Direction returns the one that leads most directly to the square, N or S for a diagonal. The robot's own square has none.
func (s Square) Direction() (engine.Dir, bool) {
	across, along := max(s.East, -s.East), max(s.North, -s.North)
	switch {
	case across > along && s.East > 0:
		return engine.E, true
	case across > along:
		return engine.W, true
	case s.North > 0:
		return engine.N, true
	}
	return engine.S, along > 0
}

// offsetOf returns one step in a direction.
func offsetOf(d engine.Dir) (east, north int) { return d.Delta().X, -d.Delta().Y }

// FreeDirections returns the bit 1<<dir for each direction in which the robot sees an empty square next to it.
func (v *View) FreeDirections() uint8 {
	if v.sight == 0 {
		return 0
	}
	return v.Obstacles() ^ 0b1111
}

// FirstRobot returns the first robot that is seen in a direction, within reach squares.
func (v *View) FirstRobot(d engine.Dir, reach int) (Square, bool) {
	east, north := offsetOf(d)
	for far := 1; far <= min(reach, v.sight); far++ {
		if v.RobotAt(far*east, far*north) {
			return v.Look(far*east, far*north)
		}
	}
	return Square{}, false
}

// FreeDeposits yields those of Deposits that no other robot stands on.
func (v *View) FreeDeposits() iter.Seq[Square] { return v.squares(hasMaterial, occupied, 0) }

// NearestDeposit returns the first of FreeDeposits.
func (v *View) NearestDeposit() (Square, bool) {
	for deposit := range v.FreeDeposits() {
		return deposit, true
	}
	return Square{}, false
}

// Strangers yields those of Robots whose colour differs from the given one in a bit of mask.
func (v *View) Strangers(colour, mask Appearance) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		if (v.Appearance()^colour)&mask == 0 && !v.game.mixedAround(v.robot) {
			return
		}
		for other := range v.Robots() {
			if (other.Appearance^colour)&mask != 0 && !yield(other) {
				return
			}
		}
	}
}

// Targets yields those of Strangers that are in the robot's row or column, within fire_range. Another robot may be in the way.
func (v *View) Targets(colour, mask Appearance) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for far := 1; far <= min(v.game.rules.FireRange, v.sight); far++ {
			for _, step := range [...]struct{ east, north int }{{north: 1}, {east: 1}, {east: -1}, {north: -1}} {
				east, north := far*step.east, far*step.north
				c := v.cells[v.at+east*v.east+north*v.north]
				if c&occupied == 0 {
					continue
				}
				if other := v.square(east, north, c); (other.Appearance^colour)&mask != 0 && !yield(other) {
					return
				}
			}
		}
	}
}

// StepTowards returns the first step of a shortest way to an offset, over squares that the robot
// sees to be empty. If no way gets there, it is one to the square that is fewest moves
// short of it. There is none if the robot is already as near as it can get.
func (v *View) StepTowards(east, north int) (engine.Dir, bool) {
	const far = 1 << 20 // beyond any board
	const usualWidth = 11
	type reached struct {
		east, north int8
		first       engine.Dir
	}
	goal := Square{East: min(max(east, -far), far), North: min(max(north, -far), far)}
	order := byDirectness(goal)
	width := 2*v.sight + 1
	visited := slices.Grow(make([]bool, 0, usualWidth*usualWidth), width*width)[:width*width]
	queue := make([]reached, 1, usualWidth*usualWidth)
	best, least := reached{}, goal.Distance()
	for i := 0; i < len(queue) && least > 0; i++ {
		for _, d := range order {
			east, north := offsetOf(d)
			east += int(queue[i].east)
			north += int(queue[i].north)
			index := (north+v.sight)*width + east + v.sight
			if v.cellAt(east, north)&(occupied|offBoard) != 0 || visited[index] {
				continue
			}
			visited[index] = true
			next := reached{east: int8(east), north: int8(north), first: queue[i].first}
			if i == 0 {
				next.first = d
			}
			queue = append(queue, next)
			if short := (Square{East: goal.East - east, North: goal.North - north}).Distance(); short < least {
				best = next
				least = short
			}
		}
	}
	return best.first, best != reached{}
}

// byDirectness orders the directions by how directly they lead to a square.
func byDirectness(goal Square) [4]engine.Dir {
	first, _ := goal.Direction()
	second := first.Turned(1)
	if east, north := offsetOf(second); east*goal.East+north*goal.North < 0 {
		second = second.Opposite()
	}
	return [4]engine.Dir{first, second, second.Opposite(), first.Opposite()}
}
