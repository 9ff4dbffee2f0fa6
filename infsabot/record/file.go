package record

import (
	"encoding/json"
	"time"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// The sections of a replay. Those of a team end in its letter, and are optional.
const (
	mapSection    = "map"     // the text of a map file
	ordersSection = "orders"  // for each turn, team A's orders and then B's
	endingSection = "ending"  // an ending, as JSON
	logSection    = "log."    // wire.AppendLog
	sourceSection = "source." // the bot's path and text
)

// ending is what the orders must come to, and the faults, which no order tells.
type ending struct {
	Digest uint64    `json:"digest,string"`
	Dug    [2]int    `json:"dug"`
	Faults [2]string `json:"faults"`
}

func (m *Match) ending() ending {
	return ending{Digest: m.story.digest, Dug: m.result.Dug, Faults: m.result.Faults}
}

// Replay returns what has been recorded so far as a file.
func (m *Match) Replay() *replay.File {
	m.mu.RLock()
	result := m.result
	logs := m.logs
	orders := m.turns.Encode()
	end, _ := json.Marshal(m.ending()) // Plain numbers and strings can't fail.
	m.mu.RUnlock()

	sections := map[string][]byte{mapSection: []byte(m.setup.Map.String()), ordersSection: orders, endingSection: end}
	for _, team := range infsabot.Teams {
		sections[logSection+team.String()] = wire.AppendLog(nil, logs[team])
		if source := m.sources[team]; source != (engine.Source{}) {
			sections[sourceSection+team.String()] = wire.AppendBytes(wire.AppendBytes(nil, source.Path), source.Text)
		}
	}
	last := replayer{infsabot.NewGame(m.setup)}
	m.turns.Seek(last, result.Turns)
	return &replay.File{Sections: sections, Header: replay.Header{
		Plan: m.plan, RulesVersion: infsabot.RulesVersion, Saved: time.Now(),
		Turns: result.Turns, Finished: result.End != "",
		Result:    result.Headline(m.Names()) + ": " + result.Reason(),
		Thumbnail: replay.Thumbnail(last.Position().Map().Rows(infsabot.Tile.Symbol), "ABab"),
	}}
}

// Load plays a replay's orders again under the rules, and refuses it unless
// they give the match that was saved. It runs no bot.
func Load(file *replay.File) (*Match, error) {
	if err := file.Expect(engine.Infsabot, infsabot.RulesVersion); err != nil {
		return nil, err
	}
	var saved ending
	if json.Unmarshal(file.Sections[endingSection], &saved) != nil || len(file.Bots) != 2 {
		return nil, replay.Damaged("its bots or its ending are missing")
	}
	game, err := loadGame(file)
	if err != nil {
		return nil, replay.Damaged("%v", err)
	}
	sources, err := loadTeams(file, game)
	if err != nil {
		return nil, replay.Damaged("a log or a bot's source is malformed")
	}
	m := newMatch(game, file.Plan, sources)
	for turns := wire.NewReader(file.Sections[ordersSection]); turns.Len() > 0; {
		orders := turns.Bytes()
		if game.Over() || readOrders(game, orders) != nil {
			return nil, replay.Damaged("the orders of turn %d don't fit the position", game.Turn()+1)
		}
		// A few bytes can copy a whole drive, so this rule is also what bounds the memory that a small file can ask for.
		if !game.AuditOrders() {
			return nil, replay.Damaged("the orders of turn %d pass team_bytes", game.Turn()+1)
		}
		m.resolve(game, orders)
	}
	for _, team := range infsabot.Teams {
		restoreFault(game, team, saved.Faults[team], sources[team].Path)
	}
	m.publish(game)
	if m.ending() != saved || m.Turns() != file.Turns || game.Over() != file.Finished {
		return nil, replay.Damaged("played again under the rules, it gives another match")
	}
	return m, nil
}

// restoreFault ends the game with a team's fault, if it had one. Version 1 has only its message.
func restoreFault(game *infsabot.Game, team infsabot.Team, message, path string) {
	if message == "" {
		return
	}
	fault, logged := game.Log(team).Fault()
	if !logged || fault.Message() != message {
		fault = replay.ErrorOfVersion1(message, path)
	}
	game.Forfeit(team, infsabot.Fault(fault))
}

func loadGame(file *replay.File) (*infsabot.Game, error) {
	rules, err := infsabot.Settings().Rules(file.Settings)
	if err != nil {
		return nil, err
	}
	start, err := infsabot.ParseMap("its map", string(file.Sections[mapSection]))
	if err != nil {
		return nil, err
	}
	return infsabot.NewGame(infsabot.Setup{Rules: rules, Map: start, Seed: file.Seed}), nil
}

// loadTeams puts the logs in game, and returns the bots' sources.
func loadTeams(file *replay.File, game *infsabot.Game) (sources [2]engine.Source, err error) {
	for _, team := range infsabot.Teams {
		if data, ok := file.Sections[sourceSection+team.String()]; ok {
			r := wire.NewReader(data)
			sources[team] = (engine.Source{Path: r.Text(), Text: r.Text()})
			if r.Finish() != nil {
				return sources, r.Err()
			}
		}
		log, err := file.Log(logSection+team.String(), sources[team].Path)
		if err != nil {
			return sources, err
		}
		*game.Log(team) = *log
	}
	return sources, nil
}
