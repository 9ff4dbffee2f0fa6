package arenas

import (
	"context"
	"image"
	"regexp"
	"slices"
	"strings"
	"sync"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/timeline"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/rover"
	"regolith/rover/lab"
	"regolith/rover/record"
	"regolith/rover/roster"
)

// Rover returns the arena of the one robot on Mars.
var Rover = sync.OnceValue(func() *Arena {
	arena := &Arena{
		Name:          engine.Rover,
		Title:         "Rover",
		Settings:      rover.Settings().Schema,
		SettingsTopic: "rover-rules.md#settings",
		Bots:          roster.Catalogue().Listing(),
		Seats:         []string{"Bot"},
		UsualBots:     []string{roster.DefaultBot},
		Drivable:      true,
		Check:         checkRun,
		CheckModule:   roster.Catalogue().CheckModule,
		Start:         startRun,
		Compare:       lab.Compare,
		Preview:       previewRun,
		Owns:          isForRover,
	}
	for _, generator := range rover.Generators() {
		arena.Maps = append(arena.Maps, catalogue.Entry{Name: generator.Name, Help: generator.Help})
	}
	return arena
})

// ByHand returns a rover's plan with the user in the bot's place.
func ByHand(plan engine.Plan) engine.Plan {
	plan.Arena = engine.Rover
	plan.Bots = []string{record.HandName}
	return plan
}

func checkRun(ctx context.Context, plan engine.Plan) error {
	for _, bot := range plan.Bots {
		if _, err := roster.Load(ctx, bot); err != nil {
			return err
		}
	}
	_, err := rover.LoadPlan(plan)
	return err
}

func startRun(ctx context.Context, plan engine.Plan) (timeline.Recording, error) {
	if slices.Equal(plan.Bots, []string{record.HandName}) {
		hand, err := record.Drive(plan)
		if err != nil {
			return nil, err
		}
		return hand.Run, nil
	}
	return timeline.AsRecording(roster.Start(ctx, plan))
}

func previewRun(list *quads.List, view image.Rectangle, plan engine.Plan) (image.Point, error) {
	setup, err := rover.NewSetup(plan)
	if err != nil {
		return image.Point{}, err
	}
	scene.PreviewMars(list, view, setup.Map)
	return image.Pt(setup.Map.Width, setup.Map.Height), nil
}

func isForRover(path, text string) bool {
	if slices.Contains(MapEndings, files.Ext(path)) {
		return strings.ContainsRune(text, rover.StartChar)
	}
	return regexp.MustCompile(`(?m)^def\s+drive\s*\(`).MatchString(text)
}
