package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"regolith/engine/sandbox"
	"regolith/infsabot"
)

// square is what a robot sees at an offset.
type square struct {
	sandbox.Object
	east, north     int8
	material, robot bool
	appearance      infsabot.Appearance
}

// squares hands out squares from blocks, so that looking seldom allocates.
type squares struct{ block []square }

func (s *squares) of(seen infsabot.Square) *square {
	if len(s.block) == 0 {
		s.block = make([]square, 512)
	}
	next := &s.block[0]
	s.block = s.block[1:]
	*next = square{east: int8(seen.East), north: int8(seen.North), material: seen.Material, robot: seen.Robot, appearance: seen.Appearance}
	return next
}

func (s *square) Type() string { return "square" }

func (s *square) String() string {
	robot := "None"
	if s.robot {
		robot = s.appearance.String()
	}
	return fmt.Sprintf("square(east = %d, north = %d, material = %s, robot = %s)", s.east, s.north, starlark.Bool(s.material), robot)
}

func (s *square) Hash() (uint32, error) { return uint32(s.east)*67 + uint32(s.north), nil }

func (s *square) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	return compare(op, s, other.(*square))
}

func (s *square) AttrNames() []string {
	return []string{"direction", "distance", "east", "material", "north", "robot"}
}

func (s *square) offset() infsabot.Square {
	return infsabot.Square{East: int(s.east), North: int(s.north)}
}

func (s *square) Attr(name string) (starlark.Value, error) {
	switch name {
	case "east":
		return starlark.MakeInt(int(s.east)), nil
	case "north":
		return starlark.MakeInt(int(s.north)), nil
	case "material":
		return starlark.Bool(s.material), nil
	case "distance":
		return starlark.MakeInt(s.offset().Distance()), nil
	case "direction":
		return directionOrNone(s.offset().Direction()), nil
	case "robot":
		if !s.robot {
			return starlark.None, nil
		}
		return starlark.MakeInt(int(s.appearance)), nil
	}
	return nil, nil
}
