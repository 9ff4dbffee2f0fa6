package app

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// task is work done off the frame's goroutine, whose latest state a screen reads on each frame.
// A nil task is one that was never started.
type task[T any] struct {
	latest atomic.Pointer[T]
	cancel context.CancelFunc
	done   chan struct{}
	err    error
}

// startTask runs work, which may publish any number of states. It must not change them afterwards.
func startTask[T any](work func(ctx context.Context, publish func(T)) error) *task[T] {
	ctx, cancel := context.WithCancel(context.Background())
	t := &task[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer cancel()
		t.err = work(ctx, func(state T) { t.latest.Store(&state) })
	}()
	return t
}

// state returns what was last published, or nil.
func (t *task[T]) state() *T {
	if t == nil {
		return nil
	}
	return t.latest.Load()
}

func (t *task[T]) running() bool {
	if t == nil {
		return false
	}
	select {
	case <-t.done:
		return false
	default:
		return true
	}
}

// failure returns the error that the work ended with, unless it was asked to stop.
func (t *task[T]) failure() error {
	if t == nil || t.running() || errors.Is(t.err, context.Canceled) {
		return nil
	}
	return t.err
}

// status says in a word whether the work is still going on.
func (t *task[T]) status() string {
	switch {
	case t.running():
		return "Running"
	case t.err != nil:
		return "Stopped"
	}
	return "Finished"
}

// stop asks the work to end, and doesn't wait for it.
func (t *task[T]) stop() { t.cancel() }

// close stops the work and waits for it, so that no bot outlives its screen.
func (t *task[T]) close() {
	if t != nil {
		t.cancel()
		<-t.done
	}
}

// publishing calls publish before run, a few times a second during it, and after it.
func publishing(publish func(), run func() error) error {
	ended := make(chan error, 1)
	publish()
	go func() { ended <- run() }()
	for {
		select {
		case err := <-ended:
			publish()
			return err
		case <-time.After(150 * time.Millisecond):
			publish()
		}
	}
}
