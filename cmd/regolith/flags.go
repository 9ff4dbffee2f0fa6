package main

import (
	"cmp"
	"fmt"
	"strings"

	"regolith/engine"
	"regolith/render/arenas"
)

// settingFlags choose the settings.
type settingFlags struct {
	Rules string   `group:"Game" placeholder:"PRESET|FILE.toml" help:"Start from a preset or a file; see regolith rules."`
	Set   []string `group:"Game" placeholder:"NAME=VALUE" sep:"none" help:"Change one setting. Repeatable; applied last."`
}

// gameFlags are those of every command that plays.
type gameFlags struct {
	Map  string `group:"Game" placeholder:"NAME|FILE" help:"A map file, or for Infsabot primes, scatter or veins, for Rover random or maze."`
	Seed string `group:"Game" placeholder:"N|random" help:"The seed: 1 by default, but random in the app."`
	settingFlags
}

// plan returns the game that the flags ask for, for a command with no window.
func (f gameFlags) plan(arena *arenas.Arena, bots ...string) (engine.Plan, error) {
	plan, err := f.planWith("1", arena, bots)
	if err == nil && strings.EqualFold(f.Seed, "random") {
		note("Seed %d", plan.Seed)
	}
	return plan, err
}

func (f gameFlags) planWith(defaultSeed string, arena *arenas.Arena, bots []string) (engine.Plan, error) {
	seed, err := engine.ParseSeed(cmp.Or(f.Seed, defaultSeed))
	if err != nil {
		return engine.Plan{}, err
	}
	chosen, err := arena.Settings.Choose(f.Rules, f.Set)
	return engine.Plan{Arena: arena.Name, Bots: bots, Map: f.Map, Seed: seed, Settings: chosen}, err
}

// arenaName is an argument that names an arena.
type arenaName struct{ *arenas.Arena }

func (a *arenaName) UnmarshalText(text []byte) (err error) {
	a.Arena, err = arenas.Find(engine.Arena(text))
	return err
}

// inRange reports a flag's value outside its range.
func inRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", flag, least, most, value)
	}
	return nil
}
