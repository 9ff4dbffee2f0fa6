// Package roster turns the name of a built-in Infsabot bot, or the path of a
// script or a strategy, into a bot that plays.
package roster

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/record"
	"regolith/infsabot/script"
	"regolith/infsabot/strategy"
)

// The endings of bots' file names.
const (
	ScriptExt   = ".star"
	StrategyExt = ".strategy"
)

// DefaultBots returns the pair that plays when none is named. Each wears its team's colour, so their match is the easiest to read.
func DefaultBots() []string { return []string{"soldier", "hunter"} }

// Builtins lists the built-in bots: those written in Go, simplest first, and the one that was bred.
func Builtins() []bots.Builtin { return append(slices.Clip(bots.All), evolved()) }

func builtinNames() []string {
	var names []string
	for _, builtin := range Builtins() {
		names = append(names, builtin.Name)
	}
	return names
}

// Expand replaces each folder among names by the bots in it.
func Expand(names []string) ([]string, error) {
	return files.ExpandBots(names, builtinNames(), ScriptExt, StrategyExt)
}

// Load returns the built-in bot of a name, or the bot in the file at a path.
func Load(name string) (record.Entrant, error) {
	for _, builtin := range Builtins() {
		if strings.EqualFold(name, builtin.Name) {
			entrant := record.Entrant{Name: builtin.Name, Player: infsabot.Each(builtin.Bot)}
			if builtin.Name == evolvedName {
				entrant.Source = evolvedSource() // So that the inspector can show its branches.
			}
			return entrant, nil
		}
	}
	if ext := files.Ext(name); ext != ScriptExt && ext != StrategyExt {
		return record.Entrant{}, words.Unknown("Infsabot bot", name, append(builtinNames(), "a "+ScriptExt+" or "+StrategyExt+" file"))
	}
	source, err := files.ReadSource(name)
	if err != nil {
		return record.Entrant{}, err
	}
	player, err := compile(source)
	return record.Entrant{Name: name, Source: source, Player: player}, err
}

func compile(source engine.Source) (infsabot.Player, error) {
	if files.Ext(source.Path) == ScriptExt {
		return script.Load(source)
	}
	program, err := strategy.Load(source)
	if err != nil {
		return nil, err
	}
	return infsabot.Each(program), nil
}

// Prepared is the match of a plan, with its files read and checked.
type Prepared struct {
	Setup    infsabot.Setup
	MapName  string
	Entrants [2]record.Entrant
}

// Prepare reads and checks all that a plan names.
func Prepare(plan engine.Plan) (Prepared, error) {
	if len(plan.Bots) != 2 {
		return Prepared{}, fmt.Errorf("an Infsabot match takes two bots, not %d", len(plan.Bots))
	}
	rules, err := infsabot.Settings().Rules(plan.Settings)
	if err != nil {
		return Prepared{}, err
	}
	generator, err := infsabot.LoadMap(plan.Map)
	if err != nil {
		return Prepared{}, err
	}
	prepared := Prepared{Setup: generator.Setup(rules, plan.Seed), MapName: generator.Name}
	for team, name := range plan.Bots {
		prepared.Entrants[team], err = Load(name)
		if err != nil {
			return Prepared{}, err
		}
	}
	return prepared, nil
}

// Start begins the match of a plan, and returns its live recording.
func Start(ctx context.Context, plan engine.Plan) (*record.Match, error) {
	p, err := Prepare(plan)
	if err != nil {
		return nil, err
	}
	return record.Start(ctx, p.Setup, p.MapName, p.Entrants[infsabot.A], p.Entrants[infsabot.B])
}
