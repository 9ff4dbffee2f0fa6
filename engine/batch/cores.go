package batch

import (
	"context"
	"runtime"
)

type coresKey struct{}

// WithCores returns a context whose games may each keep so many cores busy. Run gives one to its games.
func WithCores(ctx context.Context, cores int) context.Context {
	return context.WithValue(ctx, coresKey{}, max(cores, 1))
}

// CoresForGame returns how many cores one game may keep busy: all, unless it is one of a batch.
func CoresForGame(ctx context.Context) int {
	if cores, limited := ctx.Value(coresKey{}).(int); limited {
		return cores
	}
	return runtime.GOMAXPROCS(0)
}
