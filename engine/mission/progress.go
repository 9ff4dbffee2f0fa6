package mission

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"regolith/engine/files"
)

const (
	maxRecordBytes = 64 << 10
	// lockPatience is how long another copy of the program is given to finish its save.
	lockPatience = 5 * time.Second
)

// Record is what a player has done in one mission. It only ever gets better.
type Record struct {
	Stars int `json:"stars"`
	// Best is the best score in a challenge, or nil.
	Best *int `json:"best,omitempty"`
	// Hints counts those that have been seen.
	Hints int `json:"hints,omitempty"`
	// Opened is when the player last opened the mission.
	Opened time.Time `json:"opened,omitzero"`
}

// Progress is a player's records and code. Each mission has files of its own, named by its key, so
// nothing is lost when missions are added, renumbered or removed, and damage to one file costs one record.
type Progress struct{ folder string }

// ProgressIn returns the progress that is kept in a Regolith folder.
func ProgressIn(home files.Home) Progress { return Progress{folder: home.Path("progress")} }

func (p Progress) path(m *Mission, ending string) string {
	return filepath.Join(p.folder, filepath.FromSlash(m.Key())+ending)
}

// CodePath returns where the player's code for a mission is kept. There is no file until EnsureCode.
func (p Progress) CodePath(m *Mission) string { return p.path(m, files.Ext(m.Start.Path)) }

// Holds reports whether a path is that of a mission's code.
func (p Progress) Holds(path string) bool {
	folder := filepath.Dir(path)
	return files.Same(folder, p.folder) || files.Same(filepath.Dir(folder), p.folder)
}

// EnsureCode writes a mission's starting code, unless the player has code for it.
func (p Progress) EnsureCode(m *Mission) error {
	if err := files.Create(p.CodePath(m), []byte(m.Start.Text)); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// Of returns a mission's record. One that can't be read counts as empty.
func (p Progress) Of(m *Mission) Record {
	record, _ := p.read(m)
	return record
}

var errDamaged = errors.New("the record is damaged")

func (p Progress) read(m *Mission) (Record, error) {
	path := p.path(m, ".json")
	if info, err := os.Stat(path); err == nil && info.Size() > maxRecordBytes {
		return Record{}, errDamaged
	}
	text, err := files.ReadText(path, maxRecordBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return Record{}, nil
	}
	if err != nil {
		return Record{}, err
	}
	var record Record
	if json.Unmarshal([]byte(text), &record) != nil || record.Stars < 0 || record.Stars > MaxStars || record.Hints < 0 {
		return Record{}, errDamaged
	}
	return record, nil
}

// Earn returns the record of a verdict.
func Earn(verdict Verdict) Record {
	record := Record{Stars: verdict.Stars}
	if verdict.Scored {
		record.Best = &verdict.Score
	}
	return record
}

// With returns the better of each part of two records of a mission.
func (r Record) With(m *Mission, news Record) Record {
	r.Stars = max(r.Stars, news.Stars)
	r.Hints = max(r.Hints, news.Hints)
	if news.Opened.After(r.Opened) {
		r.Opened = news.Opened
	}
	if news.Best != nil && m.Score != nil && (r.Best == nil || m.Score.Beats(*news.Best, *r.Best)) {
		r.Best = news.Best
	}
	return r
}

// Add merges news into a mission's record on disk. A damaged record is first set aside, at the path that is returned.
func (p Progress) Add(m *Mission, news Record) (setAside string, err error) {
	unlock, err := p.lock()
	if err != nil {
		return "", fmt.Errorf("your progress wasn't saved: %w", err)
	}
	defer unlock()
	path := p.path(m, ".json")
	record, err := p.read(m)
	if errors.Is(err, errDamaged) {
		setAside, err = moveAside(path)
	}
	if err == nil {
		data, _ := json.MarshalIndent(record.With(m, news), "", "  ") // Numbers and a time can't fail.
		err = files.Write(path, append(data, '\n'))
	}
	if err != nil {
		return setAside, fmt.Errorf("your progress wasn't saved: %w", err)
	}
	return setAside, nil
}

// lock keeps other copies of the program from saving between this one's reading and its writing.
func (p Progress) lock() (unlock func(), err error) {
	if err := os.MkdirAll(p.folder, 0o777); err != nil {
		return nil, files.Problem("create", p.folder, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(p.folder, ".lock"))
	// Some network drives have no locks. Saving without one is better than not saving.
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = lock.Close() }, nil
}

func moveAside(path string) (string, error) {
	for number := 1; ; number++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, number)
		if err := files.Rename(path, aside); !errors.Is(err, fs.ErrExist) {
			return aside, err
		}
	}
}
