package sandbox

import (
	"reflect"

	"go.starlark.net/starlark"

	"regolith/engine/explain"
	"regolith/engine/language"
)

// What is kept of one decision.
const (
	// Its first statements are kept, and then those of its last steps, up to as many again.
	firstStatements, lastSteps = 10_000, 10_000
	maxLocals                  = 100
	maxValueBytes              = 200
)

// recorder keeps the statements of one decision.
type recorder struct {
	tracer *Tracer
	// steps is how many the decision takes in all.
	steps   int
	trace   explain.Trace
	ran     explain.Costs
	skipped int
}

func (r *recorder) start(line int) {
	w := r.tracer.worker
	r.ran.Add(line, explain.LineCost{Runs: 1})
	kept, call := len(r.trace.Statements), &r.tracer.running[len(r.tracer.running)-1]
	if kept >= 2*firstStatements || kept >= firstStatements && w.Taken() < r.steps-lastSteps {
		call.statement = -1
		r.skipped++
		return
	}
	call.statement = kept
	w.watchdog.leave() // This is not the script's time.
	defer w.watchdog.enter(0)
	r.trace.Statements = append(
		r.trace.Statements,
		explain.Statement{Line: line, Call: r.recordCalls(), Locals: r.locals(), Skipped: r.skipped},
	)
	r.skipped = 0
}

// endRound notes what the last statement of a loop's round has left.
func (r *recorder) endRound() {
	if call := &r.tracer.running[len(r.tracer.running)-1]; call.statement >= 0 {
		r.trace.Statements[call.statement].Left = r.locals()
		call.statement = -1
	}
}

// recordCalls adds the running calls that the trace lacks, and returns the index of the innermost.
func (r *recorder) recordCalls() int {
	running := r.tracer.running
	first := len(running)
	for first > 0 && running[first-1].recorded < 0 {
		first--
	}
	for depth := first; depth < len(running); depth++ {
		call := explain.Call{Function: language.FunctionName(running[depth].function.Name()), Caller: -1, Depth: depth}
		if depth > 0 {
			call.Caller = running[depth-1].recorded
			call.Line = running[depth-1].line
		}
		running[depth].recorded = len(r.trace.Calls)
		r.trace.Calls = append(r.trace.Calls, call)
	}
	return running[len(running)-1].recorded
}

func (r *recorder) returned(call runningCall, result starlark.Value) {
	if call.recorded >= 0 {
		r.trace.Calls[call.recorded].Result = Brief(result, maxValueBytes)
	}
}

// locals returns the variables that the running function has set, and those that it takes from the functions around it.
func (r *recorder) locals() (locals explain.Locals) {
	add := func(name string, value starlark.Value) {
		if value != nil && len(locals) < maxLocals {
			locals = append(locals, explain.Variable{Name: name, Value: Brief(value, maxValueBytes)})
		}
	}
	frame := r.tracer.worker.thread.DebugFrame(0)
	for i := range frame.NumLocals() {
		if local, value := frame.Local(i); !r.tracer.outline.Hides(local) {
			add(local.Name, outOfCell(value))
		}
	}
	function := frame.Callable().(*starlark.Function)
	for i := range function.NumFreeVars() {
		captured, value := function.FreeVar(i)
		add(captured.Name, value)
	}
	return locals
}

// outOfCell returns the value of a local. One that an inner function uses is in
// a cell, a struct of that value alone, which Starlark offers no way to open.
func outOfCell(value starlark.Value) starlark.Value {
	if value == nil || value.Type() != "cell" {
		return value
	}
	return *(*starlark.Value)(reflect.ValueOf(value).UnsafePointer())
}

func (r *recorder) finish() explain.Trace {
	r.trace.Ran = r.ran.Runs()
	return r.trace
}
