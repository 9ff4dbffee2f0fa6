package script

import (
	"go.starlark.net/starlark"

	"regolith/infsabot"
)

const (
	// Drives and inboxes up to these lengths are quicker to convert again than to keep.
	smallDrive, smallInbox = 8, 8
	// maxKeptKeys bounds the memory of all kept dicts.
	maxKeptKeys = 200_000
	// sweepTurns is how often the memos of dead robots are dropped.
	sweepTurns = 32
)

// memos keeps large drives and inboxes as Starlark values from one turn to the
// next, so that they need not be built again.
type memos struct {
	game *infsabot.Game
	// id is that of the robot that is deciding.
	id int

	dicts    map[int]keptDict
	keptKeys int
	letters  map[int][]starlark.Value
}

// keptDict is a dict that holds just what drive does.
type keptDict struct {
	dict  *starlark.Dict
	drive infsabot.Drive
}

func (m *memos) forget() {
	m.dicts = map[int]keptDict{}
	m.keptKeys = 0
	m.letters = map[int][]starlark.Value{}
}

func (m *memos) beginTurn() {
	if m.game.Turn()%sweepTurns == 0 && len(m.dicts)+len(m.letters) > 0 {
		m.sweep()
	}
}

// sweep keeps only the memos of the living.
func (m *memos) sweep() {
	dicts, letters := m.dicts, m.letters
	m.forget()
	robots := m.game.Position().Robots
	for i := range robots {
		id := robots[i].ID
		if kept, ok := dicts[id]; ok {
			m.dicts[id] = kept
			m.keptKeys += kept.dict.Len()
		}
		if kept, ok := letters[id]; ok {
			m.letters[id] = kept
		}
	}
}

// takeDict hands over the robot's dict, if one was kept for this drive.
func (m *memos) takeDict(drive infsabot.Drive) *starlark.Dict {
	kept, ok := m.dicts[m.id]
	if !ok {
		return nil
	}
	delete(m.dicts, m.id)
	m.keptKeys -= kept.dict.Len()
	if kept.drive != drive {
		return nil
	}
	return kept.dict
}

// keepDict keeps the robot's dict for its next turn, if there is room.
func (m *memos) keepDict(dict *starlark.Dict, drive infsabot.Drive) {
	if m.keptKeys+dict.Len() <= maxKeptKeys {
		m.dicts[m.id] = keptDict{dict: dict, drive: drive}
		m.keptKeys += dict.Len()
	}
}

// allLetters returns the robot's whole inbox, in a slice that the script may change.
func (m *memos) allLetters(inbox infsabot.Inbox) []starlark.Value {
	if inbox.Len() <= smallInbox {
		return appendLetters(nil, inbox)
	}
	letters := appendLetters(m.letters[m.id], inbox)
	m.letters[m.id] = letters
	return append([]starlark.Value(nil), letters...)
}
