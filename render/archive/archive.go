// Package archive gives the recording of a game of either arena, from a file or
// from a plan. It is where the two arenas meet, since neither may import the other.
package archive

import (
	"fmt"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
	matchrecord "regolith/infsabot/record"
	runrecord "regolith/rover/record"
)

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
	switch file.Arena {
	case engine.Infsabot:
		return timeline.AsRecording(matchrecord.Load(file))
	case engine.Rover:
		return timeline.AsRecording(runrecord.Load(file))
	}
	return nil, fmt.Errorf("%w (it has an arena called %q)", replay.ErrNewer, words.Shorten(string(file.Arena), 40))
}
