package match

import (
	"slices"
	"sort"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/render/viewer"
)

// mergedLog is both teams' logs in order of turn, with each distinct error once.
type mergedLog struct {
	match *record.Match
	all   []viewer.LogLine
	teams [2]teamLog
}

// teamLog is how much of a team's log has been merged.
type teamLog struct {
	entries int
	// errors holds the index in all of each distinct error.
	errors []int
}

// lines merges what the teams have added since the last call.
func (m *mergedLog) lines() []viewer.LogLine {
	// Entries of a later turn may be there for one team and not yet for the other.
	complete := viewer.TheEnd
	if !m.match.Done() {
		complete = m.match.Turns()
	}
	known := len(m.all)
	logs := [2]*engine.Log{m.match.Log(infsabot.A), m.match.Log(infsabot.B)}
	for team, log := range logs {
		m.all = m.teams[team].appendNew(m.all, log, infsabot.Team(team), complete)
	}
	fresh := m.all[known:]
	slices.SortStableFunc(fresh, func(a, b viewer.LogLine) int { return a.Turn - b.Turn })
	for team, log := range logs {
		t := &m.teams[team]
		for i, line := range fresh {
			if line.Kind == engine.Failed && line.Team == infsabot.Team(team).String() {
				t.errors = append(t.errors, known+i)
			}
		}
		for i, at := range t.errors {
			m.all[at].Count = log.Errors[i].Count
		}
	}
	return m.all
}

func (t *teamLog) appendNew(lines []viewer.LogLine, log *engine.Log, team infsabot.Team, lastTurn int) []viewer.LogLine {
	for ; t.entries < len(log.Entries) && log.Entries[t.entries].Turn <= lastTurn; t.entries++ {
		if entry := log.Entries[t.entries]; entry.Kind != engine.Failed {
			lines = append(lines, viewer.LogLine{LogEntry: entry, Team: team.String()})
		}
	}
	for _, counted := range log.Errors[len(t.errors):] {
		if counted.Turn <= lastTurn {
			lines = append(lines, viewer.LogLine{LogEntry: counted.LogEntry, Team: team.String()})
		}
	}
	return lines
}

// linesOf returns a robot's latest printed lines and errors up to a turn, newest first.
func linesOf(log *engine.Log, life record.Life, turn int) []viewer.LogLine {
	var lines []viewer.LogLine
	past := sort.Search(len(log.Entries), func(i int) bool { return log.Entries[i].Turn > turn })
	for _, entry := range slices.Backward(log.Entries[:past]) {
		if entry.Turn <= life.Born || len(lines) == viewer.MostLines {
			break
		}
		if entry.Robot == life.ID {
			lines = append(lines, viewer.LogLine{LogEntry: entry, Team: life.Team.String()})
		}
	}
	return lines
}

// otherErrors returns a line that tells of the distinct errors up to a turn besides the first, if there are any.
func otherErrors(log *engine.Log, turn int) string {
	others := sort.Search(len(log.Errors), func(i int) bool { return log.Errors[i].Turn > turn }) - 1
	if others < 1 {
		return ""
	}
	return "\nThe Log has " + words.Count(others, "other kind") + " of error."
}
