package record

import (
	"iter"

	"regolith/infsabot"
	"regolith/infsabot/internal/orders"
)

// Frame is one turn as a spectator sees it: the position that it led to, the one before, and
// what each robot did in between. Its robots have no drives and no letters: Match.Memory gives those.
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
	player *replayer
	frame  Frame
	// witness is a second game, for View.
	witness *infsabot.Game
}

// Cursor returns a new cursor.
func (m *Match) Cursor() *Cursor {
	player := m.newReplayer()
	return &Cursor{match: m, player: player, frame: Frame{Turn: -1, Before: new(infsabot.Position), After: player.Position()}}
}

// Frame returns the frame of a turn, or of the nearest that is recorded. It is
// valid until a call for another turn; asking for the same turn again is free.
func (c *Cursor) Frame(turn int) *Frame {
	frame, game := &c.frame, c.player.Game
	c.match.mu.RLock()
	records := c.match.turns.Records()
	c.player.shared = c.match.shared
	c.match.mu.RUnlock()
	turn = max(min(turn, len(records)), 0)
	if turn == frame.Turn {
		return frame
	}
	c.match.turns.Seek(c.player, max(turn-1, 0))
	game.Position().CopyTo(frame.Before)
	if turn > 0 {
		c.player.read(records[turn-1])
		frame.Deeds = game.ResolveDeeds(frame.Deeds)
	} else {
		frame.Deeds = frame.Deeds[:0]
		for i := range frame.Before.Robots {
			frame.Deeds = append(frame.Deeds, infsabot.Deed{Next: i})
		}
	}
	frame.Turn = turn
	return frame
}

// Positions yields the position at every turn recorded so far, which is quicker than a frame for each. Each is valid until the next.
func (m *Match) Positions() iter.Seq[*infsabot.Position] {
	return func(yield func(*infsabot.Position) bool) {
		player := m.newReplayer()
		m.mu.RLock()
		records := m.turns.Records()
		player.shared = m.shared
		m.mu.RUnlock()
		for yield(player.Position()) && player.Turn() < len(records) {
			player.Replay(records[player.Turn()])
		}
	}
}

// Knowledge is all that one decision depended on.
type Knowledge struct {
	// Position holds only the robots that the one of Index could see. That one has its drive and its letters.
	Position *infsabot.Position
	Index    int
	// Memory tells whether those are exact.
	Memory Memory
}

// Knowledge returns what the robot with an id knew when it decided the turn of the last Frame.
func (c *Cursor) Knowledge(id int) (Knowledge, bool) {
	before := c.frame.Before
	index, found := before.Find(id)
	if !found {
		return Knowledge{}, false
	}
	known := Knowledge{
		Position: before.CloneAround(before.Robots[index].At(), c.match.setup.Rules.Sight),
		Memory:   c.match.Memory(id, before.Turn),
	}
	known.Index, _ = known.Position.Find(id)
	robot := &known.Position.Robots[known.Index]
	robot.Drive = known.Memory.Drive
	robot.Inbox = known.Memory.Inbox
	return known, true
}

// View is Knowledge as a bot is given it. It is valid until the next call.
func (c *Cursor) View(id int) (*infsabot.View, bool) {
	known, found := c.Knowledge(id)
	if !found {
		return nil, false
	}
	if c.witness == nil {
		c.witness = infsabot.NewGame(c.match.setup)
	}
	c.witness.Restore(known.Position)
	return c.witness.View(known.Index), true
}

// replayer is a game as a timeline.Machine.
type replayer struct {
	*infsabot.Game
	// shared must be as new as any record that it is given.
	shared orders.Texts
}

func (m *Match) newReplayer() *replayer { return &replayer{Game: infsabot.NewGame(m.setup)} }

func (r *replayer) read(record []byte) {
	_ = r.ReadRecord(record, r.shared) // It was checked when it was recorded.
}

func (r *replayer) Replay(record []byte) {
	r.read(record)
	r.Resolve()
}
