package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"unsafe"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/wire"
	"regolith/infsabot"
	"regolith/infsabot/internal/orders"
)

// Load plays a replay's orders again under the rules, and refuses it unless
// they give the match that was saved, within replay.MaxMemory. It runs no bot.
func Load(file *replay.File) (*Match, error) {
	if err := file.Expect(engine.Infsabot, infsabot.RulesVersion); err != nil {
		return nil, err
	}
	var saved ending
	end := file.Sections[endingSection]
	if end.Len() > replay.MaxEndingBytes || json.Unmarshal(end.Bytes(), &saved) != nil || len(file.Bots) != 2 {
		return nil, replay.Damaged("its bots or its ending are missing")
	}
	code, err := file.Code()
	if err != nil {
		return nil, err
	}
	game, err := loadGame(file)
	if err != nil {
		return nil, file.Mismatch(infsabot.OldestRules, err)
	}
	for _, team := range infsabot.Teams {
		log, err := file.Log(logSection+team.String(), code[team].Source.Path)
		if err != nil {
			return nil, err
		}
		*game.Log(team) = *log
	}

	m := &Match{plan: planOf(game.Setup(), file.Plan), code: code, mapOrigin: replay.Enclosed}
	err = m.loadTurns(file, game)
	if err == nil {
		err = m.loadEnding(file, game, saved)
	}
	switch {
	case errors.Is(err, replay.ErrTooLarge):
		return nil, err
	case err != nil:
		return nil, file.Mismatch(infsabot.OldestRules, err)
	}
	return m, nil
}

func loadGame(file *replay.File) (*infsabot.Game, error) {
	rules, err := infsabot.Settings().Rules(file.Settings)
	if err != nil {
		return nil, err
	}
	if file.Sections[mapSection].Len() > engine.MaxMapBytes {
		return nil, errors.New("its map is too large")
	}
	start, err := infsabot.ParseMap("its map", string(file.Sections[mapSection].Bytes()))
	if err != nil {
		return nil, err
	}
	return infsabot.NewGame(infsabot.Setup{Rules: rules, Map: start, Seed: file.Seed}), nil
}

func (m *Match) loadTurns(file *replay.File, game *infsabot.Game) error {
	shared, err := loadTexts(file.Sections[textsSection].Bytes())
	if err != nil {
		return err
	}
	held := file.Size() + cap(shared)*int(unsafe.Sizeof([]byte{}))
	for _, code := range m.code {
		held += len(code.Source.Text)
	}
	k, err := newKeeper(m, game, openingMemory, held)
	if err != nil {
		return err
	}
	turns := wire.NewReader(file.Sections[ordersSection].Bytes())
	for turns.Len() > 0 {
		record := turns.Bytes()
		if game.Over() || game.ReadRecord(record, shared) != nil || !k.read(record, shared) {
			return fmt.Errorf("the orders of turn %d don't fit the position", game.Turn()+1)
		}
		if !k.resolve(record, shared, held) {
			return errTooLarge
		}
	}
	return nil
}

func loadTexts(section []byte) (orders.Texts, error) {
	// They are counted first, since a list that grew would need twice the memory.
	count := 0
	for r := wire.NewReader(section); r.Len() > 0; count++ {
		if size := len(r.Bytes()); size < orders.MinShared || size > orders.MaxText {
			return nil, errors.New("its shared texts are malformed")
		}
	}
	r, texts := wire.NewReader(section), make(orders.Texts, count)
	for i := range texts {
		texts[i] = r.Bytes()
	}
	return texts, nil
}

func (m *Match) loadEnding(file *replay.File, game *infsabot.Game, saved ending) error {
	unrecordedFits := saved.Unrecorded == nil || saved.Unrecorded.follows(game)
	for _, team := range infsabot.Teams {
		restoreFault(game, team, saved.Faults[team], m.code[team].Source.Path)
	}
	m.publish(game)
	if saved.Unrecorded != nil {
		m.stopped = true
		m.result = saved.Unrecorded.after(m.result, game)
	}
	same := m.history.digest == saved.Digest && game.Position().Dug == saved.Dug
	if !same || !unrecordedFits || m.Turns() != file.Turns || (m.result.End != "") != file.Finished {
		return errors.New("played again under the rules, it gives another match")
	}
	return nil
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
