package sandbox_test

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"testing"
	"time"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/reference"
	"regolith/engine/sandbox"
	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
)

// The test arena calls f(n) with the number that it is sent, which is also the
// setting rules.n, and answers with the result or the error.
const arena engine.Arena = "test"

// A script in the file impatient has only shortGrace beyond what it earns.
const (
	impatient  = "impatient.star"
	shortGrace = 200 * time.Millisecond
)

func TestMain(m *testing.M) {
	sandbox.Serve(arena, func(w *sandbox.Worker) sandbox.Dialect {
		var hoard []byte
		if w.Path() == impatient {
			sandbox.SetTimeGrace(shortGrace)
		}
		globals := starlark.StringDict{
			"pid": starlark.MakeInt(os.Getpid()),
			"sleep": sandbox.NewFunction("sleep milliseconds", func(args starlark.Tuple) (starlark.Value, error) {
				milliseconds, err := sandbox.Int(args[0])
				time.Sleep(time.Duration(milliseconds) * time.Millisecond)
				return starlark.None, err
			}),
			"litter": sandbox.NewFunction("litter", func(starlark.Tuple) (starlark.Value, error) {
				runtime.KeepAlive(make([]byte, sandbox.MaxMemory/16))
				return starlark.None, nil
			}),
			"burn": sandbox.NewFunction("burn milliseconds", func(args starlark.Tuple) (starlark.Value, error) {
				milliseconds, err := sandbox.Int(args[0])
				sandbox.Burn(time.Duration(milliseconds) * time.Millisecond)
				return starlark.None, err
			}),
			"earn": sandbox.NewFunction("earn steps", func(args starlark.Tuple) (starlark.Value, error) {
				steps, err := sandbox.Int(args[0])
				w.Earn(steps)
				return starlark.None, err
			}),
			"next_decision": sandbox.NewFunction("next_decision", func(starlark.Tuple) (starlark.Value, error) {
				w.Renew(100_000, false)
				return starlark.None, nil
			}),
			"announce": sandbox.NewFunction("announce", func(starlark.Tuple) (starlark.Value, error) {
				w.Write([]byte(strconv.Itoa(os.Getpid()))...)
				w.Renew(100_000, true)
				return starlark.None, nil
			}),
		}
		return sandbox.Dialect{Names: namesOf(globals), Globals: globals, Play: func(request []byte) error {
			n, err := strconv.Atoi(string(request))
			for _, entry := range w.Load(map[string]int{"n": n}) {
				w.Write([]byte(entry.Text + "\n")...)
			}
			if n > sandbox.MaxMemory {
				hoard = make([]byte, n) // A game of this size.
				runtime.GC()
				w.Exempt(func() {})
			}
			if w.Path() == impatient {
				sandbox.Burn(shortGrace) // The game's own work.
			}
			result, failure := w.Call(starlark.Tuple{starlark.MakeInt(n)}, 100_000)
			if failure != nil {
				result = starlark.String(failure.Error())
			}
			if text, ok := starlark.AsString(result); ok {
				w.Write([]byte(text)...)
			} else {
				w.Write(fmt.Append(nil, result)...)
			}
			w.Flush()
			runtime.KeepAlive(hoard)
			return err
		}}
	})
	os.Exit(m.Run())
}

func open(t *testing.T, text string) *sandbox.Script {
	t.Helper()
	script, err := sandbox.Open(arena, sandboxtest.Bot(text))
	if err != nil {
		t.Fatal(err)
	}
	return script
}

// begin starts a call of f(n).
func begin(t *testing.T, script *sandbox.Script, n int) *sandbox.Session {
	t.Helper()
	session, err := script.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	session.Send([]byte(strconv.Itoa(n)))
	return session
}

// call returns the answer to f(n), or "fault: " and the fault.
func call(t *testing.T, script *sandbox.Script, n int) string {
	t.Helper()
	session := begin(t, script, n)
	answer, err := session.Receive()
	if err != nil {
		session.Kill()
		return "fault: " + err.Error()
	}
	defer session.Release()
	return string(answer)
}

func namesOf(globals starlark.StringDict) *reference.Language {
	var group reference.Group
	for name := range globals {
		group.Names = append(group.Names, reference.Name{Signature: name})
	}
	schema := settings.Schema{Settings: []settings.Setting{{Name: "n"}}}
	return reference.Script(reference.Language{Entry: "f", Parameter: "n", Groups: []reference.Group{group}}, &schema)
}
