// Package script plays Infsabot with a bot written in Starlark.
//
// Each side has a sandbox worker that holds its own copy of the game. Told the
// other team's orders, it resolves the turn for itself and starts on the next,
// so only orders cross the pipe and both sides think at the same time. A side with
// much to do, and idle cores to do it on, takes on more workers and shares its robots among them.
package script

import (
	"context"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// Player is a script that can take a side in any number of games at once. Its workers end by themselves.
type Player struct {
	script    *sandbox.Script
	path      string
	abilities infsabot.Abilities
}

// Load checks a script. The program must have called ServeWorker.
func Load(source engine.Source) (*Player, error) {
	script, err := sandbox.Open(engine.Infsabot, source)
	if err != nil {
		return nil, err
	}
	return &Player{script: script, path: source.Path, abilities: abilitiesOf(source.Text)}, nil
}

// Join starts a worker on the game. It fails if the script does not load under the game's settings.
func (p *Player) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	s := &side{
		game: game, team: team, path: p.path, stepsLeft: game.Setup().Rules.TeamSteps,
		crew: crew{most: min(batch.CoresForGame(ctx), maxCrew)},
	}
	s.crew.hire = func() (*sandbox.Session, error) {
		session, _, err := p.seat(ctx, game, team)
		return session, err
	}
	session, printed, err := p.seat(ctx, game, team)
	if err != nil {
		return nil, err
	}
	for r := wire.NewReader(printed); r.Len() > 0; {
		game.Log(team).Add(r.Entry())
	}
	s.crew.members = []*member{{session: session, end: wholeTeam}}
	session.Send(s.appendAssignment(nil, 0))
	return s, nil
}

// seat takes a worker for a team, and returns the entries that its top level printed.
func (p *Player) seat(ctx context.Context, game *infsabot.Game, team infsabot.Team) (session *sandbox.Session, printed []byte, err error) {
	session, err = p.script.Begin(ctx)
	if err != nil {
		return nil, nil, err
	}
	session.Send(appendSeat([]byte{playRequest}, game.Setup(), team))
	printed, err = session.Receive()
	if err != nil {
		session.Kill()
		return nil, nil, err
	}
	return session, printed, nil
}
