package match

import (
	"slices"

	"regolith/render/viewer"

	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/render/scene"
)

// mostEntries is how many of a drive's entries the inspector lists: of those that changed, and of those that didn't.
const mostEntries = 200

// dossier is what there is to tell of one robot at one turn. A dead robot's is of its last turn.
type dossier struct {
	life record.Life
	turn int
	// robot is as the turn left it, and before as the turn found it.
	robot, before infsabot.Robot
	// memory is as the turn left it, and oldLetters is how many of its letters had come before.
	memory     record.Memory
	oldLetters int
	// deed says what it did. other is the robot that this concerned, or 0, and role says how.
	deed, role string
	other      int
	// death says why it died, if it did in this turn.
	death string
	shots []shot
	drive []driveEntry
	// unexplained tells that its bot is a strategy whose source is not at hand.
	unexplained bool
	// unlisted counts the entries that drive leaves out.
	unlisted int
	// lines is newest first.
	lines []viewer.LogLine
}

// dossiers makes the dossier of one robot after another, and keeps the last.
type dossiers struct {
	*shown
	// lastTurnCursor stays at the last turn of a dead robot.
	lastTurnCursor *record.Cursor
	// missing marks a team whose strategy is not at hand.
	missing [2]bool
	dossier *dossier
}

// begin turns to the match that is now shown.
func (m *dossiers) begin() {
	*m = dossiers{shown: m.shown, lastTurnCursor: m.match.Cursor()}
}

// dossierOf returns the dossier of a robot that has been born.
func (m *dossiers) dossierOf(life record.Life) *dossier {
	cursor, turn := m.cursor, m.frame.Turn
	if scene.DeadBy(life, turn-1) {
		cursor = m.lastTurnCursor
		turn = life.Death.Turn
	}
	if d := m.dossier; d != nil && d.life == life && d.turn == turn {
		return d
	}
	frame := cursor.Frame(turn)
	d := &dossier{life: life, turn: turn, lines: linesOf(m.match.Log(life.Team), life, turn)}
	m.dossier = d
	if turn == life.Born {
		i, _ := frame.After.Find(life.ID)
		d.robot = frame.After.Robots[i]
		d.before = frame.After.Robots[i]
		d.memory = m.match.Memory(life.ID, turn)
		d.deed = "Has just been born, and first decides next turn."
		if life.Parent == 0 {
			d.deed = "Stands at the start."
		}
		d.drive, d.unlisted = compareDrives(infsabot.Drive{}, d.memory.Drive)
		return d
	}

	i, _ := frame.Before.Find(life.ID)
	deed := &frame.Deeds[i]
	d.before = frame.Before.Robots[i]
	d.robot = frame.Before.Robots[i]
	d.deed = m.narrator.deed(&d.before, deed)
	d.other = deed.Other
	d.shots = m.shotsAt(frame, life.ID)
	d.role = role(deed)
	earlier := m.match.Memory(life.ID, turn-1)
	d.memory = earlier
	d.oldLetters = earlier.Inbox.Len()
	if deed.Fate == infsabot.Alive {
		d.memory = m.match.Memory(life.ID, turn)
		d.robot = frame.After.Robots[deed.Next]
	} else {
		d.death = m.narrator.death(&d.before, deed.Fate, turn, d.shots)
		d.robot.HP = int32(max(int(d.robot.HP)-deed.Damage, 0))
	}
	if !d.memory.DriveUnrecorded {
		d.drive, d.unlisted = compareDrives(earlier.Drive, d.memory.Drive)
	}
	d.unexplained = m.missing[life.Team]
	return d
}

// shotsAt returns the hits that a robot took in a frame's turn, the hardest first.
func (m *dossiers) shotsAt(frame *record.Frame, id int) []shot {
	var shots []shot
	for i := range frame.Deeds {
		if deed := &frame.Deeds[i]; deed.Other == id && deed.Kind == infsabot.Fire && deed.Outcome == infsabot.Done {
			shots = append(shots, shot{by: frame.Before.Robots[i].ID, damage: deed.Amount + m.narrator.rules.DamageBase})
		}
	}
	slices.SortFunc(shots, func(a, b shot) int { return b.damage - a.damage })
	return shots
}

// killer returns the robot that hit a destroyed one hardest: an enemy, unless it was friendly fire.
func (m *dossiers) killer(life record.Life) int {
	shots := m.shotsAt(m.lastTurnCursor.Frame(life.Death.Turn), life.ID)
	enemy := slices.IndexFunc(shots, func(s shot) bool { return m.narrator.teamOf(s.by) != life.Team })
	return shots[max(enemy, 0)].by
}
