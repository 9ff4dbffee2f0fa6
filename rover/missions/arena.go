// Package missions holds the rover's missions, and the measures that their goals are written in.
package missions

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"sync"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/replay"
	"regolith/engine/settings"
	"regolith/engine/timeline"
	"regolith/rover"
	"regolith/rover/record"
	"regolith/rover/roster"
)

//go:embed campaign
var campaign embed.FS

// mostMoves keeps the check of a class short.
const mostMoves = 10_000

// Arena returns the rover's part in missions.
var Arena = sync.OnceValue(func() *mission.Arena {
	folders, _ := fs.Sub(campaign, "campaign") // The name is valid.
	arena := &mission.Arena{
		Name: engine.Rover, Missions: folders, Settings: rover.Settings().Schema, Bots: roster.Catalogue().Listing(),
		Most:     settings.Values{"width": mission.MaxSide, "height": mission.MaxSide, "moves": mostMoves},
		Alphabet: "#.^,;" + string(rover.StartChar), Measures: gauges().Measures,
		CheckRound: checkRound, Enter: enter, Observe: observe, Drive: drive, OpenDrive: openDrive,
	}
	for _, generator := range rover.Generators() {
		arena.Generators = append(arena.Generators, generator.Name)
	}
	return arena
})

func setupOf(m *mission.Mission, round mission.Round) (rover.Setup, error) {
	if round.Text == "" {
		return rover.NewSetup(engine.Plan{Map: round.Map, Seed: round.Seed, Settings: m.Settings})
	}
	ground, err := rover.ParseMap(round.Map, round.Text)
	if err != nil {
		return rover.Setup{}, err
	}
	rules, err := rover.Settings().Rules(m.Settings)
	rules.Width = ground.Width
	rules.Height = ground.Height
	return rover.Setup{Rules: rules, Map: ground, Seed: round.Seed}, err
}

func checkRound(m *mission.Mission, round mission.Round) error {
	_, err := setupOf(m, round)
	return err
}

func enter(ctx context.Context, m *mission.Mission, name string, source engine.Source) (mission.Bot, error) {
	bot, err := mission.Find(ctx, roster.Catalogue(), name, source)
	if err != nil {
		return mission.Bot{}, err
	}
	entrant := record.Entrant{Name: bot.Name, Source: bot.Source, NewPlayer: bot.Player}
	start := func(ctx context.Context, round mission.Round) (timeline.Recording, error) {
		setup, err := setupOf(m, round)
		if err != nil {
			return nil, err
		}
		return record.Start(ctx, setup, round.Map, entrant), nil
	}
	return mission.Bot{Name: bot.Name, Source: bot.Source, Start: start}, nil
}

func drive(m *mission.Mission, round mission.Round) (timeline.Recording, error) {
	setup, err := setupOf(m, round)
	if err != nil {
		return nil, err
	}
	return record.DriveOn(setup, m.ID).Run, nil
}

func openDrive(m *mission.Mission, path string) (timeline.Recording, error) {
	file, err := replay.Read(path)
	if err != nil {
		return nil, err
	}
	run, err := record.Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	wanted, err := setupOf(m, m.Rounds()[0])
	if err != nil {
		return nil, err
	}
	if run.Setup().Map.Text() != wanted.Map.Text() || !maps.Equal(run.Plan().Settings, rover.Settings().Values(wanted.Rules)) {
		return nil, fmt.Errorf("%s: this run was not on the map and under the rules of %s", path, m.Title)
	}
	return run, nil
}
