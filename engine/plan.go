package engine

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/words"
)

// Arena names one of the two games.
type Arena string

// The arenas.
const (
	Rover    Arena = "rover"
	Infsabot Arena = "infsabot"
)

// Plan is a game as a user asks for it. The same plan always gives the same game.
type Plan struct {
	Arena Arena `json:"arena"`
	// Bots holds built-in names or paths: one for Rover, two for Infsabot.
	Bots []string `json:"bots"`
	// Map is a generator's name or a path. Empty means the arena's default.
	Map  string `json:"map"`
	Seed uint64 `json:"seed"`
	// Settings holds the settings that were chosen; the rest take their defaults.
	Settings map[string]int `json:"settings,omitempty"`
}

// Command returns the command line that shows the game.
func (p Plan) Command() string {
	parts := append([]string{"regolith", string(p.Arena), "watch"}, p.Bots...)
	if p.Map != "" {
		parts = append(parts, "--map", p.Map)
	}
	parts = append(parts, "--seed", strconv.FormatUint(p.Seed, 10))
	for _, name := range slices.Sorted(maps.Keys(p.Settings)) {
		parts = append(parts, "--set", name+"="+strconv.Itoa(p.Settings[name]))
	}
	for i, part := range parts {
		parts[i] = words.CommandWord(part)
	}
	return strings.Join(parts, " ")
}

// ParseSeed reads a seed as users type it: a whole number, or "random" for a fresh one.
func ParseSeed(text string) (uint64, error) {
	text = strings.TrimSpace(text)
	if strings.EqualFold(text, "random") {
		return RandomSeed(), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil || seed > MaxSeed {
		return 0, fmt.Errorf("the seed must be a whole number from 0 to %d, or random; got %q", uint64(MaxSeed), text)
	}
	return seed, nil
}
