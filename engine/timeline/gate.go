package timeline

import (
	"context"
	"math"
	"sync/atomic"
	"time"
)

// headStart is how long a game may run ahead of its viewer. Most end within
// it, and can then be sought through at once; a slow one follows the viewer's
// clock from there, so that pausing it leaves the machine idle.
const headStart = 1500 * time.Millisecond

// Gate runs a live game on its own goroutine and paces it. A recording embeds
// one for the Done, Want, Wait and Close of the Recording interface. The zero
// Gate belongs to a game that is not being played.
type Gate struct {
	wanted  atomic.Int64
	wake    chan struct{}
	done    chan struct{}
	cancel  context.CancelFunc
	started time.Time
	err     error
}

// Start calls play on a new goroutine. play calls Pass before each turn.
func (g *Gate) Start(ctx context.Context, play func(context.Context) error) {
	ctx, g.cancel = context.WithCancel(ctx)
	g.wake = make(chan struct{}, 1)
	g.done = make(chan struct{})
	g.started = time.Now()
	go func() {
		defer close(g.done)
		defer g.cancel()
		g.err = play(ctx)
	}()
}

// Pass blocks until turn may be played, or returns the error of ctx.
func (g *Gate) Pass(ctx context.Context, turn int) error {
	for int64(turn) > g.wanted.Load() && time.Since(g.started) > headStart && ctx.Err() == nil {
		select {
		case <-g.wake:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// Want lets the game play on as far as turn. It replaces the last request.
func (g *Gate) Want(turn int) {
	g.wanted.Store(int64(turn))
	select {
	case g.wake <- struct{}{}:
	default:
	}
}

// Done reports whether the game is no longer being played.
func (g *Gate) Done() bool {
	select {
	case <-g.done:
		return true
	default:
		return g.done == nil
	}
}

// Wait plays the game to its end and returns the error of play.
func (g *Gate) Wait() error {
	if g.done != nil {
		g.Want(math.MaxInt)
		<-g.done
	}
	return g.err
}

// Close stops the game, and returns when play has.
func (g *Gate) Close() {
	if g.done != nil {
		g.cancel()
		<-g.done
	}
}
