// Package roster turns the name of a built-in Infsabot bot, or the path of a
// script or a strategy, into a bot that plays.
package roster

import (
	"context"
	"fmt"
	"sync"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// DefaultBots returns the pair that plays when none is named. Each wears its team's colour, so their match is the easiest to read.
func DefaultBots() []string { return []string{"soldier", "hunter"} }

// Catalogue returns the built-in bots and the languages.
var Catalogue = sync.OnceValue(func() catalogue.Catalogue[infsabot.Player] {
	return catalogue.Catalogue[infsabot.Player]{Noun: "Infsabot bot", Builtins: builtins(), Loaders: loaders()}
})

// Expand replaces each folder among names by the bots in it.
func Expand(names []string) ([]string, error) { return Catalogue().Listing().Expand(names) }

// Load returns the built-in bot of a name, or the bot in the file at a path.
func Load(ctx context.Context, name string) (record.Entrant, error) {
	bot, err := Catalogue().Load(ctx, name)
	return record.Entrant(bot), err
}

// Prepared is the match of a plan, with its files read and checked.
type Prepared struct {
	Setup    infsabot.Setup
	MapName  string
	Entrants [2]record.Entrant
}

// Prepare reads and checks all that a plan names.
func Prepare(ctx context.Context, plan engine.Plan) (Prepared, error) {
	if len(plan.Bots) != 2 {
		return Prepared{}, fmt.Errorf("an Infsabot match takes two bots, not %d", len(plan.Bots))
	}
	maps, err := infsabot.LoadPlan(plan)
	if err != nil {
		return Prepared{}, err
	}
	prepared := Prepared{Setup: maps.Setup(plan.Seed), MapName: maps.Name()}
	for team, name := range plan.Bots {
		prepared.Entrants[team], err = Load(ctx, name)
		if err != nil {
			return Prepared{}, err
		}
	}
	return prepared, nil
}

// Start begins the match of a plan, and returns its live recording.
func Start(ctx context.Context, plan engine.Plan) (*record.Match, error) {
	p, err := Prepare(ctx, plan)
	if err != nil {
		return nil, err
	}
	return record.Start(ctx, p.Setup, p.MapName, p.Entrants[infsabot.A], p.Entrants[infsabot.B])
}
