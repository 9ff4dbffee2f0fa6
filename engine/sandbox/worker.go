package sandbox

import (
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/language"
	"regolith/engine/reference"
	"regolith/engine/wire"
)

// Error is something that went wrong in a script.
type Error = language.Error

// Dialect is what an arena adds to the language.
type Dialect struct {
	// Names lists all that a script can use, and the function that it must define.
	Names *reference.Language
	// Globals holds the arena's constants and functions. They must be immutable.
	Globals starlark.StringDict
	// Play serves one game, given the first message of its session.
	Play func(request []byte) error
}

// Worker runs one script, in the process that was started for it.
type Worker struct {
	// Print, unless nil, takes the lines that the script prints.
	Print func(line string)

	link
	*meter
	source   engine.Source
	thread   starlark.Thread
	watchdog *watchdog
	locator  *locator

	script *language.Script
	rules  rules
	plain  module
	// tracer is nil until a decision is traced.
	tracer *Tracer
	// loading tells that a failure would be an error in loading.
	loading atomic.Bool
	// mutex guards what has not been sent and the last words, which the watchdog may say.
	mutex  sync.Mutex
	unsent []byte
	words  [lastWordsRoom]byte
}

// Serve returns at once, unless this process was started as a worker of the
// arena: then it plays games until the program ends, and never returns.
func Serve(arena engine.Arena, newDialect func(*Worker) Dialect) {
	if len(os.Args) != 3 || os.Args[1] != workerFlag+string(arena) {
		return
	}
	parent, err := strconv.Atoi(os.Args[2])
	if err != nil {
		return
	}
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	w := &Worker{link: newLink(os.Stdin, os.Stdout)}
	greeting := wire.NewReader(w.Receive())
	w.source = engine.Source{Path: greeting.Text(), Text: greeting.Text()}
	w.meter = newMeter(&w.thread)
	w.locator = startLocator(&w.thread)
	w.watchdog = startWatchdog(parent, w.interrupt)
	dialect := newDialect(w)
	w.compile(dialect)
	w.Load(nil)
	w.Flush()
	for {
		if err := dialect.Play(w.Receive()); err != nil {
			w.die(w.script.Describe(err))
		}
	}
}

// Path returns the name of the script's file.
func (w *Worker) Path() string { return w.source.Path }

// Receive waits for the program's next message, which is valid until the next call.
func (w *Worker) Receive() []byte {
	message, err := w.receive()
	if err != nil {
		os.Exit(0) // The program has ended.
	}
	return message
}

// Write adds to the message that the next Flush sends.
func (w *Worker) Write(data ...byte) {
	w.mutex.Lock()
	w.unsent = append(w.unsent, data...)
	w.mutex.Unlock()
}

// Flush sends what has been written, as one message.
func (w *Worker) Flush() {
	w.mutex.Lock()
	if w.send(w.unsent) != nil {
		os.Exit(0) // The program has ended.
	}
	w.unsent = w.unsent[:0]
	w.mutex.Unlock()
}

// FlushIfLong flushes once so much has been written that the worker's last words might not hold more. Call it between the script's calls.
func (w *Worker) FlushIfLong() {
	if len(w.unsent) > engine.MaxLogBytes/2 {
		w.Flush()
	}
}

// Call runs the script's entry function for at most the given steps, and
// MaxCPU. Afterwards Taken tells its steps, whether or not it failed.
func (w *Worker) Call(args starlark.Tuple, steps uint64) (starlark.Value, *Error) {
	return w.call(&w.plain, args, steps)
}

func (w *Worker) call(m *module, args starlark.Tuple, steps uint64) (result starlark.Value, failure *Error) {
	failure = w.run(steps, func() (err error) {
		result, err = starlark.Call(&w.thread, m.entry, args, nil)
		return err
	})
	return result, failure
}

// run does the script's work within the limits.
func (w *Worker) run(steps uint64, work func() error) (failure *Error) {
	w.enter(steps)
	defer func() {
		w.watchdog.leave()
		if problem := recover(); problem != nil {
			failure = &Error{Path: w.source.Path, Message: fmt.Sprint(problem)}
			if strings.Contains(failure.Message, "makeslice") { // More than any machine has, as in list(range(1 << 60)).
				w.dieOf(outOfMemory.kind, &Error{Message: outOfMemory.message})
			}
		}
	}()
	if err := work(); err != nil {
		return w.explain(err)
	}
	return nil
}

// Renew gives the call that is running so many steps, and its time, afresh. It also
// flushes: always if asked to, else often enough that a slow script can be watched.
func (w *Worker) Renew(steps uint64, flush bool) {
	const enough = 16 << 10
	w.watchdog.leave() // Waiting for a paused game is not the script's doing.
	if w.watchdog.hasTicked() || flush || len(w.unsent) >= enough {
		w.Flush()
	}
	w.enter(steps)
}

// TracedLine returns the line that is running, if the Tracer is recording, and otherwise 0.
func (w *Worker) TracedLine() int {
	if w.tracer == nil {
		return 0
	}
	return w.tracer.line()
}

// Blame returns an error about what the entry function did, placed at its definition.
func (w *Worker) Blame(err error) *Error { return w.script.Blame(err) }

// Exempt tells the sandbox that whatever the heap has gained outside the
// script's calls is the game's, and does not count against MaxMemory.
// Before measuring it calls forget, to drop any values kept from those calls.
func (w *Worker) Exempt(forget func()) { w.watchdog.memory.exempt(forget) }

func (w *Worker) enter(steps uint64) { w.watchdog.enter(w.grant(steps)) }

// explain describes an error from the thread, and readies the thread for another call.
func (w *Worker) explain(err error) *Error {
	failure := w.script.Describe(err)
	if w.overran {
		failure.Message = fmt.Sprintf("too many steps: the limit is %d", w.granted())
		failure.Hint = "they went to " + w.whereStepsWent() + "; do less there in one decision, or stop when steps_left() is low"
		w.overran = false
		w.thread.Uncancel()
	} else if w.plain.locked && strings.Contains(failure.Message, "during iteration") {
		failure.Hint += "; and " + language.GlobalHint
	}
	return failure
}
