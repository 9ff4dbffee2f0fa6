package session

import (
	"context"
	"hash/crc64"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/job"
)

const (
	// pollTime is how often the files are looked at. A change counts once it has lasted that
	// long, since editors save in several steps.
	pollTime = 100 * time.Millisecond
	// coarsestClock is how far apart two saves may be and still get one time stamp, as on a memory stick.
	coarsestClock = 3 * time.Second
	// mostHashed is more than any bot or map has.
	mostHashed = 256 << 20
)

// watcher notices that some files no longer say what they did. It polls, which works on
// every desktop and on network drives. The nil watcher watches nothing.
type watcher struct {
	polling   *job.Job[struct{}]
	firstLook chan struct{}
}

// watch watches those of the names that are paths, in place of whatever was being watched.
func (s *Session) watch(names []string) {
	s.watcher.stop()
	s.watcher = nil
	paths := slices.DeleteFunc(names, func(name string) bool { return !files.LooksLikePath(name) })
	if len(paths) == 0 {
		return
	}
	for i, name := range paths {
		paths[i], _ = words.CutConstants(name)
	}
	w := &watcher{firstLook: make(chan struct{})}
	w.polling = job.Compute(func(ctx context.Context) (struct{}, error) { return struct{}{}, w.awaitChange(ctx, paths) })
	s.watcher = w
}

func (w *watcher) awaitChange(ctx context.Context, paths []string) error {
	watched := make([]watchedFile, len(paths))
	look := func() []uint64 {
		sums := make([]uint64, len(paths))
		for i, path := range paths {
			sums[i] = watched[i].checksum(path)
		}
		return sums
	}
	first := look()
	close(w.firstLook)
	last := first
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollTime):
		}
		now := look()
		if !slices.Equal(now, first) && slices.Equal(now, last) {
			return nil
		}
		last = now
	}
}

// awaitFirstLook returns when the files may be read: any save from then on will be noticed.
func (w *watcher) awaitFirstLook() {
	if w != nil {
		<-w.firstLook
	}
}

func (w *watcher) changed() bool { return w != nil && w.polling.Finished() }

func (w *watcher) stop() {
	if w != nil {
		w.polling.Stop()
	}
}

// watchedFile remembers a file's checksum, so that one which nobody has touched isn't read again.
type watchedFile struct {
	info fs.FileInfo
	sum  uint64
	// trusted tells that a save after the reading would have changed info.
	trusted bool
}

// checksum returns 0 for a file that is missing or can't be read.
func (f *watchedFile) checksum(path string) uint64 {
	info, err := os.Stat(path)
	if err != nil || !files.IsOrdinary(info.Mode()) {
		return 0
	}
	if f.trusted && unchanged(f.info, info) {
		return f.sum
	}
	file, err := files.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	hash := crc64.New(crc64.MakeTable(crc64.ECMA))
	_, err = io.Copy(hash, io.LimitReader(file, mostHashed))
	*f = watchedFile{info: info, sum: hash.Sum64() | 1, trusted: err == nil && time.Since(info.ModTime()).Abs() > coarsestClock}
	return f.sum
}

func unchanged(before, now fs.FileInfo) bool {
	return os.SameFile(before, now) && now.ModTime().Equal(before.ModTime()) && now.Size() == before.Size()
}
