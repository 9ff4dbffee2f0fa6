package sandbox

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/words"
)

// Object is embedded by an arena's values: they are true, and have nothing to freeze.
type Object struct{}

// Freeze does nothing.
func (Object) Freeze() {}

// Truth returns True.
func (Object) Truth() starlark.Bool { return true }

// Hash refuses.
func (Object) Hash() (uint32, error) {
	return 0, errors.New("unhashable: this value can't be a key; use its fields")
}

// Function is one of an arena's functions or methods. Calling it allocates nothing.
type Function struct {
	Object
	name       string
	parameters []string
	required   int
	body       func(args starlark.Tuple) (starlark.Value, error)
	bound      starlark.Tuple
}

// NewFunction returns a function whose signature is a name and parameters, as
// in "spawn d amount appearance?". The body gets one argument for each
// parameter, nil for an optional one that was left out, and must not keep the tuple.
func NewFunction(signature string, body func(args starlark.Tuple) (starlark.Value, error)) *Function {
	words := strings.Fields(strings.ReplaceAll(signature, "?", ""))
	count := len(words) - 1
	return &Function{
		name: words[0], parameters: words[1:], required: count - strings.Count(signature, "?"),
		body: body, bound: make(starlark.Tuple, count),
	}
}

// Name returns the function's name.
func (f *Function) Name() string { return f.name }

// String returns the function as print shows it.
func (f *Function) String() string { return "<built-in function " + f.name + ">" }

// Type returns the same as for Starlark's own functions.
func (f *Function) Type() string { return "builtin_function_or_method" }

// Hash lets the function be a key.
func (f *Function) Hash() (uint32, error) { return starlark.String(f.name).Hash() }

// CallInternal is how Starlark calls the function.
func (f *Function) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (result starlark.Value, err error) {
	if len(args) != len(f.parameters) || len(kwargs) > 0 {
		args, err = f.bind(args, kwargs)
		defer clear(f.bound)
	}
	if err == nil {
		result, err = f.body(args)
	}
	if err != nil {
		return nil, fmt.Errorf("%s(%s): %w", f.name, strings.Join(f.parameters, ", "), err)
	}
	return result, nil
}

// bind puts arguments in the order of the parameters.
func (f *Function) bind(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Tuple, error) {
	if len(args) > len(f.parameters) {
		return nil, fmt.Errorf("too many arguments: got %d", len(args))
	}
	copy(f.bound, args)
	for _, pair := range kwargs {
		name := string(pair[0].(starlark.String))
		at := slices.Index(f.parameters, name)
		if at < 0 {
			return nil, fmt.Errorf("there is no parameter %s", name)
		}
		if f.bound[at] != nil {
			return nil, fmt.Errorf("%s is given twice", name)
		}
		f.bound[at] = pair[1]
	}
	for at, name := range f.parameters[:f.required] {
		if f.bound[at] == nil {
			return nil, fmt.Errorf("%s is missing", name)
		}
	}
	return f.bound, nil
}

// NewRandom returns the method random(n), which draws from intN.
func NewRandom(intN func(n int) int) *Function {
	return NewFunction("random n", func(args starlark.Tuple) (starlark.Value, error) {
		n, err := Int(args[0])
		if err != nil {
			return nil, err
		}
		if n < 1 || n == math.MaxInt {
			return nil, fmt.Errorf("n must be from 1 to %d, not %s", math.MaxInt-1, Show(args[0]))
		}
		return starlark.MakeInt(intN(n)), nil
	})
}

// DirValue returns a direction as scripts see it.
func DirValue(d engine.Dir) starlark.Value {
	return [...]starlark.Value{starlark.String("N"), starlark.String("E"), starlark.String("S"), starlark.String("W")}[d]
}

// Dir reads a direction.
func Dir(value starlark.Value) (engine.Dir, error) {
	name, _ := value.(starlark.String)
	if d, ok := engine.ParseDir(string(name)); ok {
		return d, nil
	}
	return 0, fmt.Errorf("the direction must be N, E, S or W, not %s", Show(value))
}

// Int reads a whole number. One that is too large for an int becomes the nearest that is not.
func Int(value starlark.Value) (int, error) {
	number, ok := value.(starlark.Int)
	if !ok {
		return 0, fmt.Errorf("for %s: got %s, want int", Show(value), value.Type())
	}
	if n, ok := number.Int64(); ok {
		return int(n), nil
	}
	return number.Sign() * math.MaxInt, nil
}

// Given reports whether an optional argument is there, and is not None.
func Given(value starlark.Value) bool { return value != nil && value != starlark.None }

// RGB reads a whole number as a colour, modulo 2²⁴.
func RGB(value starlark.Value) (uint32, bool) {
	const mask = 0xFFFFFF
	number, ok := value.(starlark.Int)
	if !ok {
		return 0, false
	}
	rgb, _ := number.And(starlark.MakeInt(mask)).Int64()
	return uint32(rgb), true
}

// Show words a value for an error: briefly, and in a time that does not depend on its size.
func Show(value starlark.Value) string {
	const room = 40
	switch value := value.(type) {
	case starlark.String:
		return starlark.String(words.Shorten(string(value), room)).String()
	case starlark.Int:
		if _, small := value.Int64(); !small {
			return "a huge int"
		}
		return value.String()
	case starlark.NoneType, starlark.Bool, starlark.Float, starlark.Callable:
		return value.String()
	}
	return "a " + value.Type()
}
