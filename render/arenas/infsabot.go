package arenas

import (
	"context"
	"image"
	"regexp"
	"sync"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/compare"
	"regolith/infsabot/roster"
	"regolith/render/quads"
	"regolith/render/scene"
)

// Infsabot returns the arena of the two swarms.
var Infsabot = sync.OnceValue(func() *Arena {
	arena := &Arena{
		Name:          engine.Infsabot,
		Title:         "Infsabot",
		Settings:      infsabot.Settings().Schema,
		SettingsTopic: "infsabot-rules.md#settings",
		Bots:          roster.Catalogue().Listing(),
		Seats:         []string{"Team A", "Team B"},
		UsualBots:     roster.DefaultBots(),
		FirstRival:    "digger",
		Check:         checkMatch,
		CheckModule:   roster.Catalogue().CheckModule,
		Start:         startMatch,
		Compare:       compare.New,
		Preview:       previewMatch,
		Owns:          func(_, text string) bool { return regexp.MustCompile(`(?m)^def\s+turn\s*\(`).MatchString(text) },
	}
	for _, generator := range infsabot.Generators() {
		arena.Maps = append(arena.Maps, catalogue.Entry{Name: generator.Name, Help: generator.Help})
	}
	return arena
})

func checkMatch(ctx context.Context, plan engine.Plan) error {
	_, err := roster.Prepare(ctx, plan)
	return err
}

func startMatch(ctx context.Context, plan engine.Plan) (timeline.Recording, error) {
	return timeline.AsRecording(roster.Start(ctx, plan))
}

func previewMatch(list *quads.List, view image.Rectangle, plan engine.Plan) (image.Point, error) {
	setup, err := infsabot.NewSetup(plan.Map, plan.Settings, plan.Seed)
	if err != nil {
		return image.Point{}, err
	}
	scene.PreviewMatch(list, view, setup.Map)
	return image.Pt(setup.Map.Width, setup.Map.Height), nil
}
