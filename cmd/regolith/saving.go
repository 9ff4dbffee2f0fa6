package main

import (
	"os"
	"runtime/debug"
	"sync"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/versions"
)

// sourceFlag is that of every command that writes a replay.
type sourceFlag struct {
	WithSource bool `help:"Put the bots' source in the replay. Without this it holds only their hashes."`
}

func (f sourceFlag) saver() versions.Saver {
	home, _ := files.UserHome() // With no home there is nowhere to keep versions, and saving goes on without.
	var once sync.Once
	return versions.Saver{Store: versions.In(home), WithSource: f.WithSource, Failed: func(err error) {
		// It is said later, since printing must never come before saving.
		once.Do(func() {
			lastNotes = append(lastNotes, "The bots' versions weren't kept for the inspector: "+err.Error())
		})
	}}
}

// lastNotes is printed when the command has ended.
var lastNotes []string

// oneGameFlags are those of the commands that play a single game.
type oneGameFlags struct {
	gameFlags
	Save string `placeholder:"FILE" help:"Save the game as a replay."`
	sourceFlag
	JSON bool `help:"Print the result as JSON."`
}

// Validate refuses to save over a file that is not a replay, such as a bot, before the game is played.
func (f *oneGameFlags) Validate() error { return replay.CheckTarget(f.Save) }

// save writes a game if that was asked for, also one that was interrupted. It
// comes before any printing, which may fail or wait for good.
func (f *oneGameFlags) save(game timeline.Recording) error {
	if f.Save == "" {
		return nil
	}
	return f.saver().Replay(game).Write(f.Save)
}

// limitMemory has the collector work harder as the program nears replay.MaxMemory,
// which it would otherwise pass with garbage alone. The user's own limit goes first.
func limitMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		// A window's graphics driver takes memory that Go doesn't count.
		const outsideGo = 320 << 20
		debug.SetMemoryLimit(replay.MaxMemory - outsideGo)
	}
}
