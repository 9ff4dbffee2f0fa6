package sandbox

import (
	"math/bits"
	"time"

	"go.starlark.net/starlark"
)

// Some work takes time but no steps. It earns a script time as if it were steps, so that no honest one is out of proportion.
const (
	// callEarnings is for each decision, however few its steps.
	callEarnings = 100
	// maxSortEarnings bounds those of one decision's sorts, which a script can make as long as it likes.
	maxSortEarnings = 30_000
)

// meter counts a script's steps against their limit, and works out the time that they earn.
type meter struct {
	thread *starlark.Thread
	// start and end are the thread's steps when the script last got some, and when those run out.
	start, end uint64
	// overran tells that it wanted more.
	overran bool
	// earned is what other work has earned since start, and sorts is the part of it that is for sorting.
	earned, sorts int
}

func newMeter(thread *starlark.Thread) *meter {
	m := &meter{thread: thread}
	thread.OnMaxSteps = func(*starlark.Thread) {
		m.overran = true
		thread.Cancel("steps")
	}
	return m
}

// grant gives the script steps afresh, and returns the time that it has earned since the last grant.
func (m *meter) grant(steps uint64) time.Duration {
	earned := time.Duration(m.taken()+m.earned) * timePerStep
	m.start = m.thread.Steps
	m.end = m.start + steps
	m.earned = callEarnings
	m.sorts = 0
	m.thread.SetMaxExecutionSteps(m.end)
	return earned
}

func (m *meter) granted() uint64 { return m.end - m.start }

func (m *meter) taken() int { return int(m.thread.Steps - m.start) }

// Earn tells of work that the game has done for the script within its call, in steps that would take as long.
// They count against no limit, and give the script the time that so many steps would.
func (m *meter) Earn(steps int) { m.earned += steps }

// Sorted tells of a sort of so many items.
func (m *meter) Sorted(items int) {
	steps := min(items*bits.Len(uint(items))/2, maxSortEarnings-m.sorts)
	m.sorts += steps
	m.Earn(steps)
}
