package record

import (
	"math"
	"slices"

	"regolith/infsabot"
	"regolith/infsabot/internal/orders"
)

// Recall is Match.Memory for a reader who asks after the same robots turn after turn.
// Going forward, each answer costs only what has changed since the last. It serves one goroutine.
type Recall struct {
	match  *Match
	robots map[int]*recalled
	// swept is the turn at which those that are no longer asked after were last dropped.
	swept int
}

// recalled is one robot's past, as far as it had been recorded at turn horizon.
type recalled struct {
	horizon, asked int
	past           pastOrders
	edits, mail    []note
	// drive is what the first applied of the edits come to, and editor holds its flat form.
	applied int
	editor  orders.Editor
	drive   infsabot.Drive
	// letters holds those of mail that have been read.
	letters []infsabot.Letter
}

// Recall returns a new one.
func (m *Match) Recall() *Recall { return &Recall{match: m, robots: map[int]*recalled{}} }

// Drive returns that of the robot with an id in the position of a turn, and whether it was recorded.
func (r *Recall) Drive(id, turn int) (drive infsabot.Drive, recorded bool) {
	robot := r.robot(id, turn)
	edits := robot.edits[:countUpTo(robot.edits, turn)]
	if len(edits) > 0 && edits[len(edits)-1].change == omitted {
		return drive, false
	}
	if len(edits) < robot.applied {
		robot.applied = 0
		robot.editor = orders.Editor{}
		robot.drive = infsabot.Drive{}
	}
	if len(edits) > robot.applied {
		robot.past.apply(&robot.editor, edits[robot.applied:])
		if robot.drive.UnmarshalBinary(robot.editor.Flat) != nil {
			delete(r.robots, id)
			return drive, false // Only a forged file gets here.
		}
		robot.applied = len(edits)
	}
	return robot.drive, true
}

// Inbox returns that of the robot with an id in the position of a turn. Some of its letters may be Unrecorded.
func (r *Recall) Inbox(id, turn int) infsabot.Inbox {
	robot := r.robot(id, turn)
	count := countUpTo(robot.mail, turn)
	if count > len(robot.letters) {
		life, _ := r.match.Life(id)
		fresh, _ := robot.past.inbox(robot.mail[len(robot.letters):count], life.Born)
		robot.letters = slices.AppendSeq(robot.letters, fresh.All())
	}
	return infsabot.NewInbox(robot.letters[:count])
}

func countUpTo(notes []note, turn int) int {
	count, _ := slices.BinarySearchFunc(notes, turn, func(n note, turn int) int {
		if int(n.turn) <= turn {
			return -1
		}
		return 1
	})
	return count
}

func (r *Recall) robot(id, turn int) *recalled {
	const sweepTurns = 32
	if max(turn-r.swept, r.swept-turn) > sweepTurns {
		for id, robot := range r.robots {
			if max(turn-robot.asked, robot.asked-turn) > sweepTurns {
				delete(r.robots, id)
			}
		}
		r.swept = turn
	}
	robot := r.robots[id]
	if robot == nil {
		robot = &recalled{horizon: -1}
		r.robots[id] = robot
	}
	robot.asked = turn
	if turn > robot.horizon {
		m := r.match
		m.mu.RLock()
		defer m.mu.RUnlock()
		trail := m.memories.trailOf(id)
		robot.edits = m.memories.upTo(trail.edit, math.MaxInt)
		robot.mail = m.memories.upTo(trail.letter, math.MaxInt)
		robot.past = pastOrders{records: m.turns.Records(), shared: m.shared}
		robot.horizon = len(robot.past.records)
	}
	return robot
}
