package wasm

import (
	"context"
	"runtime"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"regolith/engine"
	"regolith/engine/explain"
	"regolith/engine/settings"
	"regolith/engine/wasm/rewrite"
)

// Instance is a module with a memory of its own. It serves one goroutine at a time.
type Instance[H Host] struct {
	module *Module[H]
	call   Call
	host   H
	// started tells that the module's starters have run, and startup has what they printed.
	started bool
	startup explain.Output
	entry   api.Function
	depth   api.MutableGlobal
	context callContext[H]
	globals []savedGlobal
}

type savedGlobal struct {
	api.MutableGlobal
	value uint64
}

// callContext leads the game's functions back to their instance. wazero hands them the very context that it was given.
type callContext[H Host] struct {
	context.Context
	instance *Instance[H]
}

// adapt returns a function as wazero calls it.
func adapt[H Host](function Function[H], needsEntry bool) api.GoFunc {
	return func(ctx context.Context, stack []uint64) {
		in := ctx.(*callContext[H]).instance
		in.call.function = function.Name
		in.call.stack = stack
		in.call.Charge(callFuel)
		if needsEntry && !in.started {
			in.call.Fail("it can't be called while the module starts")
		}
		function.Call(in.host, &in.call)
	}
}

func (m *Module[H]) instantiate(values settings.Values) (*Instance[H], error) {
	memory := &memory{limit: m.decoded.MaxPages * rewrite.PageBytes}
	ctx := experimental.WithMemoryAllocator(context.Background(), memory)
	running, err := m.runtime.InstantiateModule(ctx, m.compiled, wazero.NewModuleConfig().WithName("").WithStartFunctions())
	if err != nil {
		return nil, &Error{LogEntry: engine.LogEntry{Text: err.Error(), Place: engine.Place{File: m.path}}}
	}
	memory.real = running.Memory()
	for _, segment := range m.decoded.Data {
		copy(memory.bytes()[segment.Address:], segment.Bytes)
	}
	global := func(name string) api.MutableGlobal { return running.ExportedGlobal(name).(api.MutableGlobal) }
	in := &Instance[H]{
		module: m,
		call:   Call{memory: memory, counter: global(rewrite.FuelExport), settings: values},
		entry:  running.ExportedFunction(rewrite.FunctionExport(m.entry)),
		depth:  global(rewrite.DepthExport),
	}
	in.context = callContext[H]{Context: context.Background(), instance: in}
	in.call.print = in.print
	// The runtime holds every instance until it is closed.
	runtime.AddCleanup(in, func(running api.Module) { _ = running.Close(context.Background()) }, running)

	in.call.Grant(MaxLoadSteps)
	for _, index := range m.starters {
		if failure := in.run(running.ExportedFunction(rewrite.FunctionExport(index))); failure != nil {
			failure.Text = "while the module started: " + failure.Text
			return nil, failure
		}
	}
	in.started = true
	memory.save()
	for _, index := range m.decoded.MutableGlobals {
		saved := global(rewrite.GlobalExport(index))
		in.globals = append(in.globals, savedGlobal{MutableGlobal: saved, value: saved.Get()})
	}
	return in, nil
}

func (in *Instance[H]) print(line string) {
	if in.started {
		in.host.Print(line)
	} else {
		in.startup.Print(line)
	}
}

// Printed returns the lines that the module printed while it started.
func (in *Instance[H]) Printed() []string { return in.startup.Printed }

// Run calls the module's entry for a host, and then puts the module back exactly as it was.
// It returns the steps taken since they were last granted, which may be a few more than the limit if that ran out.
func (in *Instance[H]) Run(host H, limit int) (steps int, failure *Error) {
	in.host = host
	in.call.Grant(limit)
	failure = in.run(in.entry)
	in.call.memory.restore()
	for _, global := range in.globals {
		global.Set(global.value)
	}
	return in.call.Steps(), failure
}

func (in *Instance[H]) run(function api.Function) *Error {
	err := function.CallWithStack(&in.context, nil)
	in.call.endLine()
	if err == nil && in.call.fuelLeft() >= 0 {
		return nil
	}
	failure := in.diagnose(err)
	in.depth.Set(0)
	return failure
}

// Release lets a later game use the instance, in place of starting another.
func (in *Instance[H]) Release() {
	var nobody H
	in.host = nobody
	in.module.idle.Put(in)
}
