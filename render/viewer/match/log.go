package match

import (
	"regolith/render/viewer"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// mergedLog is both teams' logs, in order of turn.
type mergedLog struct {
	match  *record.Match
	all    []viewer.LogLine
	merged [2]int // how many of each team's entries are in all
}

// lines merges what the teams have added since the last call.
func (m *mergedLog) lines() []viewer.LogLine {
	// Entries of a later turn may be there for one team and not yet for the other.
	complete := viewer.TheEnd
	if !m.match.Done() {
		complete = m.match.Turns()
	}
	logs := [2][]engine.LogEntry{m.match.Log(infsabot.A).Entries, m.match.Log(infsabot.B).Entries}
	for {
		var next viewer.LogLine
		from := infsabot.A
		for _, team := range infsabot.Teams {
			if rest := logs[team][m.merged[team]:]; len(rest) > 0 && rest[0].Turn <= complete &&
				(next.Team == "" || rest[0].Turn < next.Turn) {
				next = viewer.LogLine{LogEntry: rest[0], Team: team.String()}
				from = team
			}
		}
		if next.Team == "" {
			return m.all
		}
		m.all = append(m.all, next)
		m.merged[from]++
	}
}
