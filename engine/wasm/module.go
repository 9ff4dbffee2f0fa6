package wasm

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/wasm/rewrite"
)

// The exports by which WASI tells a library from a program.
const (
	initializeExport = "_initialize"
	programExport    = "_start"
)

// Module is a compiled bot. It serves any number of games at once, and needs no closing.
type Module[H Host] struct {
	path     string
	decoded  *rewrite.Module
	runtime  wazero.Runtime
	compiled wazero.CompiledModule
	entry    uint32
	// starters are the functions that run once, in order, before the entry can.
	starters []uint32
	names    func() map[uint32]string
	// plainNames has those of names that errors have needed, as they show them.
	plainNames sync.Map
	idle       sync.Pool
}

// Load checks a module against an interface and compiles it. It runs none of its code. Its error is an *Error.
func Load[H Host](source engine.Source, offered *Interface[H]) (*Module[H], error) {
	return load(source, offered, wazero.NewRuntimeConfig())
}

func load[H Host](source engine.Source, offered *Interface[H], config wazero.RuntimeConfig) (*Module[H], error) {
	m := &Module[H]{path: source.Path}
	if err := m.prepare([]byte(source.Text), offered, config); err != nil {
		return nil, &Error{LogEntry: engine.LogEntry{Text: err.Error(), Place: engine.Place{File: source.Path}}}
	}
	return m, nil
}

func (m *Module[H]) prepare(binary []byte, offered *Interface[H], config wazero.RuntimeConfig) (err error) {
	m.decoded, err = rewrite.Decode(binary)
	if err != nil {
		return err
	}
	m.names = sync.OnceValue(m.decoded.FunctionNames)
	calls := make([]api.GoFunc, len(m.decoded.Imports))
	for i, wanted := range m.decoded.Imports {
		function, own, err := offered.resolve(wanted)
		if err != nil {
			return err
		}
		calls[i] = adapt(function, own)
	}
	if err := m.findFunctions(offered.Entry); err != nil {
		return err
	}
	if err := m.compile(binary, offered.Entry, config); err != nil {
		return err
	}
	return m.link(calls)
}

// called returns the functions that the game calls.
func (m *Module[H]) called() []uint32 { return append([]uint32{m.entry}, m.starters...) }

func (m *Module[H]) findFunctions(entry string) error {
	exports := m.decoded.Exports
	m.starters = m.decoded.Start
	if index, found := exports[initializeExport]; found {
		m.starters = append(m.starters, index)
	} else if _, found := exports[programExport]; found {
		return errors.New("the module was built as a program, and a bot is a library; regolith build makes one")
	}
	index, found := exports[entry]
	if !found {
		return fmt.Errorf("the module exports no function %q", entry)
	}
	m.entry = index
	for _, index := range m.called() {
		if int(index) < len(m.decoded.Imports) {
			return errors.New("the module exports or starts with a function that it imports")
		}
		if signature := m.decoded.SignatureOf(index).String(); signature != "()" {
			return fmt.Errorf("the module's %.60s is %s, but it must take and return nothing", m.nameOf(index), signature)
		}
	}
	return nil
}

// link gives the runtime the function for each import.
func (m *Module[H]) link(calls []api.GoFunc) error {
	hosts := map[string]wazero.HostModuleBuilder{}
	for i, wanted := range m.decoded.Imports {
		if hosts[wanted.Module] == nil {
			hosts[wanted.Module] = m.runtime.NewHostModuleBuilder(wanted.Module)
		}
		params, results := valueTypes(wanted.Signature.Params), valueTypes(wanted.Signature.Results)
		hosts[wanted.Module].NewFunctionBuilder().WithGoFunction(calls[i], params, results).Export(wanted.Name)
	}
	for _, host := range hosts {
		if _, err := host.Instantiate(context.Background()); err != nil {
			return err
		}
	}
	return nil
}

func valueTypes(types []rewrite.ValueType) []api.ValueType {
	converted := make([]api.ValueType, len(types))
	for i, kind := range types {
		converted[i] = api.ValueType(kind)
	}
	return converted
}

func (m *Module[H]) nameOf(function uint32) string {
	if plain, found := m.plainNames.Load(function); found {
		return plain.(string)
	}
	if name, found := m.names()[function]; found {
		plain := plainName(name)
		m.plainNames.Store(function, plain)
		return plain
	}
	return fmt.Sprintf("function %d", function)
}

// Imports reports whether the module imports any of some functions.
func (m *Module[H]) Imports(names ...string) bool {
	return slices.ContainsFunc(m.decoded.Imports, func(wanted rewrite.Import) bool { return slices.Contains(names, wanted.Name) })
}

// Path returns that of the module's file.
func (m *Module[H]) Path() string { return m.path }

// Start returns an instance that has started under some settings, which must not change. Its error is an *Error.
func (m *Module[H]) Start(values settings.Values) (*Instance[H], error) {
	if idle, found := m.idle.Get().(*Instance[H]); found && maps.Equal(idle.call.settings, values) {
		return idle, nil
	}
	return m.instantiate(values)
}
