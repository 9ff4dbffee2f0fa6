// Package archive has what it takes to open and show a saved game of either arena.
// It starts no bot, so a program that only shows replays needs no sandbox.
package archive

import (
	"fmt"

	"regolith/render/viewer"
	"regolith/render/viewer/match"
	"regolith/render/viewer/run"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
	matchrecord "regolith/infsabot/record"
	runrecord "regolith/rover/record"
)

// kind is the part of an arena that needs no bots.
type kind struct {
	load    func(*replay.File) (timeline.Recording, error)
	newView func(*viewer.Host) viewer.View
}

var kinds = map[engine.Arena]kind{
	engine.Infsabot: {
		load: func(file *replay.File) (timeline.Recording, error) {
			return timeline.AsRecording(matchrecord.Load(file))
		},
		newView: match.New,
	},
	engine.Rover: {
		load:    func(file *replay.File) (timeline.Recording, error) { return timeline.AsRecording(runrecord.Load(file)) },
		newView: run.New,
	},
}

// Open reads a replay and checks it by playing it again. It runs no bot.
func Open(path string) (timeline.Recording, error) {
	file, err := replay.Read(path)
	if err != nil {
		return nil, err
	}
	game, err := Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return game, nil
}

// Load is Open for a replay that has been read.
func Load(file *replay.File) (timeline.Recording, error) {
	kind, known := kinds[file.Arena]
	if !known {
		return nil, fmt.Errorf("%w (it has an arena called %q)", replay.ErrNewer, words.Shorten(string(file.Arena), 40))
	}
	return kind.load(file)
}

// NewView returns the viewer's view of an arena.
func NewView(host *viewer.Host, arena engine.Arena) viewer.View { return kinds[arena].newView(host) }
