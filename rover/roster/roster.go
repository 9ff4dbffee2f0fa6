// Package roster turns the name of a built-in rover, or the path of a script, into a bot that plays.
package roster

import (
	"context"
	"fmt"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/rover"
	"regolith/rover/bots"
	"regolith/rover/record"
	"regolith/rover/script"
)

// DefaultBot is the bot that plays when none is named.
const DefaultBot = "champion"

// scriptExt is the ending of a script's file name.
const scriptExt = ".star"

// Builtins lists the built-in bots, weakest first.
func Builtins() []bots.Builtin { return bots.All() }

func builtinNames() []string {
	var names []string
	for _, builtin := range Builtins() {
		names = append(names, builtin.Name)
	}
	return names
}

// Expand replaces each folder among names by the scripts in it.
func Expand(names []string) ([]string, error) {
	return files.ExpandBots(names, builtinNames(), scriptExt)
}

// Load returns the built-in bot of a name, or the script at a path.
func Load(name string) (record.Entrant, error) {
	for _, builtin := range Builtins() {
		if strings.EqualFold(name, builtin.Name) {
			return record.Entrant{Name: builtin.Name, NewPlayer: func() rover.Player { return rover.Driver(builtin.New()) }}, nil
		}
	}
	if !files.LooksLikePath(name) {
		return record.Entrant{}, words.Unknown("rover bot", name, append(builtinNames(), "a "+scriptExt+" file"))
	}
	if files.Ext(name) != scriptExt {
		return record.Entrant{}, fmt.Errorf("%s: a rover bot's file must be a script that ends in %s", name, scriptExt)
	}
	source, err := files.ReadSource(name)
	if err != nil {
		return record.Entrant{}, err
	}
	player, err := script.Load(source)
	if err != nil {
		return record.Entrant{}, err
	}
	return record.Entrant{Name: name, Source: source, NewPlayer: func() rover.Player { return player }}, nil
}

// Start begins the run of a plan, and returns its live recording.
func Start(ctx context.Context, plan engine.Plan) (*record.Run, error) {
	if len(plan.Bots) != 1 {
		return nil, fmt.Errorf("a rover run takes one bot, not %d", len(plan.Bots))
	}
	maps, err := rover.LoadPlan(plan)
	if err != nil {
		return nil, err
	}
	bot, err := Load(plan.Bots[0])
	if err != nil {
		return nil, err
	}
	return record.Start(ctx, maps.Setup(plan.Seed), maps.Name(), bot), nil
}

// Rival is how a built-in bot did.
type Rival struct {
	Name string
	rover.Result
}

// Rivals plays every built-in bot on one setup, weakest first, for comparison with another run on it.
func Rivals(ctx context.Context, setup rover.Setup) ([]Rival, error) {
	var rivals []Rival
	for _, builtin := range Builtins() {
		result, err := rover.Play(ctx, setup, builtin.New())
		if err != nil {
			return nil, err
		}
		rivals = append(rivals, Rival{Name: builtin.Name, Result: result})
	}
	return rivals, nil
}
