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
	phase atomic.Uint64
	// credit is the CPU that the script may still take in this game, in nanoseconds.
	credit atomic.Int64
	ticked atomic.Bool
	asleep atomic.Bool
	alarm  chan struct{}
}

// startWatchdog calls interrupt, which must not return, when the script passes
// a limit. It ends the process if its parent has gone.
func startWatchdog(parent int, interrupt func(overrun)) *watchdog {
	d := &watchdog{memory: newMemory(), alarm: make(chan struct{}, 1)}
	d.beginGame()
	go d.watch(watchProcess(parent), interrupt)
	return d
}

func (d *watchdog) beginGame() { d.credit.Store(int64(timeGrace)) }

// enter tells that the script is about to run, and has earned more time.
func (d *watchdog) enter(earned time.Duration) {
	d.credit.Add(int64(earned))
	d.phase.Add(1)
	if d.asleep.Load() && d.asleep.Swap(false) {
		d.alarm <- struct{}{}
	}
}

func (d *watchdog) leave() { d.phase.Add(1) }

// hasTicked reports whether a tick has passed since it was last asked.
func (d *watchdog) hasTicked() bool { return d.ticked.Load() && d.ticked.Swap(false) }

func (d *watchdog) watch(parentGone func() bool, interrupt func(overrun)) {
	var seen uint64
	since := CPUTime()
	lastTick := since
	for {
		time.Sleep(tick)
		if parentGone() {
			os.Exit(0)
		}
		d.ticked.Store(true)
		// The phase is read last, so that all of the time up to now belongs to it.
		now := CPUTime()
		phase := d.phase.Load()
		running := phase%2 == 1
		// Reading the clock for each call would cost more than most calls. A tick that finds
		// the script running is charged to it whole, which comes out right over many ticks.
		if running {
			d.credit.Add(int64(lastTick - now))
		}
		lastTick = now
		switch {
		case running && d.credit.Load() < 0:
			interrupt(outOfProportion)
		case running && d.memory.exceeded():
			interrupt(outOfMemory)
		case phase != seen:
			seen = phase
			since = CPUTime()
		case !running:
			d.sleep(phase)
			lastTick = CPUTime()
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
