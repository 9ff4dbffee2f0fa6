package viewer

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"regolith/engine/files"
)

// settleTime is how long a file must be left alone before it is read: editors save in several steps.
const settleTime = 100 * time.Millisecond

// watcher notices that a file has been saved. The nil watcher watches nothing.
type watcher struct {
	stop  context.CancelFunc
	saved atomic.Bool
	// err says why saves may go unnoticed.
	err error
}

// watchFiles watches those of the names that are paths, in place of whatever was being watched.
func (v *viewer) watchFiles(names []string) {
	if v.watcher != nil {
		v.watcher.stop()
		v.watcher = nil
	}
	paths := watchedPaths(names)
	if len(paths) == 0 {
		return
	}
	ctx, stop := context.WithCancel(v.jobs.ctx)
	w := &watcher{stop: stop}
	v.watcher = w
	source, err := fsnotify.NewWatcher()
	if err != nil {
		w.err = err
		return
	}
	// Many editors save by putting a new file in the old one's place, which only its folder sees.
	for _, path := range paths {
		if err := source.Add(filepath.Dir(path)); err != nil {
			w.err = fmt.Errorf("%s: %w", filepath.Dir(path), err)
		}
	}
	v.jobs.running.Go(func() { w.listen(ctx, source, paths) })
}

// watchedPaths returns the full paths of the files among names, and of those that they link to.
func watchedPaths(names []string) []string {
	var paths []string
	for _, name := range names {
		if path, err := filepath.Abs(name); err == nil && name != "" && files.LooksLikePath(name) {
			paths = append(paths, path)
			if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
				paths = append(paths, target)
			}
		}
	}
	return paths
}

func (w *watcher) listen(ctx context.Context, source *fsnotify.Watcher, paths []string) {
	defer source.Close()
	var settled <-chan time.Time
	for {
		select {
		case event := <-source.Events:
			// One folder may be watched by two names, and some file systems ignore case.
			named := func(path string) bool { return strings.EqualFold(filepath.Base(path), filepath.Base(event.Name)) }
			if event.Op != fsnotify.Chmod && slices.ContainsFunc(paths, named) {
				settled = time.After(settleTime)
			}
		case err := <-source.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				settled = time.After(settleTime) // A save may be among the events that were lost.
			}
		case <-settled:
			w.saved.Store(true)
		case <-ctx.Done():
			return
		}
	}
}

// changed reports whether a file has been saved since the last call.
func (w *watcher) changed() bool { return w != nil && w.saved.Swap(false) }
