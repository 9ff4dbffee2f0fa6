// Package missions holds Infsabot's missions, and the measures that their goals are written in. The player is team A.
package missions

import (
	"context"
	"embed"
	"io/fs"
	"sync"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/settings"
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
)

//go:embed campaign
var campaign embed.FS

// These keep the check of a class short. The steps are a few seconds' worth.
const usualSteps, mostTurns = 200_000_000, 2_000

// Arena returns Infsabot's part in missions.
var Arena = sync.OnceValue(func() *mission.Arena {
	folders, _ := fs.Sub(campaign, "campaign") // The name is valid.
	arena := &mission.Arena{
		Name: engine.Infsabot, Missions: folders, Settings: infsabot.Settings().Schema, Bots: roster.Catalogue().Listing(),
		Usual:    settings.Values{"team_steps": usualSteps},
		Most:     settings.Values{"size": mission.MaxSide, "turn_limit": mostTurns},
		Alphabet: ".*ABab", Measures: gauges().Measures, Contested: true,
		CheckRound: checkRound, Enter: enter, Observe: observe,
	}
	for _, generator := range infsabot.Generators() {
		arena.Generators = append(arena.Generators, generator.Name)
	}
	return arena
})

func setupOf(m *mission.Mission, round mission.Round) (infsabot.Setup, error) {
	if round.Text == "" {
		return infsabot.NewSetup(round.Map, m.Settings, round.Seed)
	}
	board, err := infsabot.ParseMap(round.Map, round.Text)
	if err != nil {
		return infsabot.Setup{}, err
	}
	rules, err := infsabot.Settings().Rules(m.Settings)
	rules.Size = board.Width
	return infsabot.Setup{Rules: rules, Map: board, Seed: round.Seed}, err
}

func checkRound(m *mission.Mission, round mission.Round) error {
	setup, err := setupOf(m, round)
	if err != nil {
		return err
	}
	return setup.Check()
}

func enter(ctx context.Context, m *mission.Mission, name string, source engine.Source) (mission.Bot, error) {
	bot, err := mission.Find(ctx, roster.Catalogue(), name, source)
	if err != nil {
		return mission.Bot{}, err
	}
	opponent, err := mission.Find(ctx, roster.Catalogue(), m.Opponent, m.OpponentSource)
	if err != nil {
		return mission.Bot{}, err
	}
	start := func(ctx context.Context, round mission.Round) (timeline.Recording, error) {
		setup, err := setupOf(m, round)
		if err != nil {
			return nil, err
		}
		return timeline.AsRecording(record.Start(ctx, setup, round.Map, record.Entrant(bot), record.Entrant(opponent)))
	}
	return mission.Bot{Name: bot.Name, Source: bot.Source, Start: start}, nil
}
