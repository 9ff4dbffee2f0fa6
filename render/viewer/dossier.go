package viewer

import (
	"slices"

	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/infsabot/strategy"
	"regolith/render/scene"
)

const (
	// The inspector lists so many of the latest messages and printed lines,
	mostLines = 40
	// and so many of a drive's entries that changed, and of those that didn't.
	mostEntries = 200
)

// dossier is what there is to tell of one robot at one turn. A dead robot's is of its last turn.
type dossier struct {
	life record.Life
	turn int
	// robot is as the turn left it, and before as the turn found it.
	robot, before infsabot.Robot
	// deed says what it did. other is the robot that this concerned, or 0, and role says how.
	deed, role string
	other      int
	// death says why it died, if it did in this turn.
	death    string
	shots    []shot
	branches []strategy.Branch
	drive    []driveEntry
	// unlisted counts the entries that drive leaves out.
	unlisted int
	// lines is newest first.
	lines []logLine
}

// dossierOf returns the dossier of a robot that has been born.
func (m *matchArena) dossierOf(life record.Life) *dossier {
	cursor, turn := m.cursor, m.frame.Turn
	if scene.DeadBy(life, turn-1) {
		cursor = m.coroner
		turn = life.Death.Turn
	}
	if d := m.dossier; d != nil && d.life == life && d.turn == turn {
		return d
	}
	frame := cursor.Frame(turn)
	d := &dossier{life: life, turn: turn, lines: m.linesOf(life, turn)}
	m.dossier = d
	if turn == life.Born {
		i, _ := frame.After.Find(life.ID)
		d.robot = frame.After.Robots[i]
		d.before = frame.After.Robots[i]
		d.deed = "Has just been born, and first decides next turn."
		if life.Parent == 0 {
			d.deed = "Stands at the start."
		}
		d.drive, d.unlisted = compareDrives(infsabot.Drive{}, d.robot.Drive)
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
	if deed.Fate == infsabot.Alive {
		d.robot = frame.After.Robots[deed.Next]
	} else {
		d.death = m.narrator.death(&d.before, deed.Fate, turn, d.shots)
		d.robot.HP = int32(max(int(d.robot.HP)-deed.Damage, 0))
	}
	d.drive, d.unlisted = compareDrives(d.before.Drive, d.robot.Drive)
	if program := m.strategies[life.Team]; program != nil {
		if view, ok := cursor.View(life.ID); ok {
			d.branches = withoutRepeats(program.Explain(view))
		}
	}
	return d
}

// withoutRepeats drops the branches of a definition that is used again, which only go the same way.
func withoutRepeats(branches []strategy.Branch) []strategy.Branch {
	seen := map[strategy.Branch]bool{}
	return slices.DeleteFunc(branches, func(b strategy.Branch) bool {
		repeated := seen[b]
		seen[b] = true
		return repeated
	})
}

// shotsAt returns the hits that a robot took in a frame's turn, the hardest first.
func (m *matchArena) shotsAt(frame *record.Frame, id int) []shot {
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
func (m *matchArena) killer(life record.Life) int {
	shots := m.shotsAt(m.coroner.Frame(life.Death.Turn), life.ID)
	enemy := slices.IndexFunc(shots, func(s shot) bool { return m.narrator.teamOf(s.by) != life.Team })
	return shots[max(enemy, 0)].by
}

func (m *matchArena) linesOf(life record.Life, turn int) []logLine {
	var lines []logLine
	for _, line := range slices.Backward(linesTo(m.log(), turn)) {
		if line.Turn <= life.Born || len(lines) == mostLines {
			break
		}
		if line.Robot == life.ID {
			lines = append(lines, line)
		}
	}
	return lines
}

// change is what a turn did to an entry of a drive.
type change uint8

const (
	unchanged change = iota
	added
	altered
	removed
)

// driveEntry is an entry of a hard drive, made fit to show.
type driveEntry struct {
	key, value string
	change     change
	// was is the value that an altered entry had.
	was string
}

// compareDrives lists the entries of after, and then those that only before has.
func compareDrives(before, after infsabot.Drive) (entries []driveEntry, unlisted int) {
	old := map[string]string{}
	for key, value := range before.All() {
		old[key] = value
	}
	var listed [removed + 1]int
	add := func(key, value string, c change, was string) {
		listed[c]++
		if listed[c] > mostEntries {
			unlisted++
			return
		}
		entries = append(entries, driveEntry{key: excerpt(key), value: excerpt(value), change: c, was: excerpt(was)})
	}
	for key, value := range after.All() {
		switch was, had := old[key]; {
		case !had:
			add(key, value, added, "")
		case was != value:
			add(key, value, altered, was)
		default:
			add(key, value, unchanged, "")
		}
		delete(old, key)
	}
	for key, value := range before.All() {
		if _, gone := old[key]; gone {
			add(key, value, removed, "")
		}
	}
	return entries, unlisted
}

// excerpt returns as much of a bot's text as a tooltip can hold.
func excerpt(text string) string { return words.Printable(words.Shorten(text, 500)) }
