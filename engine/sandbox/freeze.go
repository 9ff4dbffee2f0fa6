package sandbox

import (
	"go.starlark.net/starlark"

	"regolith/engine/sandbox/library"
)

// freeze makes everything that the globals reach immutable, closures and default arguments included.
// It reports whether it had to lock them instead, which gives other errors.
func freeze(globals starlark.StringDict) (locked bool) {
	s := survey{open: map[starlark.Value]bool{}}
	for _, value := range globals {
		s.visit(value)
	}
	if !s.selfReferent {
		globals.Freeze()
		return false
	}
	// Starlark's Freeze never returns from an inner function that calls itself.
	// A container can't change while it is being iterated, which serves as well.
	for value := range s.open {
		if container, ok := value.(starlark.Iterable); ok {
			container.Iterate()
		}
	}
	return true
}

// survey finds the containers and functions that values reach.
type survey struct {
	// open holds each one that has been met, and is true while it is being visited.
	open map[starlark.Value]bool
	// selfReferent tells that some function can reach itself.
	selfReferent bool
}

func (s *survey) visit(value starlark.Value) {
	switch value := value.(type) {
	case starlark.Tuple:
		for _, item := range value {
			s.visit(item)
		}
	case *starlark.Builtin:
		s.visit(value.Receiver())
	case *starlark.List, *starlark.Set, *starlark.Dict, *library.Deque, *starlark.Function:
		open, met := s.open[value]
		if _, isFunction := value.(*starlark.Function); isFunction && open {
			s.selfReferent = true
		}
		if !met {
			s.open[value] = true
			s.visitParts(value)
			s.open[value] = false
		}
	}
}

func (s *survey) visitParts(value starlark.Value) {
	switch value := value.(type) {
	case *starlark.Function:
		for i := range value.NumParams() {
			s.visit(value.ParamDefault(i))
		}
		for i := range value.NumFreeVars() {
			_, captured := value.FreeVar(i)
			s.visit(captured)
		}
	case *starlark.Dict:
		for key, item := range value.Entries() {
			s.visit(key)
			s.visit(item)
		}
	case starlark.Iterable:
		for item := range starlark.Elements(value) {
			s.visit(item)
		}
	}
}
