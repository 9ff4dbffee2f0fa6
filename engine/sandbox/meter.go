package sandbox

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/sandbox/library"
)

// Some work takes time but no steps. It earns a script time as if it were steps, so that no honest one is out of proportion.
const (
	// callEarnings is for each decision, however few its steps.
	callEarnings = 100
	// maxSortEarnings bounds those of one decision's sorts, which a script can make as long as it likes.
	maxSortEarnings = 30_000
)

// A script that runs out of steps is told where they went. Its line is noted about
// looksPerGrant times, but not in the first part of its steps, which is all that most decisions take.
const looksPerGrant, partUnlooked = 500, 20

// meter counts a script's steps against their limit, and works out the time that they earn.
type meter struct {
	thread *starlark.Thread
	// start and end are the thread's steps when the script last got some, and when those run out.
	start, end uint64
	// overran tells that it wanted more.
	overran bool
	// earned is what other work has earned since start, and sorts is the part of it that is for sorting.
	earned, sorts int
	// looks holds the lines that the script was seen at, and looked the steps at the last look.
	looks  []look
	looked uint64
	tape   tape
}

// look stands for the steps since the look before.
type look struct{ line, steps int }

func newMeter(thread *starlark.Thread) *meter {
	m := &meter{thread: thread}
	thread.OnMaxSteps = func(*starlark.Thread) { m.look() }
	return m
}

// grant gives the script steps afresh, and returns the time that it has earned since the last grant.
func (m *meter) grant(steps uint64) time.Duration {
	earned := time.Duration(m.Taken()+m.earned) * timePerStep
	m.start = m.thread.Steps
	m.end = m.start + steps
	m.earned = callEarnings
	m.sorts = 0
	m.looks = m.looks[:0]
	m.looked = m.start + steps/partUnlooked
	m.thread.SetMaxExecutionSteps(m.looked + 1)
	return earned
}

func (m *meter) granted() uint64 { return m.end - m.start }

// Taken returns the steps since the script last got some.
func (m *meter) Taken() int { return int(m.thread.Steps - m.start) }

// look notes the script's line, and stops the script if its steps have run out.
func (m *meter) look() {
	now := m.thread.Steps
	for depth := range m.thread.CallStackDepth() {
		if line := m.thread.DebugFrame(depth).Position().Line; line > 0 {
			m.looks = append(m.looks, look{line: int(line), steps: int(now - m.looked)})
			break
		}
	}
	m.looked = now
	if now >= m.end {
		m.overran = true
		m.thread.Cancel("steps")
		return
	}
	// The gaps vary, or a loop of just their length would always be seen at one line.
	gap := 1 + engine.Mix(uint64(len(m.looks)))%(2*m.granted()/looksPerGrant+1)
	m.thread.SetMaxExecutionSteps(min(now+gap, m.end))
}

// Charge takes steps for work that a built-in is about to do. If too few are left, the script stops.
func (m *meter) Charge(steps int) error {
	m.thread.Steps += uint64(max(steps, 0))
	if m.thread.Steps < m.end {
		return nil
	}
	m.thread.Steps = m.end
	m.look()
	return library.ErrSteps
}

// Left returns the steps that the script may still take.
func (m *meter) Left() int { return m.tape.answer(int(m.end - m.thread.Steps)) }

// Earn tells of work that the game has done for the script within its call, in steps that would take as long.
// They count against no limit, and give the script the time that so many steps would.
func (m *meter) Earn(steps int) { m.earned += steps }

// Sorted tells of a sort of so many items.
func (m *meter) Sorted(items int) {
	steps := min(items*bits.Len(uint(items))/2, maxSortEarnings-m.sorts)
	m.sorts += steps
	m.Earn(steps)
}

// whereStepsWent names the lines that took the most, as in "line 8 (45%), line 7 (30%)".
func (m *meter) whereStepsWent() string {
	const named, roundTo = 3, 5
	steps, total := map[int]int{}, 0
	for _, seen := range m.looks {
		steps[seen.line] += seen.steps
		total += seen.steps
	}
	lines := slices.SortedFunc(maps.Keys(steps), func(a, b int) int { return cmp.Or(steps[b]-steps[a], a-b) })
	var parts []string
	for i, line := range lines[:min(len(lines), named)] {
		percent := (100*steps[line]/max(total, 1) + roundTo/2) / roundTo * roundTo
		if i == 0 || percent > 0 {
			parts = append(parts, fmt.Sprintf("line %d (%d%%)", line, percent))
		}
	}
	return strings.Join(parts, ", ")
}
