package sandbox

import (
	"fmt"

	"go.starlark.net/starlark"

	"regolith/engine/explain"
)

// Canvas takes an arena's marks. Squares are named by two numbers, in whatever way the arena has.
type Canvas interface {
	// Watched reports whether marks are being kept.
	Watched() bool
	Mark(a, b int, colour explain.Colour)
	Line(a, b, toA, toB int, colour explain.Colour)
	Label(text string, colour explain.Colour)
}

// Drawing holds the three methods that draw. They check their arguments whether or not
// anyone looks, so that a decision comes out the same when it is made again.
type Drawing struct{ Mark, Line, Label *Function }

// NewDrawing returns the methods, whose parameters for a square are named a and b. canvas gives where they now draw.
func NewDrawing(a, b string, canvas func() Canvas) Drawing {
	return Drawing{
		Mark: NewFunction(fmt.Sprintf("mark %s %s colour?", a, b), func(args starlark.Tuple) (starlark.Value, error) {
			at, colour, err := readShape(args)
			if err == nil {
				canvas().Mark(at[0], at[1], colour)
			}
			return starlark.None, err
		}),
		Line: NewFunction(
			fmt.Sprintf("line %[1]s %[2]s to_%[1]s to_%[2]s colour?", a, b),
			func(args starlark.Tuple) (starlark.Value, error) {
				at, colour, err := readShape(args)
				if err == nil {
					canvas().Line(at[0], at[1], at[2], at[3], colour)
				}
				return starlark.None, err
			},
		),
		Label: NewFunction("label text colour?", func(args starlark.Tuple) (starlark.Value, error) {
			colour, err := readColour(args[1])
			if err == nil && canvas().Watched() {
				text, isText := starlark.AsString(args[0])
				if !isText {
					text = Brief(args[0], explain.MaxLabel)
				}
				canvas().Label(text, colour)
			}
			return starlark.None, err
		}),
	}
}

// readShape reads whole numbers, and then a colour.
func readShape(args starlark.Tuple) (numbers [4]int, colour explain.Colour, err error) {
	last := len(args) - 1
	for i, arg := range args[:last] {
		numbers[i], err = Int(arg)
		if err != nil {
			return numbers, 0, err
		}
	}
	colour, err = readColour(args[last])
	return numbers, colour, err
}

func readColour(value starlark.Value) (explain.Colour, error) {
	if !Given(value) {
		return explain.DefaultColour, nil
	}
	if name, isText := value.(starlark.String); isText {
		if colour, known := explain.ColourNamed(string(name)); known {
			return colour, nil
		}
	}
	if rgb, isNumber := RGB(value); isNumber {
		return explain.Colour(rgb), nil
	}
	return 0, fmt.Errorf(`the colour must be an int, such as 0xFF8800, or a name, such as "red", not %s`, Show(value))
}
