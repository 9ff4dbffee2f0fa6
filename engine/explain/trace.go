package explain

import "slices"

// Frame is a function that is running, and the line that it has reached.
type Frame struct {
	Function string
	Line     int
}

// Chain returns the calls that are running at the statement of an index, innermost first.
func (t *Trace) Chain(index int) []Frame {
	var chain []Frame
	line := t.Statements[index].Line
	for at := t.Statements[index].Call; at >= 0; at = t.Calls[at].Caller {
		chain = append(chain, Frame{Function: t.Calls[at].Function, Line: line})
		line = t.Calls[at].Line
	}
	return chain
}

// Depth returns how many callers the statement of an index has.
func (t *Trace) Depth(index int) int { return t.Calls[t.Statements[index].Call].Depth }

// Over returns the index of the nearest statement after that of an index, or before it if
// backward is set, that is in no deeper call. It steps over calls; index±1 steps into them.
func (t *Trace) Over(index int, backward bool) (int, bool) {
	return t.nearest(index, backward, t.Depth(index))
}

// Out is Over, for the nearest statement of a caller.
func (t *Trace) Out(index int, backward bool) (int, bool) {
	return t.nearest(index, backward, t.Depth(index)-1)
}

func (t *Trace) nearest(index int, backward bool, deepest int) (int, bool) {
	step := 1
	if backward {
		step = -1
	}
	for at := index + step; at >= 0 && at < len(t.Statements); at += step {
		if t.Depth(at) <= deepest {
			return at, true
		}
	}
	return index, false
}

// Changes returns the variables that the statement of an index set or changed, with their new
// values. It finds none for the last statement of a call; see Call.Result.
func (t *Trace) Changes(index int) Locals {
	before := t.Statements[index]
	next, found := t.Over(index, false)
	if !found || t.Statements[next].Call != before.Call || t.Statements[next].Skipped > 0 {
		return nil
	}
	var changed Locals
	for _, variable := range t.Statements[next].Locals {
		if !slices.Contains(before.Locals, variable) {
			changed = append(changed, variable)
		}
	}
	return changed
}
