package record

import (
	"regolith/engine"
	"regolith/engine/wire"
	"regolith/infsabot"
	"regolith/infsabot/internal/orders"
)

// No rule looks at a drive or a letter, so a recording's positions have none.
// They stay in the records, and notes tell where: a robot's memory at any turn
// is put together when it is asked for. That is what keeps the memory of a
// recording in proportion to its file, however large the drives are.

// note points to an order that changed a robot's drive, or sent it a letter.
type note struct {
	// previous is the number of the robot's last note of the same sort. A child's first leads on to its parent's.
	previous noteNumber
	turn     int32
	// offset is where the order starts in the turn's record.
	offset uint32
	change change
	side   engine.Dir // of a letter
}

// noteNumber is a place in memories.notes plus one, or 0 for none.
type noteNumber uint32

// change says which edit of an order made a drive.
type change uint8

const (
	ownEdit change = iota
	childEdit
	// omitted is a change that wasn't recorded. Later ones build on it, so the drive is unknown from then on.
	omitted
)

// trail leads to the latest notes of a robot.
type trail struct {
	edit, letter noteNumber
	// size is that of its drive's flat form, and letters the length of its inbox.
	size, letters uint32
}

// memories holds the notes of a whole match.
type memories struct {
	notes  chunks[note]
	trails chunks[trail] // by id, from 1, as far as any robot has a note
	// drivesFrom and messagesFrom are the first turns that lack some of a team's, or 0.
	drivesFrom, messagesFrom [2]int
}

func (m *memories) trailOf(id int) trail {
	if id < 1 || id > m.trails.length {
		return trail{}
	}
	return *m.trails.at(id - 1)
}

func (m *memories) note(number noteNumber) note { return *m.notes.at(int(number) - 1) }

// lost reports whether the drive that a note made is unknown.
func (m *memories) lost(number noteNumber) bool {
	return number != 0 && m.note(number).change == omitted
}

// append adds a note for a robot, and returns its number and the robot's trail.
func (m *memories) append(id int, n note) (noteNumber, *trail) {
	for m.trails.length < id {
		m.trails.append(trail{})
	}
	m.notes.append(n)
	return noteNumber(m.notes.length), m.trails.at(id - 1)
}

// add keeps the notes of the turn that game has just played.
func (m *memories) add(game *infsabot.Game, turn *turnNotes) {
	addEdit := func(id int, e edit) {
		number, trail := m.append(id, e.note)
		trail.edit = number
		trail.size = e.size
	}
	for _, e := range turn.edits {
		addEdit(e.id, e)
	}
	births := game.Births()
	for i := range births {
		if e, found := turn.children[births[i].Parent]; found {
			addEdit(births[i].ID, e)
		}
	}
	for _, receipt := range game.Receipts() {
		letter := note{
			previous: m.trailOf(receipt.To).letter,
			turn:     int32(game.Turn()),
			offset:   turn.sent[receipt.From],
			side:     receipt.Direction,
		}
		number, trail := m.append(receipt.To, letter)
		trail.letter = number
		trail.letters++
	}
	for _, team := range infsabot.Teams {
		if turn.lacksDrives[team] && m.drivesFrom[team] == 0 {
			m.drivesFrom[team] = game.Turn()
		}
		if turn.lacksMessages[team] && m.messagesFrom[team] == 0 {
			m.messagesFrom[team] = game.Turn()
		}
	}
}

// turnNotes is what one record says of drives and messages. Who gets a letter or a child is known only once it is resolved.
type turnNotes struct {
	edits []edit
	// children holds the drives for children, and sent the offsets of messages, by the id of the robot that gave the order.
	children map[int]edit
	sent     map[int]uint32
	// parcels counts the orders that are more than a byte.
	parcels                    int
	lacksDrives, lacksMessages [2]bool
}

// edit is the note of a change to a drive, which gives it a size.
type edit struct {
	note
	id   int
	size uint32
}

// read goes through a record that game has accepted, and reports whether its edits fit the drives.
func (t *turnNotes) read(game *infsabot.Game, record []byte, shared orders.Texts, past *memories) (fit bool) {
	*t = turnNotes{edits: t.edits[:0], children: emptied(t.children), sent: emptied(t.sent)}
	robots := game.Position().Robots
	if len(record) == len(robots) {
		return true
	}
	r, limit := wire.NewReader(record), game.Setup().Rules.DriveBytes
	for _, team := range infsabot.Teams {
		for i := range robots {
			if robots[i].Team != team {
				continue
			}
			offset := uint32(len(record) - r.Len())
			head := r.Byte()
			if _, _, whole := orders.Simple(head); whole || head == orders.Erred {
				continue
			}
			o := orders.Read(r, head, shared)
			before := past.trailOf(robots[i].ID)
			e := edit{note: note{previous: before.edit, turn: int32(game.Turn() + 1), offset: offset}, id: robots[i].ID, size: before.size}
			if !t.noteEdits(e, &o, past.lost(before.edit), limit, shared) {
				return false
			}
			if o.Kind == orders.Message {
				t.sent[e.id] = offset
			}
			t.parcels++
			t.lacksDrives[team] = t.lacksDrives[team] || o.Omitted != 0
			t.lacksMessages[team] = t.lacksMessages[team] || o.Unrecorded
		}
	}
	return true
}

// noteEdits notes an order's changes to a drive of the size in e, which may be lost already.
func (t *turnNotes) noteEdits(e edit, o *orders.Order, lost bool, limit int, shared orders.Texts) (fit bool) {
	fit = true
	made := func(written orders.Edit, which change) edit {
		after := e
		after.change = omitted
		if written != nil && !lost {
			size, fits := written.SizeAfter(int(e.size), limit, shared)
			fit = fit && fits
			after.change = which
			after.size = uint32(size)
		}
		return after
	}
	if o.Child != nil || o.Omitted&orders.ChildDrive != 0 {
		t.children[e.id] = made(o.Child, childEdit)
	}
	if !lost && (o.Edit != nil || o.Omitted&orders.OwnDrive != 0) {
		t.edits = append(t.edits, made(o.Edit, ownEdit))
	}
	return fit
}

// emptied returns an empty map. Clearing one takes as long as it once was large, so one that is empty is left alone.
func emptied[V any](m map[int]V) map[int]V {
	if m == nil {
		return map[int]V{}
	}
	if len(m) > 0 {
		clear(m)
	}
	return m
}
