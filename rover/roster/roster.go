// Package roster turns the name of a built-in rover, or the path of a script, into a bot that plays.
package roster

import (
	"context"
	"fmt"
	"sync"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/rover"
	"regolith/rover/bots"
	"regolith/rover/record"
)

// DefaultBot is the bot that plays when none is named.
const DefaultBot = "champion"

// newPlayer returns a player with memory of its own.
type newPlayer = func() rover.Player

// Catalogue returns the built-in bots, weakest first, and the languages.
var Catalogue = sync.OnceValue(func() catalogue.Catalogue[newPlayer] {
	all := catalogue.Catalogue[newPlayer]{Noun: "rover bot", Loaders: loaders()}
	for _, builtin := range bots.All() {
		all.Builtins = append(all.Builtins, catalogue.Builtin[newPlayer]{
			Entry:  catalogue.Entry{Name: builtin.Name, Help: builtin.Help},
			Player: func() rover.Player { return rover.Driver(builtin.New()) },
		})
	}
	return all
})

// Expand replaces each folder among names by the bots in it.
func Expand(names []string) ([]string, error) { return Catalogue().Listing().Expand(names) }

// Load returns the built-in bot of a name, or the bot in the file at a path.
func Load(ctx context.Context, name string) (record.Entrant, error) {
	bot, err := Catalogue().Load(ctx, name)
	return record.Entrant{Name: bot.Name, Source: bot.Source, NewPlayer: bot.Player}, err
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
	bot, err := Load(ctx, plan.Bots[0])
	if err != nil {
		return nil, err
	}
	return record.Start(ctx, maps.Setup(plan.Seed), maps.Name(), bot), nil
}
