package missions

import (
	"regolith/engine/mission"
	"regolith/infsabot/evolve"
)

// Breeding returns the evolution that breeds a strategy for a mission's game, into a file.
func Breeding(m *mission.Mission, out string, seed uint64) evolve.Options {
	return evolve.Options{Out: out, Against: []string{m.Opponent}, Map: m.Rounds()[0].Map, Settings: m.Settings, Seed: seed}
}
