package sandbox

import (
	"os"
	"sync/atomic"
	"time"
)

// tick is how often a running script is looked at. It can't fill much memory in that time.
const tick = 10 * time.Millisecond

// watchdog looks at a running script from a goroutine of its own. It sleeps
// while no script runs, and it never allocates: see lastWordsMark.
type watchdog struct {
	memory *memory
	// phase goes up when a call begins and when it ends, so it is odd while the script runs.
	phase  atomic.Uint64
	ticked atomic.Bool
	asleep atomic.Bool
	alarm  chan struct{}
}

// startWatchdog calls interrupt, which must not return, when the script passes
// a limit. It ends the process if its parent has gone.
func startWatchdog(parent int, interrupt func(message string)) *watchdog {
	d := &watchdog{memory: newMemory(), alarm: make(chan struct{}, 1)}
	go d.watch(watchProcess(parent), interrupt)
	return d
}

func (d *watchdog) enter() {
	d.phase.Add(1)
	if d.asleep.Load() && d.asleep.Swap(false) {
		d.alarm <- struct{}{}
	}
}

func (d *watchdog) leave() { d.phase.Add(1) }

// hasTicked reports whether a tick has passed since it was last asked.
func (d *watchdog) hasTicked() bool { return d.ticked.Load() && d.ticked.Swap(false) }

func (d *watchdog) watch(parentGone func() bool, interrupt func(message string)) {
	var seen uint64
	since := cpuTime()
	for {
		time.Sleep(tick)
		if parentGone() {
			os.Exit(0)
		}
		d.ticked.Store(true)
		// The phase is read last, so that all of the time up to now belongs to it.
		now := cpuTime()
		phase := d.phase.Load()
		running := phase%2 == 1
		switch {
		case running && d.memory.exceeded():
			interrupt(outOfMemory)
		case phase != seen:
			seen = phase
			since = cpuTime()
		case !running:
			d.sleep(phase)
		case now-since > MaxCPU:
			interrupt(outOfTime)
		}
	}
}

// sleep waits until a call begins after the given phase.
func (d *watchdog) sleep(phase uint64) {
	d.asleep.Store(true)
	// If a call has just begun, whoever clears the flag first decides whether the alarm rings.
	if d.phase.Load() == phase || !d.asleep.Swap(false) {
		<-d.alarm
	}
}
