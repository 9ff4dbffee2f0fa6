// Package sandbox runs users' Starlark scripts, for both arenas, within limits.
//
// Starlark counts steps, but it cannot limit memory or interrupt a built-in.
// So a script runs in a worker: another process of this same program, which
// watches its own time and memory and ends itself when the script goes too far.
//
// The program's side is [Script] and [Session]; the worker's side is [Serve]
// and [Worker]. What the two say to each other during a game is up to the arena.
package sandbox

import (
	"time"

	"regolith/engine"
)

// The limits that both arenas share.
const (
	// MaxMemory is the most bytes that a script may hold at one time.
	MaxMemory = 512 << 20
	// MaxCPU is the most processor time for one decision, and for loading.
	MaxCPU = 2 * time.Second
	// MaxLoadSteps is the most Starlark steps that a script's top level may take.
	MaxLoadSteps = 10_000_000
)

// Over one game a script may take timeGrace of CPU, and timePerStep for each
// step, which is about fifty times what a step usually costs.
const timePerStep = time.Microsecond

// timeGrace is a variable so that tests need not wait for it.
var timeGrace = 10 * time.Second

// overrun is a limit that ends a worker, and what its script is told.
type overrun struct {
	kind          engine.Overrun
	message, hint string
}

var (
	outOfMemory     = overrun{kind: engine.OutOfMemory, message: "out of memory: the limit is 512 MiB"}
	outOfTime       = overrun{kind: engine.OutOfTime, message: "out of time: the limit is 2 s of CPU"}
	outOfProportion = overrun{
		kind:    engine.OutOfTime,
		message: "out of time: the script's CPU in this game is far out of proportion to its steps",
		hint:    "a built-in is one step however long it takes; look for one that is given a huge range, list, string or number",
	}
)
