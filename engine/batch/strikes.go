package batch

import (
	"context"

	"regolith/engine"
	"regolith/engine/words"
)

// So many faults put a bot out of the rest of a batch. One for time costs
// everybody seconds. One for memory costs less, so it takes an unbroken run of them.
const (
	MaxTimeFaults   = 2
	MaxMemoryFaults = 10
)

// Strikes counts one bot's faults for time and memory. Note its games where results
// are taken, in order, and there treat every game after it is Out as forfeited, even
// one that was played meanwhile. Then the number of jobs changes nothing.
type Strikes struct {
	time, memory int
	in           context.Context
	dismiss      context.CancelFunc
}

// NewStrikes returns those of a bot that has none.
func NewStrikes() *Strikes {
	in, dismiss := context.WithCancel(context.Background())
	return &Strikes{in: in, dismiss: dismiss}
}

// Note takes the overrun, or 0, of one of the bot's games. Only one goroutine at a time may call it.
func (s *Strikes) Note(overrun engine.Overrun) {
	if s.Out() {
		return
	}
	if overrun == engine.OutOfTime {
		s.time++
	}
	s.memory++
	if overrun != engine.OutOfMemory {
		s.memory = 0
	}
	if s.time == MaxTimeFaults || s.memory == MaxMemoryFaults {
		s.dismiss()
	}
}

// Out reports whether the bot forfeits the rest.
func (s *Strikes) Out() bool { return s.in.Err() != nil }

// Reason says why the bot is Out, in words that can follow its name, or is empty. game is what one is called, such as "run".
func (s *Strikes) Reason(game string) string {
	switch {
	case !s.Out():
		return ""
	case s.time == MaxTimeFaults:
		return "forfeits the rest: it was too slow in " + words.Count(s.time, game)
	}
	return "forfeits the rest: it ran out of memory in " + words.Count(s.memory, game) + " in a row"
}

// Guard returns the context for one of the bot's games, which also ends when it is Out. Call release after the game.
func (s *Strikes) Guard(ctx context.Context) (guarded context.Context, release func()) {
	guarded, cancel := context.WithCancel(ctx)
	unwatch := context.AfterFunc(s.in, cancel)
	return guarded, func() {
		unwatch()
		cancel()
	}
}
