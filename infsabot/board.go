package infsabot

import (
	"slices"

	"regolith/engine"
)

// cell is the flags of one square. At a byte each, the largest board stays in the processor's cache.
type cell uint8

const (
	hasMaterial cell = 1 << iota
	occupied
	offBoard
	claimed   // by a move or spawn, while those are resolved
	contested // by more than one
)

// board finds what is on a square in one step. A margin as wide as a robot's
// sight surrounds it, so that looking and moving need no test for the edge.
type board struct {
	cells []cell
	// occupants holds the index of the robot on each occupied cell; the rest of it is stale.
	occupants      []int32
	margin, stride int
	// steps holds the change of index for each direction of each team's compass.
	steps [2][4]int32
	// visible lists the offsets in sight, nearest first, and reach their changes of index by team.
	visible []offset
	reach   [2][]int32
	sight   int
}

type offset struct{ east, north int8 }

// clear makes the board empty, at a size and a sight.
func (b *board) clear(size, sight int) {
	margin := max(sight, 1)
	stride := size + 2*margin
	if b.stride != stride || b.sight != sight {
		b.margin = margin
		b.stride = stride
		b.sight = sight
		b.cells = slices.Grow(b.cells[:0], stride*stride)[:stride*stride]
		b.occupants = slices.Grow(b.occupants[:0], len(b.cells))[:len(b.cells)]
		b.measure()
	}
	for i := range stride {
		b.cells[i] = offBoard
	}
	for y := 1; y < stride; y++ {
		row := b.cells[y*stride:][:stride]
		copy(row, b.cells)
		if y >= margin && y < margin+size {
			clear(row[margin:][:size])
		}
	}
}

func (b *board) measure() {
	b.visible = b.visible[:0]
	for steps := range 2*b.sight + 1 {
		for north := steps; north >= -steps; north-- {
			east := steps - max(north, -north)
			if east*east+north*north > b.sight*b.sight {
				continue
			}
			b.visible = append(b.visible, offset{east: int8(east), north: int8(north)})
			if east > 0 {
				b.visible = append(b.visible, offset{east: int8(-east), north: int8(north)})
			}
		}
	}
	for _, team := range Teams {
		steps := &b.steps[team]
		for _, d := range engine.Dirs {
			delta := team.Screen(d).Delta()
			steps[d] = int32(delta.Y*b.stride + delta.X)
		}
		b.reach[team] = b.reach[team][:0]
		for _, o := range b.visible {
			b.reach[team] = append(b.reach[team], int32(o.east)*steps[engine.E]+int32(o.north)*steps[engine.N])
		}
	}
}

func (b *board) index(x, y int16) int32 { return int32((int(y)+b.margin)*b.stride + int(x) + b.margin) }

// firstRobot looks along a line from a cell. It returns the index of the first
// robot within reach, or -1, and how many squares the look went.
func (b *board) firstRobot(from, step int32, reach int) (index, squares int) {
	for squares < reach {
		from += step
		c := b.cells[from]
		if c&offBoard != 0 {
			break
		}
		squares++
		if c&occupied != 0 {
			return int(b.occupants[from]), squares
		}
	}
	return -1, squares
}
