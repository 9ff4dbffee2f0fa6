// Package drafts keeps unsaved work on disk, so that it outlives a crash, a kill or a log-off.
//
// Each piece of work has a file of its own, and holds a lock beside it for as long as its program lives.
// So two copies of the app never touch each other's drafts, and a draft that isn't locked has been abandoned.
package drafts

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"regolith/engine/files"
)

const (
	draftEnding, lockEnding = ".draft", ".lock"
	// pause is the least time between two writes of a draft.
	pause        = 300 * time.Millisecond
	largestDraft = 64 << 20
)

// Work is what a draft holds.
type Work struct {
	Path string    `json:"path"` // The file that it is meant for, or "" if it has none yet.
	Text []byte    `json:"text"`
	Base []byte    `json:"base"` // What that file held when the work began, if the caller needs to know.
	Time time.Time `json:"time"` // When it was kept.
}

// Draft is the place on disk of one piece of work.
type Draft struct {
	path string // Without an ending.
	lock *flock.Flock

	disk sync.Mutex // Held while the files are changed, and taken before state.

	state   sync.Mutex
	waiting *Work
	writing bool // A goroutine is looking after what waits.
	err     error
}

// New returns a draft in a folder. Nothing is on disk until work is kept.
func New(folder string) *Draft { return at(filepath.Join(folder, rand.Text())) }

func at(path string) *Draft { return &Draft{path: path, lock: flock.New(path + lockEnding)} }

// Keep has work written in the background: at once, or after a short pause if other work just was.
func (d *Draft) Keep(work Work) {
	work.Time = time.Now()
	d.state.Lock()
	defer d.state.Unlock()
	d.waiting = &work
	if !d.writing {
		d.writing = true
		go d.writeAll()
	}
}

func (d *Draft) writeAll() {
	for more := true; more; {
		d.write()
		time.Sleep(pause)
		d.state.Lock()
		more = d.waiting != nil
		d.writing = more
		d.state.Unlock()
	}
}

// write writes what waits, if anything does. Work that can't be written goes on waiting.
func (d *Draft) write() {
	d.disk.Lock()
	defer d.disk.Unlock()
	d.state.Lock()
	work := d.waiting
	d.state.Unlock()
	if work == nil {
		return
	}

	// If either of these fails for a reason that matters, so does the write.
	_ = os.MkdirAll(filepath.Dir(d.path), 0o777)
	_, _ = d.lock.TryLock()
	data, err := json.Marshal(work)
	if err == nil {
		err = files.Write(d.path+draftEnding, data)
	}

	d.state.Lock()
	defer d.state.Unlock()
	d.err = err
	if err == nil && d.waiting == work {
		d.waiting = nil
	}
}

// Err returns why the latest work isn't on disk, if writing it failed. That is tried again until it works.
func (d *Draft) Err() error {
	d.state.Lock()
	defer d.state.Unlock()
	return d.err
}

// Discard removes the draft, since its work is saved or unwanted. More work may be kept afterwards.
func (d *Draft) Discard() {
	d.disk.Lock()
	defer d.disk.Unlock()
	// A draft that stays is offered once more, which loses nothing.
	_ = robustio.RemoveAll(d.path + draftEnding)
	d.release()
	_ = os.Remove(d.path + lockEnding)
}

// Flush writes what waits now, and returns Err.
func (d *Draft) Flush() error {
	d.write()
	return d.Err()
}

// Close flushes the draft and abandons it, for whoever next looks for one.
func (d *Draft) Close() error {
	err := d.Flush()
	d.disk.Lock()
	defer d.disk.Unlock()
	d.release()
	return err
}

func (d *Draft) release() {
	_ = d.lock.Unlock() // The lock ends with the program in any case.
	d.state.Lock()
	defer d.state.Unlock()
	d.waiting = nil
	d.err = nil
}

// claim takes the lock of an existing draft. Where files can't be locked, it is better to offer work twice than never.
func (d *Draft) claim() (Work, bool) {
	if locked, err := d.lock.TryLock(); !locked && err == nil {
		return Work{}, false
	}
	work, ok := d.read()
	if !ok {
		d.release()
	}
	return work, ok
}

func (d *Draft) read() (Work, bool) {
	var work Work
	data, err := files.Read(d.path+draftEnding, largestDraft)
	return work, err == nil && json.Unmarshal(data, &work) == nil
}

// Recover takes over the newest abandoned draft in a folder whose work is wanted, if there is one.
func Recover(folder string, wanted func(Work) bool) (*Draft, Work, bool) {
	type found struct {
		draft *Draft
		time  time.Time
	}
	var all []found
	paths, _ := files.List(folder, draftEnding) // Without the folder there are none.
	for _, path := range paths {
		draft := at(strings.TrimSuffix(path, draftEnding))
		if work, ok := draft.read(); ok && wanted(work) {
			all = append(all, found{draft: draft, time: work.Time})
		}
	}
	slices.SortFunc(all, func(a, b found) int { return b.time.Compare(a.time) })
	for _, candidate := range all {
		if work, ok := candidate.draft.claim(); ok {
			return candidate.draft, work, true
		}
	}
	return nil, Work{}, false
}

// Abandoned returns the work of each abandoned draft in a folder, the newest first, and leaves the drafts as they are.
func Abandoned(folder string) []Work {
	draft, work, found := Recover(folder, func(Work) bool { return true })
	if !found {
		return nil
	}
	defer draft.release()
	return append([]Work{work}, Abandoned(folder)...)
}
