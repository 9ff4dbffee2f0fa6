// Package rewrite decodes a WebAssembly module, and writes it again so that it keeps to limits.
//
// wazero can't count work or undo writes, so the rewritten module does both for itself:
//
//   - Each run of instructions without a branch first takes its cost from a global of fuel. Loops,
//     calls and returns trap if that is below 0.
//   - A second global counts the depth of calls.
//   - Each store marks the chunk of memory that it changed. The marks lie at the bottom of the real
//     memory, and every address of the module is moved up past them. Addresses don't wrap round, so
//     no instruction can reach them, and the move costs nothing.
//   - Arithmetic gives one NaN, since processors disagree on its bits.
//
// Instructions that change any other state (tables, segments) are refused; no compiler of C, Rust or Go needs them.
//
// This package checks every index, so that a module can't name what is added to it. It checks no
// types: what it adds leaves the operand stack as it was, so wazero's validation of the result finds those mistakes.
package rewrite

// The shape of the rewritten module's memory.
const (
	PageBytes = 1 << 16
	// ChunkBytes is how much memory one mark stands for.
	ChunkBytes = 1 << chunkShift
	chunkShift = 9
	// Spill is how far past the end of its chunk a mark stands for too.
	Spill = 128
	// MarkBytes is the size of the marks, and so the real address of the module's address 0.
	MarkBytes = MaxMemory / ChunkBytes
	markPages = MarkBytes / PageBytes
)

// The limits of a running module.
const (
	MaxMemory = 64 << 20
	// MaxDepth is below the 2,000 calls of wazero's interpreter, so that every machine stops at the same one.
	MaxDepth = 1500
	// bytesPerDepth makes a long function count as several calls. Its frame
	// may be as large, and the real stack must never be what runs out.
	bytesPerDepth = 4096
	// BytesPerFuel is how much memory is copied or filled for one unit of fuel.
	BytesPerFuel = 8
)

// The limits of a module's parts. They are far above what compilers write, and bound the time and memory that wazero takes to compile.
const (
	maxTypes          = 2000
	maxParams         = 128
	maxResults        = 16
	maxImports        = 500
	maxFunctions      = 50_000
	maxTableSize      = 100_000
	maxGlobals        = 5000
	maxMutableGlobals = 64
	maxLocals         = 1000
	maxFunctionBytes  = 256 << 10
	// A function's tangle is its branches times (its variables + branches/branchesPerVariable).
	maxTangle           = 3_000_000
	maxTotalTangle      = 40_000_000
	branchesPerVariable = 16
)

// The names of what the rewritten module exports, besides FunctionExport and GlobalExport.
const (
	FuelExport  = "fuel"
	DepthExport = "depth"
)
