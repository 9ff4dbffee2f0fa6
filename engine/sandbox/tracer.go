package sandbox

import (
	"maps"
	"math"

	"go.starlark.net/starlark"

	"regolith/engine/explain"
	"regolith/engine/language"
)

// Tracer runs an instrumented copy of a worker's script, which tells each statement as it starts.
// The copy's steps come to within a few percent of the script's, and no closer, so
// limits and counts are the untouched script's: see Rehearse.
type Tracer struct {
	worker  *Worker
	module  module
	outline *language.Outline
	// atLoading is what the top level ran.
	atLoading explain.Costs
	// needsRehearsal tells that the script asks for its steps.
	needsRehearsal bool
	rehearsed      tape

	costs *explain.Costs
	// running holds the calls that have begun and not returned, and counted is the thread's steps so far as they are in costs.
	running []runningCall
	counted uint64
	// recorder is nil unless statements are being kept.
	recorder *recorder
}

type runningCall struct {
	function *starlark.Function
	// depth is that of Starlark's own stack, which also has built-ins and lambdas.
	depth, line int
	// recorded is its index in the trace, and statement that of its running statement. Either may be -1.
	recorded, statement int
}

// Tracer returns the worker's tracer, ready for the settings of the last Load.
func (w *Worker) Tracer() *Tracer {
	if w.tracer == nil {
		w.tracer = newTracer(w)
	}
	t := w.tracer
	if !t.module.isLoadedFor(w.rules.settings) {
		t.atLoading = nil
		t.begin(&t.atLoading, w.plain.tape)
		t.module.entry = nil
		w.watchdog.memory.spare(func() { w.runTopLevel(&t.module, 2*MaxLoadSteps) })
		t.end()
	}
	return t
}

func newTracer(w *Worker) *Tracer {
	t := &Tracer{worker: w, needsRehearsal: language.MayUse(w.source.Text, "steps_left")}
	t.module.predeclared = maps.Clone(w.plain.predeclared)
	t.module.predeclared[language.StartProbe] = lineProbe{reached: t.start}
	t.module.predeclared[language.LoopProbe] = lineProbe{reached: t.loop}
	t.module.predeclared[language.ReturnProbe] = returnProbe{returned: t.leave}
	t.module.predeclared[language.NoneAlias] = starlark.None
	program, outline, err := w.script.Instrument(t.module.predeclared.Has)
	t.module.program = w.mustCompile(program, err)
	t.outline = outline
	return t
}

// Lines lists those on which a statement starts.
func (t *Tracer) Lines() []int { return t.outline.Lines }

// AtLoading returns how often each line ran for the top level, with no steps.
func (t *Tracer) AtLoading() (costs explain.Costs) {
	for line, cost := range t.atLoading {
		costs.Add(line, explain.LineCost{Runs: cost.Runs})
	}
	return costs
}

// NeedsRehearsal reports whether the script's course can depend on its steps, so that Call must follow a Rehearse.
func (t *Tracer) NeedsRehearsal() bool { return t.needsRehearsal }

// Rehearse notes what play's use of the untouched script is told of its steps. The next Call is told the same.
func (t *Tracer) Rehearse(play func()) {
	t.worker.tape = tape{recording: true}
	play()
	t.rehearsed = t.worker.tape
	t.worker.tape = tape{}
}

// Call is Worker.Call for the instrumented script. It adds each line's work to costs.
func (t *Tracer) Call(args starlark.Tuple, steps uint64, costs *explain.Costs) (starlark.Value, *Error) {
	t.begin(costs, t.rehearsed)
	defer t.end()
	return t.worker.call(&t.module, args, steps)
}

func (t *Tracer) begin(costs *explain.Costs, rehearsed tape) {
	t.costs = costs
	t.counted = t.worker.thread.Steps
	t.worker.tape = rehearsed.replay()
}

func (t *Tracer) end() {
	t.count(0)
	clear(t.running)
	t.running = t.running[:0]
	t.rehearsed = tape{}
	t.worker.tape = tape{}
}

// Record keeps the statements from now on, until Stop. steps is how many the untouched script took for this decision.
func (t *Tracer) Record(steps int) { t.recorder = &recorder{tracer: t, steps: steps} }

// Stop returns what Record has kept.
func (t *Tracer) Stop() explain.Trace {
	trace := t.recorder.finish()
	t.recorder = nil
	return trace
}

func (t *Tracer) line() int {
	if t.recorder == nil || len(t.running) == 0 {
		return 0
	}
	return t.running[len(t.running)-1].line
}

// count gives the steps since it was last called to the line that is running, less those of a probe.
func (t *Tracer) count(probeSteps uint64) {
	thread := &t.worker.thread
	thread.Steps -= probeSteps
	if len(t.running) > 0 {
		t.costs.Add(t.running[len(t.running)-1].line, explain.LineCost{Steps: int(thread.Steps - t.counted)})
	}
	t.counted = thread.Steps
}

func (t *Tracer) start(line int) {
	t.reach(line)
	t.costs.Add(line, explain.LineCost{Runs: 1})
	if t.recorder != nil {
		t.recorder.start(line)
	}
}

func (t *Tracer) loop(line int) {
	t.reach(line)
	if t.recorder != nil {
		t.recorder.endRound()
	}
}

func (t *Tracer) reach(line int) {
	thread := &t.worker.thread
	t.count(language.LineProbeSteps - 1)
	thread.Steps-- // The probe's last step is still to come.
	if depth := thread.CallStackDepth(); len(t.running) == 0 || t.running[len(t.running)-1].depth < depth {
		t.running = append(
			t.running,
			runningCall{function: thread.DebugFrame(0).Callable().(*starlark.Function), depth: depth, recorded: -1, statement: -1},
		)
	}
	t.running[len(t.running)-1].line = line
}

func (t *Tracer) leave(result starlark.Value) {
	t.count(language.ReturnProbeSteps)
	last := len(t.running) - 1
	if last < 0 || t.running[last].depth != t.worker.thread.CallStackDepth() {
		return // The function has no statements.
	}
	if t.recorder != nil {
		t.recorder.returned(t.running[last], result)
	}
	t.running = t.running[:last]
}

// probe is what the kinds of probe share. No script gets hold of one.
type probe struct{ Object }

func (probe) String() string { return "probe" }
func (probe) Type() string   { return "probe" }

type lineProbe struct {
	probe
	reached func(line int)
}

func (lineProbe) Len() int { return math.MaxInt32 }

func (p lineProbe) Index(line int) starlark.Value {
	p.reached(line)
	return starlark.None
}

type returnProbe struct {
	probe
	returned func(result starlark.Value)
}

func (p returnProbe) Get(result starlark.Value) (starlark.Value, bool, error) {
	p.returned(result)
	return result, true, nil
}
