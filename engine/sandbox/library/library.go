// Package library has the built-ins that scripts get besides Starlark's own,
// with Python's meaning. Each is charged steps for its work before it does it,
// which bounds its time and memory, and gives the same result on every processor.
package library

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"
)

type library struct {
	Meter
	dequeMethods map[string]*starlark.Builtin
}

// call is the arguments of one call of a built-in.
type call struct {
	name   string
	args   starlark.Tuple
	kwargs []starlark.Tuple
	// receiver is that of a method.
	receiver starlark.Value
}

// unpack is starlark.UnpackArgs.
func (c call) unpack(pairs ...any) error {
	if err := starlark.UnpackArgs(c.name, c.args, c.kwargs, pairs...); err != nil {
		return namedError{err}
	}
	return nil
}

// namedError already starts with its function's name.
type namedError struct{ error }

type function func(call) (starlark.Value, error)

// builtin makes a Starlark value of a function, whose errors then start with its name.
func builtin(name string, body function) *starlark.Builtin {
	return starlark.NewBuiltin(
		name,
		func(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			result, err := body(call{name: name, args: args, kwargs: kwargs, receiver: b.Receiver()})
			if _, named := errors.AsType[namedError](err); err != nil && !named {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			return result, err
		},
	)
}

func builtins(functions map[string]function) starlark.StringDict {
	values := starlark.StringDict{}
	for name, body := range functions {
		values[name] = builtin(name, body)
	}
	return values
}

// New returns the built-ins, for a script that runs on one thread.
func New(meter Meter) starlark.StringDict {
	l := &library{Meter: meter, dequeMethods: unboundDequeMethods()}
	globals := builtins(map[string]function{
		"sum": l.sum, "round": l.round, "divmod": l.divmod, "pow": l.pow, "format": l.format,
		"deque": l.newDeque, "steps_left": l.stepsLeft,
	})
	for name, members := range map[string]starlark.StringDict{
		"math":  l.math(),
		"json":  builtins(map[string]function{"dumps": l.dumps, "loads": l.loads}),
		"heapq": builtins(map[string]function{"heappush": l.heappush, "heappop": l.heappop, "heapify": l.heapify}),
	} {
		globals[name] = &starlarkstruct.Module{Name: name, Members: members}
	}
	globals["min"] = extreme("min", syntax.LT)
	globals["max"] = extreme("max", syntax.GT)
	globals["enumerate"] = starlark.NewBuiltin("enumerate", enumerate)
	globals["sorted"] = starlark.NewBuiltin("sorted", l.sorted)
	return globals
}

func (l *library) stepsLeft(c call) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	return starlark.MakeInt(l.Left()), nil
}

// The rest of this file widens functions of Starlark's own, which take no steps.

func original(name string) *starlark.Builtin { return starlark.Universe[name].(*starlark.Builtin) }

// takeKeyword returns the value of a keyword argument, or nil, and the other arguments.
func takeKeyword(kwargs []starlark.Tuple, name starlark.String) (starlark.Value, []starlark.Tuple) {
	for i, pair := range kwargs {
		if pair[0] == name {
			return pair[1], slices.Concat(kwargs[:i], kwargs[i+1:])
		}
	}
	return nil, kwargs
}

// withoutNoneKey drops key = None, which in Python is as if there were no key.
func withoutNoneKey(kwargs []starlark.Tuple) []starlark.Tuple {
	if len(kwargs) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(kwargs), func(pair starlark.Tuple) bool {
		return pair[0] == starlark.String("key") && pair[1] == starlark.None
	})
}

// extreme returns min or max, with Python's default.
func extreme(name string, beats syntax.Token) *starlark.Builtin {
	plain := original(name)
	return starlark.NewBuiltin(
		name,
		func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			if len(args) == 2 && len(kwargs) == 0 { // The commonest use needs no iterator.
				if second, err := starlark.Compare(beats, args[1], args[0]); err == nil && second {
					return args[1], nil
				} else if err == nil {
					return args[0], nil
				}
			}
			fallback, kwargs := takeKeyword(kwargs, "default")
			if fallback != nil && len(args) != 1 {
				return nil, fmt.Errorf("%s: default goes only with a single list", name)
			}
			if fallback != nil && isEmpty(args[0]) {
				return fallback, nil
			}
			return plain.CallInternal(thread, args, withoutNoneKey(kwargs))
		},
	)
}

func isEmpty(value starlark.Value) bool {
	iterator := starlark.Iterate(value)
	if iterator == nil {
		return false
	}
	defer iterator.Done()
	var first starlark.Value
	return !iterator.Next(&first)
}

func enumerate(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(kwargs) > 0 {
		var items, start starlark.Value = nil, starlark.MakeInt(0)
		if err := starlark.UnpackArgs("enumerate", args, kwargs, "iterable", &items, "start?", &start); err != nil {
			return nil, err
		}
		args = starlark.Tuple{items, start}
	}
	return original("enumerate").CallInternal(thread, args, nil)
}

func (l *library) sorted(
	thread *starlark.Thread,
	_ *starlark.Builtin,
	args starlark.Tuple,
	kwargs []starlark.Tuple,
) (starlark.Value, error) {
	result, err := original("sorted").CallInternal(thread, args, withoutNoneKey(kwargs))
	if err == nil {
		l.Sorted(starlark.Len(result))
	}
	return result, err
}
