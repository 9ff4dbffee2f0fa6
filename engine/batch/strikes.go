package batch

import (
	"context"

	"regolith/engine/words"
)

// MaxStrikes is how many faults for time put a bot out of the rest of a batch.
const MaxStrikes = 2

// Strikes counts one bot's faults for time. Add them where results are taken,
// in order, and there treat every later game as forfeited, even one that was
// played meanwhile. Then the number of jobs changes nothing.
type Strikes struct {
	count   int
	in      context.Context
	dismiss context.CancelFunc
}

// NewStrikes returns those of a bot that has none.
func NewStrikes() *Strikes {
	in, dismiss := context.WithCancel(context.Background())
	return &Strikes{in: in, dismiss: dismiss}
}

// Add counts a fault for time. Only one goroutine at a time may call it.
func (s *Strikes) Add() {
	s.count++
	if s.count == MaxStrikes {
		s.dismiss()
	}
}

// Out reports whether the bot forfeits the rest.
func (s *Strikes) Out() bool { return s.in.Err() != nil }

// Guard returns the context for one of the bot's games, which also ends when it is Out. Call release after the game.
func (s *Strikes) Guard(ctx context.Context) (guarded context.Context, release func()) {
	guarded, cancel := context.WithCancel(ctx)
	unwatch := context.AfterFunc(s.in, cancel)
	return guarded, func() {
		unwatch()
		cancel()
	}
}

// TooSlow says why a bot is Out, in words that can follow its name. game is what one is called, such as "run".
func TooSlow(game string) string {
	return "forfeits the rest: it was too slow in " + words.Count(MaxStrikes, game)
}
