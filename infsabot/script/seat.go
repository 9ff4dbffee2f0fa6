package script

import (
	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// seat is what a worker is told at the start of a game.
type seat struct {
	sandbox.Terms[infsabot.Rules]
	team  infsabot.Team
	board infsabot.Map
}

func appendSeat(data []byte, setup infsabot.Setup, team infsabot.Team) []byte {
	data = append(sandbox.AppendTerms(data, infsabot.Settings(), setup.Rules, setup.Seed), byte(team))
	for _, tile := range setup.Map.Cells {
		data = append(data, byte(tile))
	}
	return data
}

func readSeat(r *wire.Reader) (s seat, err error) {
	s.Terms, err = sandbox.ReadTerms(r, infsabot.Settings())
	if err != nil {
		return seat{}, err
	}
	s.team = infsabot.Team(r.Byte())
	s.board.Grid = engine.NewGrid[infsabot.Tile](s.Rules.Size, s.Rules.Size)
	for i := range s.board.Cells {
		s.board.Cells[i] = infsabot.Tile(r.Byte())
	}
	return s, r.Finish()
}
