package record

import (
	"slices"

	"regolith/engine/timeline"
	"regolith/engine/wire"
	"regolith/infsabot"
	"regolith/infsabot/internal/orders"
)

// Memory is what a robot has kept and heard, as far as the recording has it.
type Memory struct {
	Drive infsabot.Drive
	// DriveUnrecorded tells that a change to the drive wasn't recorded. Drive is then empty.
	DriveUnrecorded bool
	// Inbox has every letter, but UnrecordedLetters of them lack their text.
	Inbox             infsabot.Inbox
	UnrecordedLetters int
}

// Exact reports whether this is just what the robot knew, so that its decision can be made again.
func (m Memory) Exact() bool { return !m.DriveUnrecorded && m.UnrecordedLetters == 0 }

// Memory returns the drive and the letters that the robot with an id had in
// the position of a turn, and so when it decided the next.
func (m *Match) Memory(id, turn int) Memory {
	life, _ := m.Life(id)
	if turn < life.Born {
		return Memory{}
	}
	m.mu.RLock()
	trail := m.memories.trailOf(id)
	edits := m.memories.upTo(trail.edit, turn)
	letters := m.memories.upTo(trail.letter, turn)
	past := pastOrders{records: m.turns.Records(), shared: m.shared}
	m.mu.RUnlock()

	var memory Memory
	drive, recorded := past.drive(edits)
	memory.Drive = drive
	memory.DriveUnrecorded = !recorded
	memory.Inbox, memory.UnrecordedLetters = past.inbox(letters, life.Born)
	return memory
}

// upTo returns the notes that lead back from one, oldest first, without those after a turn.
func (m *memories) upTo(number noteNumber, turn int) []note {
	var notes []note
	for number != 0 {
		n := m.note(number)
		if int(n.turn) <= turn {
			notes = append(notes, n)
		}
		number = n.previous
	}
	slices.Reverse(notes)
	return notes
}

// pastOrders finds the orders that notes point to.
type pastOrders struct {
	records [][]byte
	shared  orders.Texts
}

func (p pastOrders) at(n note) orders.Order {
	r := wire.NewReader(p.records[n.turn-1][n.offset:])
	return orders.Read(r, r.Byte(), p.shared)
}

func (p pastOrders) drive(edits []note) (drive infsabot.Drive, recorded bool) {
	if len(edits) > 0 && edits[len(edits)-1].change == omitted {
		return drive, false
	}
	var editor orders.Editor
	p.apply(&editor, edits)
	if drive.UnmarshalBinary(editor.Flat) != nil {
		return infsabot.Drive{}, false // Only a forged file gets here, and it has no drive to show.
	}
	return drive, true
}

func (p pastOrders) apply(editor *orders.Editor, edits []note) {
	for _, n := range edits {
		if n.change == childEdit {
			editor.Apply(p.at(n).Child, p.shared)
		} else {
			editor.Apply(p.at(n).Edit, p.shared)
		}
	}
}

func (p pastOrders) inbox(notes []note, born int) (inbox infsabot.Inbox, unrecorded int) {
	if len(notes) == 0 {
		return inbox, 0
	}
	letters := make([]infsabot.Letter, len(notes))
	for i, n := range notes {
		o := p.at(n)
		letters[i] = infsabot.Letter{Text: wire.Lasting(o.Text), Direction: n.side, Unrecorded: o.Unrecorded, Age: int(n.turn) - born}
		if o.Unrecorded {
			unrecorded++
		}
	}
	return infsabot.NewInbox(letters), unrecorded
}

// Gaps lists what the recording has had no room for so far.
func (m *Match) Gaps() []timeline.Gap {
	m.mu.RLock()
	defer m.mu.RUnlock()
	var gaps []timeline.Gap
	for _, team := range infsabot.Teams {
		if from := m.memories.drivesFrom[team]; from > 0 {
			gaps = append(gaps, timeline.Gap{Part: timeline.Drives, Team: team.String(), From: from})
		}
		if from := m.memories.messagesFrom[team]; from > 0 {
			gaps = append(gaps, timeline.Gap{Part: timeline.Messages, Team: team.String(), From: from})
		}
		gaps = append(gaps, timeline.LogGaps(m.logs[team], team.String())...)
	}
	if m.stopped {
		gaps = append(gaps, timeline.Gap{Part: timeline.Turns, From: m.turns.Turns() + 1})
	}
	return gaps
}
