package script

import (
	"encoding/binary"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/settings"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// seat is what a worker is told at the start of a game.
type seat struct {
	setup    infsabot.Setup
	settings settings.Values
	team     infsabot.Team
}

func appendSeat(data []byte, setup infsabot.Setup, team infsabot.Team) []byte {
	data = wire.AppendBytes(data, binary.LittleEndian.AppendUint64(nil, setup.Seed))
	data = sandbox.AppendRules(append(data, byte(team)), infsabot.Settings(), setup.Rules)
	for _, tile := range setup.Map.Cells {
		data = append(data, byte(tile))
	}
	return data
}

func readSeat(request []byte) (s seat, err error) {
	r := wire.NewReader(request)
	s.setup.Seed, s.team = binary.LittleEndian.Uint64(r.Bytes()), infsabot.Team(r.Byte())
	if s.setup.Rules, s.settings, err = sandbox.ReadRules(r, infsabot.Settings()); err != nil {
		return seat{}, err
	}
	s.setup.Map = &infsabot.Map{Grid: engine.NewGrid[infsabot.Tile](s.setup.Rules.Size, s.setup.Rules.Size)}
	for i := range s.setup.Map.Cells {
		s.setup.Map.Cells[i] = infsabot.Tile(r.Byte())
	}
	return s, r.Finish()
}
