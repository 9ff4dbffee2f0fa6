package script

import (
	"fmt"
	"iter"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/infsabot"
)

// squaresPerStep is how many squares the game looks through in the time of a step.
const squaresPerStep = 16

// senses makes the methods of me that look at the board.
//
// A helper's charge depends only on the settings and on its answer. If it followed the
// work that was really done, steps_left() would tell a robot of things out of its sight.
type senses struct {
	worker  *sandbox.Worker
	view    *infsabot.View
	squares squares
	found   []starlark.Value
	// keep adds to found. It is made once, since the body of a loop over an iterator would be allocated for each list.
	keep func(infsabot.Square) bool
}

func newSenses(worker *sandbox.Worker) *senses {
	s := &senses{worker: worker}
	s.keep = func(seen infsabot.Square) bool {
		s.found = append(s.found, s.squares.of(seen))
		return true
	}
	return s
}

func (s *senses) look(args starlark.Tuple) (starlark.Value, error) {
	east, north, err := readOffset(args)
	if err != nil {
		return nil, err
	}
	return s.squareOrNone(s.view.Look(east, north)), nil
}

func readOffset(args starlark.Tuple) (east, north int, err error) {
	east, err = sandbox.Int(args[0])
	if err == nil {
		north, err = sandbox.Int(args[1])
	}
	return east, north, err
}

func (s *senses) squareOrNone(seen infsabot.Square, found bool) starlark.Value {
	if !found {
		return starlark.None
	}
	return s.squares.of(seen)
}

// list returns squares as a list of the script's own.
func (s *senses) list(squares iter.Seq[infsabot.Square]) *starlark.List {
	s.found = s.found[:0]
	squares(s.keep)
	items := make([]starlark.Value, len(s.found))
	copy(items, s.found)
	return starlark.NewList(items)
}

// scanSteps is about what it takes to look through all that is in sight.
func (s *senses) scanSteps() int { return s.view.SquaresInSight() / squaresPerStep }

func (s *senses) deposits(starlark.Tuple) (starlark.Value, error) {
	list := s.list(s.view.Deposits())
	s.worker.Earn(s.scanSteps() + list.Len())
	return list, nil
}

func (s *senses) robots(starlark.Tuple) (starlark.Value, error) {
	list := s.list(s.view.Robots())
	s.worker.Earn(s.scanSteps() + list.Len())
	return list, nil
}

func (s *senses) freeDeposits(starlark.Tuple) (starlark.Value, error) {
	list := s.list(s.view.FreeDeposits())
	return list, s.worker.Charge(2*s.scanSteps() + list.Len())
}

func (s *senses) nearestDeposit(starlark.Tuple) (starlark.Value, error) {
	return s.squareOrNone(s.view.NearestDeposit()), s.worker.Charge(s.scanSteps())
}

func (s *senses) freeDirections(starlark.Tuple) (starlark.Value, error) {
	free, directions := s.view.FreeDirections(), make([]starlark.Value, 0, len(engine.Dirs))
	for _, d := range engine.Dirs {
		if free&(1<<d) != 0 {
			directions = append(directions, sandbox.DirValue(d))
		}
	}
	return starlark.NewList(directions), s.worker.Charge(len(directions))
}

func (s *senses) firstRobot(args starlark.Tuple) (starlark.Value, error) {
	d, err := sandbox.Dir(args[0])
	reach := s.view.Rules().FireRange
	if err == nil && sandbox.Given(args[1]) {
		reach, err = sandbox.Int(args[1])
	}
	if err != nil {
		return nil, err
	}
	return s.squareOrNone(s.view.FirstRobot(d, reach)), s.worker.Charge(1 + min(reach, s.view.Rules().Sight)/4)
}

func (s *senses) strangers(args starlark.Tuple) (starlark.Value, error) {
	colour, mask, err := s.readColours(args)
	if err != nil {
		return nil, err
	}
	list := s.list(s.view.Strangers(colour, mask))
	return list, s.worker.Charge(2*s.scanSteps() + list.Len())
}

func (s *senses) targets(args starlark.Tuple) (starlark.Value, error) {
	colour, mask, err := s.readColours(args)
	if err != nil {
		return nil, err
	}
	list := s.list(s.view.Targets(colour, mask))
	return list, s.worker.Charge(min(s.view.Rules().FireRange, s.view.Rules().Sight) + list.Len())
}

// readColours reads an optional colour and mask.
func (s *senses) readColours(args starlark.Tuple) (colour, mask infsabot.Appearance, err error) {
	colour, err = readAppearance("colour", args[0], s.view.Appearance())
	if err == nil {
		mask, err = readAppearance("mask", args[1], infsabot.AllColourBits)
	}
	return colour, mask, err
}

// readAppearance reads a colour, which is usual if it was left out.
func readAppearance(what string, value starlark.Value, usual infsabot.Appearance) (infsabot.Appearance, error) {
	if value == nil {
		return usual, nil
	}
	rgb, ok := sandbox.RGB(value)
	if !ok {
		return 0, fmt.Errorf("the %s must be an int, such as 0xFF8800, not %s", what, sandbox.Show(value))
	}
	return infsabot.Appearance(rgb), nil
}

func (s *senses) stepTowards(args starlark.Tuple) (starlark.Value, error) {
	east, north, err := readOffset(args)
	if err == nil {
		err = s.worker.Charge(s.view.SquaresInSight() / 2)
	}
	if err != nil {
		return nil, err
	}
	return directionOrNone(s.view.StepTowards(east, north)), nil
}

func directionOrNone(d engine.Dir, found bool) starlark.Value {
	if !found {
		return starlark.None
	}
	return sandbox.DirValue(d)
}
