package record

import (
	"regolith/engine/wire"
	"regolith/infsabot"
)

// Frame is one turn as a spectator sees it: the position that it led to, the
// one before, and what each robot did in between.
type Frame struct {
	Turn int
	// At turn 0, Before is as After and every deed is Noop.
	Before, After *infsabot.Position
	// Deeds matches Before.Robots. Those of After.Robots that no Deed.Next
	// names were born in this turn: they come last, and have Age 0.
	Deeds []infsabot.Deed
}

// Cursor finds the frames of a match. Each viewer needs its own.
type Cursor struct {
	match  *Match
	player replayer
	frame  Frame
	// witness is a second game, held at frame.Before, for View.
	witness *infsabot.Game
}

// Cursor returns a new cursor.
func (m *Match) Cursor() *Cursor {
	return &Cursor{
		match:  m,
		player: replayer{infsabot.NewGame(m.setup)},
		frame:  Frame{Turn: -1, Before: new(infsabot.Position), After: new(infsabot.Position)},
	}
}

// Frame returns the frame of a turn, or of the nearest that is recorded. It is
// valid until a call for another turn; asking for the same turn again is free.
func (c *Cursor) Frame(turn int) *Frame {
	turn = max(min(turn, c.match.Turns()), 0)
	frame, game := &c.frame, c.player.Game
	if turn == frame.Turn {
		return frame
	}
	if turn > 0 && turn == frame.Turn+1 {
		frame.Before, frame.After = frame.After, frame.Before
	} else {
		c.match.turns.Seek(c.player, max(turn-1, 0))
		game.Position().CopyTo(frame.Before)
	}
	if turn > 0 {
		_ = readOrders(game, c.match.turns.Record(turn)) // It was checked when it was recorded.
		frame.Deeds = game.ResolveDeeds(frame.Deeds)
	} else {
		frame.Deeds = frame.Deeds[:0]
		for i := range frame.Before.Robots {
			frame.Deeds = append(frame.Deeds, infsabot.Deed{Next: i})
		}
	}
	game.Position().CopyTo(frame.After)
	frame.Turn = turn
	return frame
}

// View returns what the robot with an id knew when it decided the turn of the
// last Frame. It is valid until the next call.
func (c *Cursor) View(id int) (*infsabot.View, bool) {
	index, found := c.frame.Before.Find(id)
	if !found {
		return nil, false
	}
	if c.witness == nil {
		c.witness = infsabot.NewGame(c.match.setup)
	}
	if c.witness.Turn() != c.frame.Before.Turn {
		c.witness.Restore(c.frame.Before)
	}
	return c.witness.View(index), true
}

// replayer is a game as a timeline.Machine.
type replayer struct{ *infsabot.Game }

func (r replayer) Replay(record []byte) {
	_ = readOrders(r.Game, record) // It was checked when it was recorded.
	r.Resolve()
}

func readOrders(game *infsabot.Game, record []byte) error {
	r := wire.NewReader(record)
	game.ReadOrders(r, infsabot.A)
	game.ReadOrders(r, infsabot.B)
	return r.Finish()
}
