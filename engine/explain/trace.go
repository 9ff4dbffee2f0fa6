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
	after := before.Left
	next, found := t.Over(index, false)
	if after == nil && found && t.Statements[next].Call == before.Call && t.Statements[next].Skipped == 0 {
		after = t.Statements[next].Locals
	}
	var changed Locals
	for _, variable := range after {
		if !slices.Contains(before.Locals, variable) {
			changed = append(changed, variable)
		}
	}
	return changed
}

// LastOutermostLine returns the last line that ran in the function that the game called, or 0.
func (t *Trace) LastOutermostLine() int {
	for index, statement := range slices.Backward(t.Statements) {
		if t.Depth(index) == 0 {
			return statement.Line
		}
	}
	return 0
}

// Beside returns what is worth showing beside the statement of an index: what it works out, changes or returns.
func (t *Trace) Beside(index int) Locals {
	statement := t.Statements[index]
	if t.Answers {
		return statement.Locals
	}
	next, found := t.Over(index, false)
	if result := t.Calls[statement.Call].Result; result != "" && statement.Left == nil &&
		(!found || t.Statements[next].Call != statement.Call) {
		return Locals{{Name: "result", Value: result}}
	}
	return t.Changes(index)
}
