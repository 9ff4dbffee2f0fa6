package wasm

import (
	"context"
	"fmt"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// leastCached is the size from which a module is worth caching. A smaller one compiles in a few milliseconds.
const leastCached = 8 << 10

// compile rewrites the module and makes machine code of it, or where wazero can't, prepares to interpret it.
func (m *Module[H]) compile(binary []byte, entryName string, config wazero.RuntimeConfig) (err error) {
	var cached *cacheEntry
	if len(binary) >= leastCached {
		cached = findCacheEntry(binary, entryName)
	}
	rewritten, found := cached.rewritten()
	if !found {
		rewritten, err = m.decoded.Rewrite(m.called()...)
		if err != nil {
			return err
		}
	}
	if code := cached.code(); code != nil {
		m.runtime, m.compiled, err = compileWith(rewritten, config.WithCompilationCache(code))
		if err == nil {
			cached.keep(rewritten, !found)
			return nil
		}
		// The fault may be the cache's: a damaged file, or a full disk.
		cached.remove()
	}
	m.runtime, m.compiled, err = compileWith(rewritten, config)
	return err
}

// compileWith gives each module a runtime of its own, so that the garbage collector frees both together.
func compileWith(rewritten []byte, config wazero.RuntimeConfig) (_ wazero.Runtime, _ wazero.CompiledModule, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("the module can't be compiled: %v", problem)
		}
	}()
	config = config.WithCoreFeatures(api.CoreFeaturesV2 &^ api.CoreFeatureSIMD).WithDebugInfoEnabled(false)
	runtime := wazero.NewRuntimeWithConfig(context.Background(), config)
	compiled, err := runtime.CompileModule(context.Background(), rewritten)
	if err != nil {
		return nil, nil, fmt.Errorf("the module is malformed: %w", err)
	}
	return runtime, compiled, nil
}
