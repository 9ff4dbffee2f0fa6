package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"regolith/engine"
)

// module is a worker's script, compiled and loaded.
type module struct {
	program     *starlark.Program
	predeclared starlark.StringDict
	rules       rules
	entryName   string
	entryAt     syntax.Position
	// usage shows how the entry function is defined, for errors about it.
	usage string

	// loading tells that a failure would be an error in loading.
	loading atomic.Bool
	entry   starlark.Value
	// printed is what the top level printed, and readRules whether it depended on the settings.
	printed   engine.Log
	readRules bool
}

// compile readies the script, or ends the worker with the reason that it can't.
func (w *Worker) compile(dialect Dialect) {
	w.predeclared = starlark.StringDict{"rules": &w.rules, "print": starlark.NewBuiltin("print", w.print)}
	// Starlark keeps no line number for its own True, so an endless `while True` would be blamed on an earlier line.
	w.predeclared["True"] = starlark.True
	w.predeclared["sorted"] = starlark.NewBuiltin("sorted", w.sorted)
	for _, d := range engine.Dirs {
		w.predeclared[d.String()] = DirValue(d)
	}
	maps.Copy(w.predeclared, dialect.Globals)
	w.entryName = dialect.Entry
	w.usage = fmt.Sprintf("def %s(%s):", dialect.Entry, dialect.Parameter)

	options := syntax.FileOptions{Set: true, While: true, Recursion: true, TopLevelControl: true, GlobalReassign: true}
	w.loading.Store(true)
	if before, _, found := strings.Cut(w.source.Text, "\x00"); found {
		// Starlark would take it for the end of the file, and drop the rest in silence.
		line := before[strings.LastIndexByte(before, '\n')+1:]
		w.die(&Error{Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(line) + 1,
			Message: "there is a NUL character here", Hint: "save the file as plain text in UTF-8"})
	}
	w.watchdog.enter(0)
	file, program, err := starlark.SourceProgramOptions(&options, w.source.Path, w.source.Text, w.predeclared.Has)
	w.watchdog.leave()
	if err != nil {
		w.die(describe(w.source.Path, err))
	}
	if program.NumLoads() > 0 {
		_, at := program.Load(0)
		w.die(describe(w.source.Path, syntax.Error{Pos: at, Msg: "load is not available"}))
	}
	globals := file.Module.(*resolve.Module).Globals
	found := slices.IndexFunc(globals, func(b *resolve.Binding) bool { return b.First.Name == w.entryName })
	if found < 0 {
		w.die(&Error{Line: 1, Column: 1, Message: "the script does not define " + w.entryName,
			Hint: "a bot for this arena needs `" + w.usage + "`"})
	}
	w.program = program
	w.entryAt = globals[found].First.NamePos
	_, _ = program.Init(cancelledThread(), nil)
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
	changed := !maps.Equal(settings, w.rules.settings)
	w.rules.settings = settings
	if w.entry != nil && (!changed || !w.readRules) {
		return w.printed.Entries
	}
	w.entry = nil
	w.printed = engine.Log{}
	w.rules.read = false
	w.Print = func(line string) {
		w.printed.Add(engine.LogEntry{Text: line})
		if w.printed.Full(engine.Printed) {
			w.Print = nil
		}
	}
	w.watchdog.memory.charge(w.runTopLevel)
	w.Print = nil
	w.readRules = w.rules.read
	return w.printed.Entries
}

func (w *Worker) runTopLevel() {
	w.loading.Store(true)
	defer w.loading.Store(false)
	var globals starlark.StringDict
	failure := w.run(MaxLoadSteps, func() (err error) {
		globals, err = w.program.Init(&w.thread, w.predeclared)
		freeze(globals)
		return err
	})
	if w.rules.read && w.rules.settings == nil {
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
	w.entry = globals[w.entryName]
	if !takesOneArgument(w.entry) {
		w.die(w.Blame(fmt.Errorf("%s must be a function of one argument, as in `%s`", w.entryName, w.usage)))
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

// sorted is Starlark's sorted, and earns the script time.
func (w *Worker) sorted(
	thread *starlark.Thread,
	_ *starlark.Builtin,
	args starlark.Tuple,
	kwargs []starlark.Tuple,
) (starlark.Value, error) {
	result, err := starlark.Universe["sorted"].(*starlark.Builtin).CallInternal(thread, args, kwargs)
	if err == nil {
		w.Sorted(starlark.Len(result))
	}
	return result, err
}
