package infsabot

import "slices"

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

// appendGlimpses has no branch that depends on the board, since the processor can't foresee those.
func (v *View) appendGlimpses(list []Glimpse, mask cell, first int) []Glimpse {
	visible, reach := v.game.board.visible, v.game.board.reach[v.robot.Team]
	cells, at := v.cells, v.at
	list = slices.Grow(list, len(reach))
	// Each square's index is written in the next free place, and only a match keeps it.
	found, count := list[len(list):][:len(reach)], 0
	for i := first; i < len(reach); i++ {
		found[count].Robot = int32(i)
		count += int(-uint64(cells[at+int(reach[i])]&mask) >> 63)
	}
	for n := range found[:count] {
		i := found[n].Robot
		found[n] = v.glimpse(visible[i], at+int(reach[i]))
	}
	return list[:len(list)+count]
}

func (v *View) glimpse(o offset, at int) Glimpse {
	c := v.cells[at]
	empty := int32(c&occupied)/int32(occupied) - 1 // All its bits are set if the square is.
	robot := int32(v.game.now.Robots[v.game.board.occupants[at]&^empty].Appearance) | empty
	return Glimpse{East: o.east, North: o.north, Material: c&hasMaterial != 0, Robot: robot}
}
