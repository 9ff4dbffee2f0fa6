package sandbox

import (
	"fmt"
	"maps"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/language"
	"regolith/engine/sandbox/library"
)

// module is a worker's script, compiled, and loaded for the settings of a game.
type module struct {
	program     *starlark.Program
	predeclared starlark.StringDict
	settings    map[string]int
	// entry is nil until the top level has run to its end.
	entry starlark.Value
	// printed is what the top level printed, and readRules whether it depended on the settings.
	printed   engine.Log
	readRules bool
	// locked tells that the globals are kept from changing as if they were being looped over: see freeze.
	locked bool
	// tape has what the top level was told of its steps.
	tape tape
}

// compile readies the script, or ends the worker with the reason that it can't.
func (w *Worker) compile(dialect Dialect) {
	predeclared := library.New(w.meter)
	predeclared["rules"] = &w.rules
	predeclared["print"] = starlark.NewBuiltin("print", w.print)
	// Starlark keeps no line number for its own True, so an endless `while True` would be blamed on an earlier line.
	predeclared["True"] = starlark.True
	for _, d := range engine.Dirs {
		predeclared[d.String()] = DirValue(d)
	}
	maps.Copy(predeclared, dialect.Globals)

	w.loading.Store(true)
	w.watchdog.enter(0)
	defer w.watchdog.leave()
	script, failure := language.Read(w.source, dialect.Names)
	if failure != nil {
		w.die(failure)
	}
	w.script = script
	w.plain.predeclared = predeclared
	w.plain.program = w.mustCompile(script.Compile(predeclared))
}

func (w *Worker) mustCompile(program *starlark.Program, err error) *starlark.Program {
	if err != nil {
		w.die(w.script.Describe(err))
	}
	_, _ = program.Init(cancelledThread(), nil)
	return program
}

// Load readies the script for a game with these settings, and returns what its
// top level printed. If the top level fails, the worker ends.
//
// Frozen globals can't carry anything from one game to the next, so the top
// level runs again only if it read settings that have changed. With nil
// settings it runs as far as its first look at them.
func (w *Worker) Load(settings map[string]int) []engine.LogEntry {
	w.grant(0) // What the last game earned stays with it.
	w.watchdog.beginGame()
	w.rules.settings = settings
	w.Print = nil
	m := &w.plain
	if m.isLoadedFor(settings) {
		return m.printed.Entries
	}
	m.printed = engine.Log{}
	w.Print = func(line string) {
		m.printed.Add(engine.LogEntry{Text: line})
		if m.printed.Full(engine.Printed) {
			w.Print = nil
		}
	}
	m.entry = nil
	w.tape = tape{recording: true}
	w.watchdog.memory.charge(func() { w.runTopLevel(m, MaxLoadSteps) })
	m.tape = w.tape
	w.tape = tape{}
	w.Print = nil
	return m.printed.Entries
}

func (m *module) isLoadedFor(settings map[string]int) bool {
	return m.entry != nil && (!m.readRules || maps.Equal(settings, m.settings))
}

func (w *Worker) runTopLevel(m *module, steps uint64) {
	w.loading.Store(true)
	defer w.loading.Store(false)
	w.rules.read = false
	var globals starlark.StringDict
	failure := w.run(steps, func() (err error) {
		globals, err = m.program.Init(&w.thread, m.predeclared)
		m.locked = freeze(globals)
		return err
	})
	m.settings = w.rules.settings
	m.readRules = w.rules.read
	if m.readRules && m.settings == nil {
		return
	}
	if failure != nil {
		w.die(failure)
	}
	lines := cancelledThread()
	for _, value := range globals {
		if function, ok := value.(*starlark.Function); ok {
			_, _ = starlark.Call(lines, function, nil, nil)
		}
	}
	m.entry = globals[w.script.Entry()]
	if !takesOneArgument(m.entry) {
		w.die(w.Blame(fmt.Errorf("%s must be a function of one argument, as in `%s`", w.script.Entry(), w.script.Usage())))
	}
}

func takesOneArgument(value starlark.Value) bool {
	function, ok := value.(*starlark.Function)
	if !ok {
		return false
	}
	named := function.NumParams()
	for _, collects := range []bool{function.HasVarargs(), function.HasKwargs()} {
		if collects {
			named--
		}
	}
	for i := 1; i < named; i++ {
		if function.ParamDefault(i) == nil {
			return false
		}
	}
	return named > function.NumKwonlyParams() || function.HasVarargs()
}

// print is Starlark's print, but does no more work than the log has room for.
func (w *Worker) print(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	separator := " "
	if len(kwargs) > 0 {
		var given string
		if err := starlark.UnpackArgs("print", nil, kwargs, "sep", &given); err != nil {
			return nil, err
		}
		separator = given
	}
	if w.Print == nil {
		return starlark.None, nil
	}
	var line []byte
	add := func(text string) { line = append(line, text[:min(len(text), engine.MaxLogLine+1-len(line))]...) }
	for i, arg := range args {
		if i > 0 {
			add(separator)
		}
		if text, ok := arg.(starlark.String); ok {
			add(string(text))
		} else if len(line) <= engine.MaxLogLine {
			add(arg.String())
		}
	}
	w.Print(string(line))
	return starlark.None, nil
}
