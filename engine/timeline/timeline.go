// Package timeline keeps the turns of a game so that any of them can be shown,
// whether the game is still being played or came from a file.
package timeline

import (
	"slices"
	"sort"
	"sync"

	"regolith/engine/wire"
)

// spacing is how many times the cost of a snapshot is spent on turns before
// the next is taken. It bounds both the time of a seek and the snapshots' memory.
const spacing = 32

// Timeline holds one record for each turn, and snapshots P of some positions.
// One goroutine may append while others seek.
type Timeline[P any] struct {
	mu        sync.RWMutex
	records   [][]byte // records[i] leads from turn i to turn i+1
	snapshots []snapshot[P]
	work      int // since the last snapshot
}

type snapshot[P any] struct {
	turn     int
	position P
}

// Machine replays records: it is an arena's engine with no bots attached.
type Machine[P any] interface {
	// Turn returns the turn that the machine is at.
	Turn() int
	// Restore goes to a snapshot, which it must not change or keep writable parts of.
	Restore(P)
	// Replay plays the next turn from a record that has been played before.
	Replay(record []byte)
}

// New returns a timeline whose turn 0 is start.
func New[P any](start P) *Timeline[P] {
	return &Timeline[P]{snapshots: []snapshot[P]{{turn: 0, position: start}}}
}

// Turns returns the number of the last recorded turn.
func (t *Timeline[P]) Turns() int {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return len(t.records)
}

// Append adds the next turn and keeps record. work is what the turn costs to
// replay and size what a snapshot after it costs, in the same unit; take is
// called when one is due.
func (t *Timeline[P]) Append(record []byte, work, size int, take func() P) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.records = append(t.records, record)
	t.work += work
	if t.work >= spacing*size {
		t.snapshots = append(t.snapshots, snapshot[P]{turn: len(t.records), position: take()})
		t.work = 0
	}
}

// Truncate forgets the turns after turn. Machines that were past it must be made anew.
func (t *Timeline[P]) Truncate(turn int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.records = slices.Clone(t.records[:turn])
	t.snapshots = t.snapshots[:t.latestSnapshot(turn)+1]
}

// Record returns the record that leads to turn, which counts from 1.
func (t *Timeline[P]) Record(turn int) []byte {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.records[turn-1]
}

// Seek brings machine to a recorded turn by the shortest way.
func (t *Timeline[P]) Seek(machine Machine[P], turn int) {
	t.mu.RLock()
	records, nearest := t.records, t.snapshots[t.latestSnapshot(turn)]
	t.mu.RUnlock()
	if at := machine.Turn(); at > turn || at < nearest.turn {
		machine.Restore(nearest.position)
	}
	for _, record := range records[machine.Turn():turn] {
		machine.Replay(record)
	}
}

func (t *Timeline[P]) latestSnapshot(turn int) int {
	return sort.Search(len(t.snapshots), func(i int) bool { return t.snapshots[i].turn > turn }) - 1
}

// Encode returns the records, each as by wire.AppendBytes.
func (t *Timeline[P]) Encode() []byte {
	t.mu.RLock()
	defer t.mu.RUnlock()
	size := 0
	for _, record := range t.records {
		size += len(record) + 3
	}
	data := make([]byte, 0, size)
	for _, record := range t.records {
		data = wire.AppendBytes(data, record)
	}
	return data
}
