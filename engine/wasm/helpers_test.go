package wasm

import (
	"testing"

	"github.com/tetratelabs/wazero"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/wasm/wasmtest"
)

const testSteps = 10_000

// witness keeps what a module tells it.
type witness struct {
	told    []int
	printed []string
}

func (w *witness) Print(line string) { w.printed = append(w.printed, line) }

func testInterface() *Interface[*witness] {
	return &Interface[*witness]{Arena: engine.Rover, Version: 2, Entry: "main", Functions: []Function[*witness]{
		{Name: "tell", Signature: "(i32)", Call: func(w *witness, c *Call) { w.told = append(w.told, c.Int(0)) }},
		{Name: "tell64", Signature: "(i64)", Call: func(w *witness, c *Call) { w.told = append(w.told, c.Long(0)) }},
		{Name: "greet", Signature: "(i32, i32) i32", Call: func(_ *witness, c *Call) { c.ReturnText(0, "hello") }},
		{Name: "stop", Signature: "()", Call: func(_ *witness, c *Call) { c.Stop() }},
	}}
}

// program returns a module that imports the whole interface, and whose entry runs code.
func program(code string, others ...wasmtest.Function) wasmtest.Module {
	module := wasmtest.Module{Pages: 1, Globals: "i32 i64 f32 f64"}
	for _, function := range testInterface().All() {
		module.Imports = append(module.Imports, "rover_v1 "+function.Name+" "+function.Signature)
	}
	module.Functions = append([]wasmtest.Function{{Name: "main", Locals: "i32 i64", Code: code}}, others...)
	return module
}

// backEnds returns the one that this machine plays with, and the one for where wazero has no compiler.
func backEnds() []wazero.RuntimeConfig {
	return []wazero.RuntimeConfig{wazero.NewRuntimeConfig(), wazero.NewRuntimeConfigInterpreter()}
}

func start(t testing.TB, source engine.Source, config wazero.RuntimeConfig) *Instance[*witness] {
	t.Helper()
	module, err := load(source, testInterface(), config)
	if err != nil {
		t.Fatal(err)
	}
	instance, err := module.Start(settings.Values{"power": 1 << 40})
	if err != nil {
		t.Fatal(err)
	}
	return instance
}

// outcome is all that can be seen of a run.
type outcome struct {
	witness
	steps   int
	failure Error
}

func runOnce(instance *Instance[*witness]) (result outcome) {
	steps, failure := instance.Run(&result.witness, testSteps)
	result.steps = steps
	if failure != nil {
		result.failure = *failure
	}
	return result
}
