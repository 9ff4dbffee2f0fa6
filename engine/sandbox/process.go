package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"

	"regolith/engine"
	"regolith/engine/language"
	"regolith/engine/words"
)

// workerFlag marks a worker's command line. It looks like a flag so that a
// program which forgot to call Serve refuses it instead of starting over.
const workerFlag = "--script-worker="

// process is the program's handle on one worker.
type process struct {
	link
	source  engine.Source
	command *exec.Cmd
	stderr  cappedBuffer
	reap    func()
}

func startProcess(arena engine.Arena, source engine.Source) (*process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{source: source, command: exec.Command(program, workerFlag+string(arena), strconv.Itoa(os.Getpid()))}
	// The script, the collector and the watchdog each need a thread, or a long copy could keep the watchdog waiting.
	p.command.Env = append(os.Environ(), "GOMAXPROCS=3", "GOGC=100", "GOMEMLIMIT=off")
	p.command.SysProcAttr = apartFromTerminal()
	p.command.Stderr = &p.stderr
	requests, err := p.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.link = newLink(replies, requests)
	p.reap = sync.OnceFunc(func() {
		_ = p.command.Wait() // ProcessState keeps the status.
		unreaped.Delete(p)
	})
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	unreaped.Store(p, nil)
	return p, nil
}

// unreaped has as its keys the processes that have not been waited for.
var unreaped sync.Map

// EndWorkers ends every worker and waits for it. A program calls it last, so
// that the system counts the workers' processor time as the program's.
func EndWorkers() {
	var ending sync.WaitGroup
	for worker := range unreaped.Range {
		ending.Go(worker.(*process).kill)
	}
	ending.Wait()
}

// kill ends the worker at once. It may be called from any goroutine, and more than once.
func (p *process) kill() {
	_ = p.command.Process.Kill() // It fails only if the worker has already gone.
	p.reap()
}

// Fault is the error of a worker that ended during its work: the script ran
// out of time or memory or did not load, or the worker was killed.
type Fault struct {
	Cause   *Error
	Overrun engine.Overrun
	// Unsent is what the worker had written and not yet sent.
	Unsent []byte
	// Abrupt means that the system stopped the worker, so what it had not sent is lost.
	Abrupt bool
}

func (f *Fault) Error() string { return f.Cause.Error() }

// Entry returns the fault as a bot's log keeps it.
func (f *Fault) Entry() engine.LogEntry {
	entry := f.Cause.Entry()
	entry.Overrun = f.Overrun
	return entry
}

// Unwrap returns the cause.
func (f *Fault) Unwrap() error { return f.Cause }

// causeOfEnd finds out why the worker stopped answering.
func (p *process) causeOfEnd() *Fault {
	p.reap()
	said := p.stderr.data
	if fault, ok := readLastWords(said, p.source); ok {
		return fault
	}
	if bytes.Contains(said, []byte("out of memory")) || bytes.Contains(said, []byte("cannot allocate memory")) {
		return &Fault{Cause: &Error{Path: p.source.Path, Message: outOfMemory.message}, Overrun: outOfMemory.kind, Abrupt: true}
	}
	message := fmt.Sprintf("the script's worker stopped (%v)", p.command.ProcessState)
	if first, _, _ := strings.Cut(strings.TrimSpace(string(said)), "\n"); first != "" {
		message += ": " + words.Shorten(first, language.MaxMessage)
	}
	return &Fault{Cause: &Error{Path: p.source.Path, Message: message}, Overrun: engine.Stopped, Abrupt: true}
}

// cappedBuffer keeps the start of what is written to it.
type cappedBuffer struct{ data []byte }

func (b *cappedBuffer) Write(data []byte) (int, error) {
	const room = 3 * engine.MaxLogBytes // Last words may hold a whole log, of lines and of errors.
	b.data = append(b.data, data[:min(len(data), room-len(b.data))]...)
	return len(data), nil
}
