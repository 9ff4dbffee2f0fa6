package sandbox

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	// ballastBytes pads the heap. Scripts keep little and discard much, so
	// without it the collector would run hundreds of times a second.
	ballastBytes = 16 << 20
	// drift is how far the live heap may move before it is measured exactly.
	drift = 32 << 20
)

// memory tells the script's share of the worker's heap from the game's, so
// that a large board or a talkative enemy is never the script's fault.
type memory struct {
	ballast []byte
	// held is the live heap when last measured between calls, and globals the script's part of it.
	held, globals int64
	looked        time.Time
	limit         atomic.Int64
	// Only the script's goroutine reads live, and only the watchdog's reads inUse.
	live, inUse []metrics.Sample
}

func newMemory() *memory {
	m := &memory{
		ballast: make([]byte, ballastBytes),
		held:    ballastBytes,
		live:    []metrics.Sample{{Name: "/gc/heap/live:bytes"}},
		inUse:   []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}},
	}
	m.setLimit()
	m.exceeded() // The first reading allocates, which the watchdog must not.
	return m
}

func (m *memory) exceeded() bool { return total(m.inUse) > m.limit.Load() }

// exempt counts the heap's growth since it was last measured as the game's.
func (m *memory) exempt(forget func()) {
	if time.Since(m.looked) < time.Millisecond {
		return // The heap can't have moved far, and looking costs as much as a small turn.
	}
	m.looked = time.Now()
	if live := total(m.live); live > m.held+drift || live < m.held-drift {
		forget()
		m.measure()
		m.setLimit()
	}
}

// charge counts what load leaves on the heap as the script's, in place of its earlier globals.
func (m *memory) charge(load func()) {
	if m.globals > 0 {
		m.measure()
	}
	m.globals = 0
	m.exempt(func() {})
	before := m.held
	load()
	if total(m.live) > before+drift {
		m.measure()
		m.globals = max(m.held-before, 0)
	}
	m.setLimit()
}

// spare gives load the room for a second copy of the script's globals, and counts them as the game's.
func (m *memory) spare(load func()) {
	globals := m.globals
	m.globals = 0
	m.setLimit()
	load()
	m.globals = globals
	if globals > 0 {
		m.measure()
	}
	m.setLimit()
}

func (m *memory) measure() {
	runtime.GC()
	m.held = total(m.live)
}

func (m *memory) setLimit() {
	// The game counts twice, since the collector lets as much garbage gather as there is live data.
	limit := MaxMemory + 2*max(m.held-m.globals, 0)
	m.limit.Store(limit)
	// The collector works harder near the limit, so that garbage alone does not reach it.
	debug.SetMemoryLimit(limit - MaxMemory/8)
}

func total(samples []metrics.Sample) (bytes int64) {
	metrics.Read(samples)
	for _, sample := range samples {
		bytes += int64(sample.Value.Uint64())
	}
	return bytes
}
