// Package script plays Infsabot with a bot written in Starlark.
//
// Each side has a sandbox worker that holds its own copy of the game. Told the
// other team's orders, it resolves the turn for itself and starts on the next,
// so only orders cross the pipe and both sides think at the same time.
package script

import (
	"context"
	"errors"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// A session begins with one of these.
const (
	playRequest byte = iota
	examineRequest
)

// A worker's answer for a turn is any number of logRecords, a randomRecord once
// the script has drawn a random number, and then one of the other two.
const (
	logRecord byte = iota
	randomRecord
	ordersRecord
	faultRecord
)

// Player is a script that can take a side in any number of games at once. Its workers end by themselves.
type Player struct {
	script    *sandbox.Script
	abilities infsabot.Abilities
}

// Load checks a script. The program must have called ServeWorker.
func Load(source engine.Source) (*Player, error) {
	script, err := sandbox.Open(engine.Infsabot, source)
	if err != nil {
		return nil, err
	}
	return &Player{script: script, abilities: abilitiesOf(source.Text)}, nil
}

// Join starts a worker on the game. It fails if the script does not load under the game's settings.
func (p *Player) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	session, err := p.script.Begin(ctx)
	if err != nil {
		return nil, err
	}
	session.Send(appendSeat([]byte{playRequest}, game, team))
	if _, err := session.Receive(); err != nil {
		session.Kill()
		return nil, err
	}
	return &side{session: session, game: game, team: team}, nil
}

type side struct {
	session *sandbox.Session
	game    *infsabot.Game
	team    infsabot.Team
	orders  []byte
}

func (s *side) Decide(context.Context) error {
	answer, err := s.session.Receive()
	if fault, ok := errors.AsType[*sandbox.Fault](err); ok {
		_ = s.read(fault.Unsent) // It holds only what was printed before the fault.
		return infsabot.Fault(fault.Entry())
	}
	if err != nil {
		return err
	}
	return s.read(answer)
}

func (s *side) read(answer []byte) error {
	r := wire.NewReader(answer)
	for r.Len() > 0 {
		switch r.Byte() {
		case logRecord:
			r.Log(s.game.Log(s.team))
		case randomRecord:
			s.game.NoteRandom()
		case ordersRecord:
			s.game.ReadOrders(r, s.team)
			return r.Finish()
		case faultRecord:
			return infsabot.Fault(r.Entry())
		}
	}
	return wire.ErrMalformed
}

func (s *side) Observe() {
	s.orders = s.game.AppendVisibleOrders(wire.AppendInt(s.orders[:0], s.game.DriveRoom(s.team)), s.team.Other())
	s.session.Send(s.orders)
}

func (s *side) Close() {
	// Only an ending that follows from the orders is one that the worker has seen too.
	if end := s.game.Result().End; end != "" && end != infsabot.Forfeit {
		s.session.Release()
	} else {
		s.session.Kill()
	}
}
