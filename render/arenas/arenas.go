// Package arenas describes each arena once, for the screens and the commands that serve both.
package arenas

import (
	"context"
	"image"
	"strings"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/settings"
	"regolith/engine/timeline"
	"regolith/engine/versus"
	"regolith/engine/words"
	"regolith/render/quads"
)

// Arena is all that differs between the two games, outside their own views and tools.
type Arena struct {
	Name     engine.Arena
	Title    string
	Settings *settings.Schema
	Bots     catalogue.Listing
	// SettingsTopic links to the manual's table of the settings.
	SettingsTopic string
	// Seats names the place of each bot in a game, and UsualBots holds those that play when none is chosen.
	Seats, UsualBots []string
	// FirstRival is the built-in that a new bot first meets, in an arena that has opponents.
	FirstRival string
	// Maps lists the generators, the default first.
	Maps []catalogue.Entry
	// Drivable tells that the user can take the bot's place.
	Drivable bool

	// Check reads and checks all that a plan names.
	Check func(context.Context, engine.Plan) error
	// CheckModule returns the reason why a WebAssembly module can't play here, if there is one.
	CheckModule func(context.Context, engine.Source) error
	// Start begins the game of a plan, and returns its live recording.
	Start func(context.Context, engine.Plan) (timeline.Recording, error)
	// Compare loads two versions of a bot, to find out which is better.
	Compare func(context.Context, versus.Options) (*versus.Comparison, error)
	// Preview draws the map of a plan in a rectangle, and returns its size in squares.
	Preview func(list *quads.List, view image.Rectangle, plan engine.Plan) (image.Point, error)
	// Owns reports whether a bot's or a map's text is plainly written for this arena.
	Owns func(path, text string) bool
}

// IsStarter reports whether a bot's file is still as it was when it was new.
func (a *Arena) IsStarter(path string) bool {
	language, _ := a.Bots.LanguageOf(path)
	text, err := files.ReadText(path, files.MaxBotBytes)
	return err == nil && text != "" && text == language.Starter
}

// MapEndings lists the endings of map files.
var MapEndings = []string{".map", ".txt"}

// All returns the arenas, in the order that lists show them.
func All() []*Arena { return []*Arena{Infsabot(), Rover()} }

// Find returns the arena of a name, in any letter case.
func Find(name engine.Arena) (*Arena, error) {
	var names []string
	for _, arena := range All() {
		if strings.EqualFold(string(arena.Name), string(name)) {
			return arena, nil
		}
		names = append(names, string(arena.Name))
	}
	return nil, words.Unknown("arena", string(name), names)
}

// Start begins the game of a plan of any arena.
func Start(ctx context.Context, plan engine.Plan) (timeline.Recording, error) {
	arena, err := Find(plan.Arena)
	if err != nil {
		return nil, err
	}
	return arena.Start(ctx, plan)
}

// Guess returns the arena that a bot's or a map's file is most likely for.
func Guess(path, text string) *Arena {
	for _, arena := range All() {
		if arena.Owns(path, text) || arena.ownsBuilt(path, text) {
			return arena
		}
	}
	return All()[0]
}

// ownsBuilt is Owns for a module, which names the arena that it imports from, and for the source of one.
func (a *Arena) ownsBuilt(path, text string) bool {
	if language, found := a.Bots.LanguageOf(path); found && language.Kit != nil {
		return language.Kit.Fits(text)
	}
	return files.Ext(path) == files.ModuleExt && strings.Contains(text, string(a.Name)+"_v")
}
