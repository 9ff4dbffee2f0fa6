package record

import (
	"encoding/json"
	"slices"

	"regolith/engine/replay"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// The sections of a replay. The last two are optional.
const (
	mapSection    = "map"    // the text of a map file
	ordersSection = "orders" // for each turn, after their length, team A's orders and then B's
	endingSection = "ending" // an ending, as JSON
	textsSection  = "texts"  // each text that the orders share, after its length
	logSection    = "log."   // and the team's letter: wire.AppendLog
)

// ending is what the orders must come to, and what no order tells.
type ending struct {
	Digest uint64    `json:"digest,string"`
	Dug    [2]int    `json:"dug"`
	Faults [2]string `json:"faults"`
	// Unrecorded is there if the match went on when the recording had stopped.
	Unrecorded *unrecorded `json:"unrecorded,omitempty"`
}

// unrecorded is how a match stood after turns that weren't recorded, which nothing can check.
type unrecorded struct {
	End        infsabot.End       `json:"end"`
	Turns      int                `json:"turns"`
	RobotTurns int                `json:"robot_turns"`
	Robots     [2]int             `json:"robots"`
	Dug        [2]int             `json:"dug"`
	Errors     [2]int             `json:"errors"`
	Ledgers    [2]infsabot.Ledger `json:"ledgers"`
}

// follows reports whether a game at its last recorded turn could have gone on to this.
func (u *unrecorded) follows(game *infsabot.Game) bool {
	ends := []infsabot.End{"", infsabot.Elimination, infsabot.Extinction, infsabot.Limit, infsabot.Forfeit}
	return !game.Over() && u.Turns >= game.Turn() && u.Turns <= game.Setup().Rules.TurnLimit && slices.Contains(ends, u.End)
}

// after returns the result of the whole match, given that of the recorded turns.
func (u *unrecorded) after(recorded infsabot.Result, game *infsabot.Game) infsabot.Result {
	result := recorded
	result.End = u.End
	result.Turns = u.Turns
	result.RobotTurns = u.RobotTurns
	result.Robots = u.Robots
	result.Dug = u.Dug
	result.Errors = u.Errors
	result.Ledgers = u.Ledgers
	for _, team := range infsabot.Teams {
		result.FirstError[team] = game.Log(team).FirstError()
	}
	return result
}

// Replay returns what has been recorded so far as a file that is safe to hand over.
func (m *Match) Replay() *replay.File {
	m.mu.RLock()
	records, shared := m.turns.Records(), m.shared
	result, logs := m.result, m.logs
	end := ending{Digest: m.history.digest}
	if m.stopped {
		end.Unrecorded = &unrecorded{
			End:        result.End,
			Turns:      result.Turns,
			RobotTurns: result.RobotTurns,
			Robots:     result.Robots,
			Dug:        result.Dug,
			Errors:     result.Errors,
			Ledgers:    result.Ledgers,
		}
	}
	m.mu.RUnlock()

	last := m.newReplayer()
	last.shared = shared
	m.turns.Seek(last, len(records))
	end.Dug = last.Position().Dug

	file := replay.NewDraft(m.plan, m.code)
	file.RulesVersion = infsabot.RulesVersion
	file.Turns = len(records)
	file.Finished = result.End != ""
	file.Result = m.describe(result)
	file.Thumbnail = replay.Thumbnail(last.Position().Map().Rows(infsabot.Tile.Symbol), "ABab")
	for _, team := range infsabot.Teams {
		end.Faults[team] = file.Fault(result.Faults[team])
		file.SetLog(logSection+team.String(), logs[team])
	}
	text, _ := json.Marshal(end) // Plain numbers and strings can't fail.
	file.Sections[endingSection] = replay.Section{text}
	file.Sections[mapSection] = replay.Section{[]byte(m.setup.Map.String())}
	file.Sections[ordersSection] = wire.Pieces(records)
	file.Sections[textsSection] = wire.Pieces(shared)
	return file.File
}
