package wasm

import (
	"context"
	"fmt"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// leastCached is the size from which a module is worth caching. A smaller one compiles in a few milliseconds.
const leastCached = 16 << 10

// compile makes machine code of a rewritten module, or where wazero can't, prepares to interpret it.
// Each module has a runtime of its own, so that the garbage collector frees both together.
func compile(rewritten []byte, config wazero.RuntimeConfig) (wazero.Runtime, wazero.CompiledModule, error) {
	config = config.WithCoreFeatures(api.CoreFeaturesV2 &^ api.CoreFeatureSIMD).WithDebugInfoEnabled(false)
	if len(rewritten) < leastCached {
		return compileWith(rewritten, config)
	}
	entry, err := openCacheEntry(rewritten)
	if err != nil {
		return compileWith(rewritten, config)
	}
	runtime, compiled, err := compileWith(rewritten, config.WithCompilationCache(entry.code))
	if err != nil {
		// The fault may be the cache's: a damaged file, or a full disk.
		entry.remove()
		return compileWith(rewritten, config)
	}
	entry.keep()
	return runtime, compiled, nil
}

func compileWith(rewritten []byte, config wazero.RuntimeConfig) (_ wazero.Runtime, _ wazero.CompiledModule, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("the module can't be compiled: %v", problem)
		}
	}()
	runtime := wazero.NewRuntimeWithConfig(context.Background(), config)
	compiled, err := runtime.CompileModule(context.Background(), rewritten)
	if err != nil {
		return nil, nil, fmt.Errorf("the module is malformed: %w", err)
	}
	return runtime, compiled, nil
}
