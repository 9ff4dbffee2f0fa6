package sandbox

import (
	"bytes"
	"os"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/wire"
)

// A worker that ends itself says why on standard error. The program always
// drains that, so the saying never waits on a paused game.
//
// The watchdog gets there without allocating. After a script has asked for
// gigabytes, a goroutine that allocates must first help to collect them, which
// takes minutes.
const (
	lastWordsMark = "\x00last words: "
	lastWordsRoom = 4 << 10
)

// die says the worker's last words and ends it.
func (w *Worker) die(failure *Error) { w.dieOf(0, failure) }

func (w *Worker) dieOf(kind engine.Overrun, failure *Error) {
	w.mutex.Lock() // It is never unlocked: nothing more may be sent.
	words, loading := append(w.words[:0], lastWordsMark...), byte(0)
	if w.loading.Load() {
		loading = 1
	}
	words = wire.AppendInt(wire.AppendInt(append(words, loading, byte(kind)), failure.Line), failure.Column)
	words = wire.AppendBytes(wire.AppendBytes(words, failure.Message), failure.Hint)
	words = wire.AppendChain(words, failure.Chain)
	_, _ = os.Stderr.Write(wire.AppendInt(words, len(w.unsent)))
	_, _ = os.Stderr.Write(w.unsent)
	os.Exit(1)
}

// readLastWords finds what die said among all that a worker wrote on standard error.
func readLastWords(said []byte, source engine.Source) (*Fault, bool) {
	_, words, _ := bytes.Cut(said, []byte(lastWordsMark))
	r := wire.NewReader(words)
	loading := r.Byte() == 1
	kind := engine.Overrun(r.Byte())
	cause := &Error{Path: source.Path, Line: r.Int(), Column: r.Int(), Message: r.Text(), Hint: r.Text(), Chain: r.Chain()}
	if loading {
		cause.Quote(source.Text)
	}
	return &Fault{Cause: cause, Overrun: kind, Unsent: r.Bytes()}, r.Err() == nil
}

// interrupt ends the worker from the watchdog's goroutine, wherever the script is.
func (w *Worker) interrupt(limit overrun) {
	failure := Error{Message: limit.message, Hint: limit.hint}
	failure.Line, failure.Column = w.locator.locate()
	w.dieOf(limit.kind, &failure)
}

// locator finds where a running script is. That allocates if the function's
// table of lines is not yet unpacked, so it has a goroutine that can be given up on.
type locator struct {
	asked chan struct{}
	// place holds the line in its high half, and the column in its low.
	place atomic.Uint64
	done  atomic.Bool
}

func startLocator(thread *starlark.Thread) *locator {
	l := &locator{asked: make(chan struct{})}
	go func() {
		<-l.asked
		// Nothing can stop a built-in, so the stack has to be read while the script
		// runs. At worst that costs the line number of a worker that is ending anyway.
		defer func() {
			_ = recover()
			l.done.Store(true)
		}()
		const innermost = 8
		for depth := min(thread.CallStackDepth(), innermost) - 1; depth >= 0; depth-- {
			if at := thread.CallFrame(depth).Pos; at.Line > 0 {
				l.place.Store(uint64(at.Line)<<32 | uint64(at.Col))
			}
		}
	}()
	return l
}

// locate may be called once. It returns zeros if it finds nothing in time.
func (l *locator) locate() (line, column int) {
	const patience = 30 // milliseconds
	close(l.asked)
	for i := 0; i < patience && !l.done.Load(); i++ {
		time.Sleep(time.Millisecond)
	}
	place := l.place.Load()
	return int(place >> 32), int(uint32(place))
}

// cancelledThread returns a thread on which a call fails before its first
// step. The error needs a line number, so the call unpacks that function's table.
func cancelledThread() *starlark.Thread {
	thread := new(starlark.Thread)
	thread.Cancel("only the line numbers are wanted")
	return thread
}
