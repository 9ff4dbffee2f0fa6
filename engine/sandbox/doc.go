// Package sandbox runs users' Starlark scripts, for both arenas, within limits.
//
// Starlark counts steps, but it cannot limit memory or interrupt a built-in.
// So a script runs in a worker: another process of this same program, which
// watches its own time and memory and ends itself when the script goes too far.
//
// The program's side is [Script] and [Session]; the worker's side is [Serve]
// and [Worker]. What the two say to each other during a game is up to the arena.
package sandbox

import "time"

// The limits that both arenas share.
const (
	// MaxMemory is the most bytes that a script may hold at one time.
	MaxMemory = 512 << 20
	// MaxCPU is the most processor time for one decision, and for loading.
	MaxCPU = 2 * time.Second
	// MaxLoadSteps is the most Starlark steps that a script's top level may take.
	MaxLoadSteps = 10_000_000
)

// What a script is told when it passes MaxMemory or MaxCPU.
const (
	outOfMemory = "out of memory: the limit is 512 MiB"
	outOfTime   = "out of time: the limit is 2 s of CPU"
)
