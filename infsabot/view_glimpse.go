package infsabot

import (
	"math/bits"
	"slices"
)

// Glimpse is a Square that is small enough to stay in the processor's registers. It is for
// a Player that hands whole lists to a compiled bot, and is several times as quick to make.
type Glimpse struct {
	East, North int8
	Material    bool
	// Robot is the appearance of the one that stands there, or -1.
	Robot int32
}

// Glimpse returns a square that is in sight.
func (s Square) Glimpse() Glimpse {
	glimpse := Glimpse{East: int8(s.East), North: int8(s.North), Material: s.Material, Robot: -1}
	if s.Robot {
		glimpse.Robot = int32(s.Appearance)
	}
	return glimpse
}

// Glimpse is Look.
func (v *View) Glimpse(east, north int) (Glimpse, bool) {
	if !v.CanSee(east, north) {
		return Glimpse{Robot: -1}, false
	}
	return v.glimpse(offset{east: int8(east), north: int8(north)}, v.at+east*v.east+north*v.north), true
}

// AppendDeposits appends Deposits to a list.
func (v *View) AppendDeposits(list []Glimpse) []Glimpse {
	return v.appendGlimpses(list, hasMaterial, 0)
}

// AppendRobots appends Robots to a list.
func (v *View) AppendRobots(list []Glimpse) []Glimpse { return v.appendGlimpses(list, occupied, 1) }

func (v *View) appendGlimpses(list []Glimpse, mask cell, first int) []Glimpse {
	visible, reach := v.game.board.visible, v.game.board.reach[v.robot.Team]
	for from := first; from < len(reach); from += 64 {
		found := v.scanWord(reach[from:min(from+64, len(reach))], mask)
		start := len(list)
		list = slices.Grow(list, 64)[:start+bits.OnesCount64(found)]
		for n := start; n < len(list); n++ {
			i := from + bits.TrailingZeros64(found)
			found &= found - 1
			list[n] = v.glimpse(visible[i], v.at+int(reach[i]))
		}
	}
	return list
}

// scanWord is scan, for many steps and a mask of one bit. It takes them four at a time, so that the processor needn't wait for one to start the next.
func (v *View) scanWord(steps []int32, mask cell) uint64 {
	cells, at := v.cells, v.at
	whole := len(steps) &^ 3
	found := v.scan(steps[whole:], mask)
	for i := whole - 4; i >= 0; i -= 4 {
		four := steps[i : i+4 : i+4]
		a, b := uint64(cells[at+int(four[0])]&mask), uint64(cells[at+int(four[1])]&mask)
		c, d := uint64(cells[at+int(four[2])]&mask), uint64(cells[at+int(four[3])]&mask)
		found = found<<4 | (a|b<<1|c<<2|d<<3)>>(bits.TrailingZeros8(uint8(mask))&7)
	}
	return found
}

// glimpse has no branch that depends on the board, since the processor can't foresee those.
func (v *View) glimpse(o offset, at int) Glimpse {
	c := v.cells[at]
	empty := int32(c&occupied)/int32(occupied) - 1 // All its bits are set if the square is.
	robot := int32(v.game.now.Robots[v.game.board.occupants[at]&^empty].Appearance) | empty
	return Glimpse{East: o.east, North: o.north, Material: c&hasMaterial != 0, Robot: robot}
}
