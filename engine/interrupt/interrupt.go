// Package interrupt turns the system's requests to end into a context, so that work is saved first.
package interrupt

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Context returns a context that ends at Ctrl+C, at a request to terminate, or when the terminal is
// lost. Asking again in the same way then ends the program at once. But a log-off or a
// closing terminal sends several signals, and those leave the saving alone.
func Context() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		select {
		case first := <-signals:
			signal.Reset(os.Interrupt)
			if first == syscall.SIGTERM {
				signal.Reset(first)
			}
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		cancel()
	}
}

// OutliveClosedPipes makes printing to a closed pipe fail with an error, where it would have ended the program.
func OutliveClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
