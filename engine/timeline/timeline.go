// Package timeline keeps the turns of a game so that any of them can be shown,
// whether the game is still being played or came from a file.
package timeline

import (
	"slices"
	"sort"
	"sync"
)

// firstSpacing is how many times the cost of a snapshot is spent on turns before
// the next is taken, until memory runs short. It bounds the time of a seek.
const firstSpacing = 32

// Timeline holds one record for each turn, and snapshots P of some positions.
// One goroutine may append while others seek.
type Timeline[P any] struct {
	mu        sync.RWMutex
	records   [][]byte // records[i] leads from turn i to turn i+1
	snapshots []snapshot[P]
	// held is the size of the snapshots after the first, and work what the turns since the last have cost.
	held, work int
	spacing    int
}

type snapshot[P any] struct {
	turn, size int
	position   P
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
	return &Timeline[P]{snapshots: []snapshot[P]{{turn: 0, position: start}}, spacing: firstSpacing}
}

// Turns returns the number of the last recorded turn.
func (t *Timeline[P]) Turns() int {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return len(t.records)
}

// Cost prices a turn, in bytes.
type Cost struct {
	// Work is how much of a position the turn goes through, and Size what a snapshot after it takes.
	Work, Size int
	// Room is the most that all snapshots but the first may now take. To keep within it, they are thinned out.
	Room int
}

// Append adds the next turn and keeps record. take is called when a snapshot is due.
func (t *Timeline[P]) Append(record []byte, cost Cost, take func() P) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.records = append(t.records, record)
	t.work += cost.Work
	due := func() bool { return t.work/t.spacing >= cost.Size && cost.Size <= cost.Room }
	for t.held > 0 && (t.held > cost.Room || due() && t.held+cost.Size > cost.Room) {
		t.thin()
	}
	if due() {
		t.snapshots = append(t.snapshots, snapshot[P]{turn: len(t.records), size: cost.Size, position: take()})
		t.held += cost.Size
		t.work = 0
	}
}

// thin drops every second snapshot, and has later ones taken half as often.
func (t *Timeline[P]) thin() {
	kept := t.snapshots[:0]
	for i, s := range t.snapshots {
		if i%2 == 0 {
			kept = append(kept, s)
		} else {
			t.held -= s.size
		}
	}
	clear(t.snapshots[len(kept):])
	t.snapshots = kept
	t.spacing *= 2
}

// Records returns the records so far. The first leads to turn 1.
func (t *Timeline[P]) Records() [][]byte {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return slices.Clip(t.records)
}

// Seek brings machine to a recorded turn by the shortest way.
func (t *Timeline[P]) Seek(machine Machine[P], turn int) {
	t.mu.RLock()
	records := t.records
	after := sort.Search(len(t.snapshots), func(i int) bool { return t.snapshots[i].turn > turn })
	nearest := t.snapshots[after-1]
	t.mu.RUnlock()
	if at := machine.Turn(); at > turn || at < nearest.turn {
		machine.Restore(nearest.position)
	}
	for _, record := range records[machine.Turn():turn] {
		machine.Replay(record)
	}
}
