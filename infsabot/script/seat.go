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
	team infsabot.Team
	// driveRoom is for the first turn. Each turn's news begins with that for the next.
	driveRoom int
	board     infsabot.Map
}

func appendSeat(data []byte, game *infsabot.Game, team infsabot.Team) []byte {
	setup := game.Setup()
	data = append(sandbox.AppendTerms(data, infsabot.Settings(), setup.Rules, setup.Seed), byte(team))
	data = wire.AppendInt(data, game.DriveRoom(team))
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
	s.driveRoom = r.Int()
	s.board.Grid = engine.NewGrid[infsabot.Tile](s.Rules.Size, s.Rules.Size)
	for i := range s.board.Cells {
		s.board.Cells[i] = infsabot.Tile(r.Byte())
	}
	return s, r.Finish()
}
