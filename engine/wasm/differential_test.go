package wasm

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"

	"regolith/engine"
	"regolith/engine/wasm/rewrite"
)

// ending is how a run ended, and what memory then held.
type ending struct {
	trap   string
	memory []byte
}

// runOriginal runs a module as it was written, with no limits.
func runOriginal(binary []byte) (ending, error) {
	ctx := context.Background()
	runtime := wazero.NewRuntimeWithConfig(
		ctx,
		wazero.NewRuntimeConfigInterpreter().WithMemoryLimitPages(rewrite.MaxMemory/rewrite.PageBytes),
	)
	defer runtime.Close(ctx)
	module, err := runtime.InstantiateWithConfig(ctx, binary, wazero.NewModuleConfig().WithStartFunctions())
	if err != nil {
		return ending{}, err
	}
	var end ending
	if _, err := module.ExportedFunction("main").Call(ctx); err != nil {
		end.trap = trapText(err)
	}
	if memory := module.ExportedMemory("memory"); memory != nil {
		end.memory, _ = memory.Read(0, memory.Size())
	}
	return end, nil
}

// runRewritten runs an instance, and checks that it is then put back.
func runRewritten(t *testing.T, instance *Instance[*witness]) (end ending, steps int) {
	t.Helper()
	memory := instance.call.memory
	before := bytes.Clone(memory.buffer)
	instance.host = new(witness)
	instance.call.Grant(10 * testSteps)
	if failure := instance.run(instance.entry); failure != nil {
		end.trap, _, _ = strings.Cut(failure.Text, "; in ")
	}
	end.memory = bytes.Clone(memory.bytes())
	memory.restore()
	checkRestored(t, memory, before)
	return end, instance.call.Steps()
}

func (e ending) limited() bool { return strings.Contains(e.trap, "the limit is") }

func TestRewritingChangesNoResult(t *testing.T) {
	const programs = 120
	t.Setenv("REGOLITH_HOME", t.TempDir())
	finished, trapped := 0, 0
	for seed := range uint64(programs) {
		source := generate(seed, true).Source()
		got, steps := runRewritten(t, start(t, source, backEnds()[0]))
		interpreted, interpretedSteps := runRewritten(t, start(t, source, backEnds()[1]))
		if steps != interpretedSteps || got.trap != interpreted.trap || !bytes.Equal(got.memory, interpreted.memory) {
			t.Fatalf("seed %d: the back ends differ: %d and %d steps, %q and %q", seed, steps, interpretedSteps, got.trap, interpreted.trap)
		}
		if got.limited() {
			continue
		}
		want, err := runOriginal([]byte(source.Text))
		if err != nil || got.trap != want.trap || !bytes.Equal(got.memory, want.memory) {
			t.Fatalf("seed %d: it ended in %q and the original in %q, or their memories differ (%v)", seed, got.trap, want.trap, err)
		}
		if got.trap == "" {
			finished++
		} else {
			trapped++
		}
	}
	if finished < programs/3 || trapped < programs/20 {
		t.Errorf("%d programs finished and %d trapped, which tests too little", finished, trapped)
	}
}

// Whatever the bytes, loading ends in an *Error or a module. That keeps to its limits, is put back after a run, and does what the original does.
func FuzzRewriting(f *testing.F) {
	f.Setenv("REGOLITH_HOME", f.TempDir())
	for seed := range uint64(40) {
		if binary := generate(seed, seed%8 == 0).Binary(); len(binary) < 6000 {
			f.Add(binary)
		}
	}
	f.Add(program("0 5 call print 600 7 i32.store 2044 9 call greet call tell loop br 0 end").Binary())
	f.Fuzz(func(t *testing.T, binary []byte) {
		module, err := Load(engine.Source{Path: "bot.wasm", Text: string(binary)}, testInterface())
		if _, typed := errors.AsType[*Error](err); err != nil {
			if !typed || strings.Contains(err.Error(), "can't be compiled") {
				t.Fatal(err)
			}
			return
		}
		instance, err := module.Start(nil)
		if err != nil {
			return
		}
		got, _ := runRewritten(t, instance)
		if got.limited() || len(module.decoded.Imports) > 0 || mayMakeNaN(module.decoded) {
			return
		}
		want, err := runOriginal(binary)
		switch {
		case err != nil && strings.Contains(err.Error(), "invalid function"):
			t.Fatalf("rewriting made invalid code valid: %v", err)
		case err == nil && (got.trap != want.trap || want.memory != nil && !bytes.Equal(got.memory, want.memory)):
			t.Fatalf("it ended in %q and the original in %q, or their memories differ", got.trap, want.trap)
		}
	})
}

// mayMakeNaN looks for the constants that rewriting puts in place of a NaN, whose bits are then meant to differ from the original's.
func mayMakeNaN(module *rewrite.Module) bool {
	rewritten, _ := module.Rewrite()
	return bytes.Contains(rewritten, []byte("\x43\x00\x00\xC0\x7F")) ||
		bytes.Contains(rewritten, []byte("\x44\x00\x00\x00\x00\x00\x00\xF8\x7F"))
}

// This leaves wazero out, and so tries far more inputs on the decoder and the rewriter.
func FuzzDecoding(f *testing.F) {
	f.Add(generate(1, true).Binary())
	f.Add(program("0 5 call print 1 memory.grow f32.convert_i32_s f32.sqrt drop 0 0 0 memory.fill loop br 0 end").Binary())
	f.Fuzz(func(t *testing.T, binary []byte) {
		const mostGrowth, added = 30, 3000
		module, err := rewrite.Decode(binary)
		if err != nil {
			return
		}
		module.FunctionNames()
		if rewritten, _ := module.Rewrite(); len(rewritten) > mostGrowth*len(binary)+added {
			t.Errorf("%d bytes became %d", len(binary), len(rewritten))
		}
	})
}
