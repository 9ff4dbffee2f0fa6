// Package job does work that may be too slow for a frame. A screen starts a
// job, and asks on each frame how it stands.
package job

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// Job is work on a goroutine of its own, whose latest state is a T. A nil Job is one that was never started.
type Job[T any] struct {
	latest atomic.Pointer[T]
	cancel context.CancelFunc
	done   chan struct{}
	err    error
}

// Start runs work, which may publish any number of states. It must not change them afterwards.
// Its context lasts until Stop or Close, so it can hand over something that goes on running.
func Start[T any](work func(ctx context.Context, publish func(T)) error) *Job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(j.done)
		j.err = work(ctx, func(state T) { j.latest.Store(&state) })
	}()
	return j
}

// Compute is Start for work with one result, which becomes the state unless the work fails.
func Compute[T any](work func(ctx context.Context) (T, error)) *Job[T] {
	return Start(func(ctx context.Context, publish func(T)) error {
		result, err := work(ctx)
		if err == nil {
			publish(result)
		}
		return err
	})
}

// State returns what was last published, or nil.
func (j *Job[T]) State() *T {
	if j == nil {
		return nil
	}
	return j.latest.Load()
}

// Running reports whether the work has begun and not ended.
func (j *Job[T]) Running() bool { return j != nil && !j.Ended() }

// Ended reports whether the work has returned.
func (j *Job[T]) Ended() bool {
	if j == nil {
		return false
	}
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// Failure returns the error that the work ended with, unless it was asked to stop.
func (j *Job[T]) Failure() error {
	if !j.Ended() || errors.Is(j.err, context.Canceled) {
		return nil
	}
	return j.err
}

// Finished reports whether the work has ended without being stopped and without failing.
func (j *Job[T]) Finished() bool { return j.Ended() && j.err == nil }

// Stop asks the work to end, and doesn't wait for it.
func (j *Job[T]) Stop() {
	if j != nil {
		j.cancel()
	}
}

// Close stops the work and waits for it, so that no bot outlives its screen.
func (j *Job[T]) Close() {
	if j != nil {
		j.cancel()
		<-j.done
	}
}

// Publishing calls publish before run, a few times a second during it, and after it.
func Publishing(publish func(), run func() error) error {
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
