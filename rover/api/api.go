// Package api lists what a rover's script can use, and checks a script's text against that. It starts no worker.
package api

import (
	"sync"

	"regolith/engine"
	"regolith/engine/language"
	"regolith/engine/reference"
	"regolith/rover"
)

// Script returns every name that a script can use.
var Script = sync.OnceValue(func() *reference.Language {
	return reference.Script(reference.Language{Entry: "drive", Parameter: "rover", Groups: Groups()}, rover.Settings().Schema)
})

// Check returns the mistakes in a script's text, without running it.
func Check(source engine.Source) []engine.Mistake { return language.Check(source, Script()) }

// Groups returns the names that only a rover's scripts have.
func Groups() []reference.Group {
	return []reference.Group{vehicle(), terrains(), helpers(), drawing()}
}

func vehicle() reference.Group {
	return reference.Group{Title: "rover.", Owner: "rover", Names: []reference.Name{
		{Signature: "sense(d)", Help: "The terrain next to the rover, or under it. `d` is `N`, `E`, `S`, `W` or `HERE`. It is free."},
		{
			Signature: "move(d)",
			Help:      "Moves one tile. It gives `False` if the way was blocked, which costs nothing, and otherwise `True`.",
			Gives:     reference.Bool,
		},
		{
			Signature: "sample()",
			Gives:     reference.Bool,
			Help:      "Takes a sample of the tile. It gives `False` if the tile was sampled or the hopper full, which still costs, and otherwise `True`.",
		},
		{Signature: "process()", Help: "Takes up to `rules.process_batch` samples from the hopper, and readies them to send."},
		{Signature: "transmit()", Help: "Sends all the processed samples. Each scores a point."},
		{Signature: "charge()", Help: "Adds the streak cubed to the power, and starts the streak again."},
		{Signature: "x", Help: "The rover's column, from 0 on the left."},
		{Signature: "y", Help: "The rover's row, from 0 at the top."},
		{Signature: "power", Help: "The power that is left. At 0 the run ends."},
		{Signature: "moves", Help: "How many actions are left. At 0 the run ends."},
		{Signature: "hopper", Help: "How many samples wait to be processed."},
		{Signature: "processed", Help: "How many samples wait to be transmitted."},
		{Signature: "transmitted", Help: "How many samples have been sent. That is the score."},
		{Signature: "streak", Help: "How many moves in a row went onto unsampled smooth ground."},
		{Signature: "random(n)", Help: "A random whole number from 0 to `n` − 1. The same seed gives the same numbers."},
	}}
}

func terrains() reference.Group {
	return reference.Group{Title: "terrains", Names: []reference.Name{
		{Signature: "SMOOTH", Help: "Ground that is cheap to move onto, adds to the streak, and can be sampled."},
		{Signature: "ROUGH", Help: "Ground that is dear to move onto, and can be sampled."},
		{Signature: "SMOOTH_SAMPLED", Help: "Smooth ground that has been sampled."},
		{Signature: "ROUGH_SAMPLED", Help: "Rough ground that has been sampled, and is now cheap to cross."},
		{Signature: "IMPASSABLE", Help: "A rock, or the edge of the map."},
		{Signature: "HERE", Help: "What `sense` takes for the rover's own tile."},
	}}
}

func helpers() reference.Group {
	return reference.Group{Title: "rover. (helpers)", Owner: "rover", Names: []reference.Name{
		{
			Signature: "path(known, goal, costs = None, start = None)",
			Gives:     "list",
			Help: "A list of the directions of a shortest way over your own map, or `None` if there is none. `known` is a dict from `(x, y)` to terrain. " +
				"`goal` is an `(x, y)`, a terrain, `None` for a tile that is not in `known`, or a list of those; the nearest is taken.",
		},
	}}
}

func drawing() reference.Group {
	return reference.Group{Title: "rover. (drawing)", Owner: "rover", Names: []reference.Name{
		{Signature: "mark(x, y, colour = \"yellow\")", Help: "Marks a tile, for you to see. " + reference.ColourHelp},
		{Signature: "line(x, y, to_x, to_y, colour = \"yellow\")", Help: "Draws a line between two tiles."},
		{Signature: "label(text, colour = \"yellow\")", Help: "Shows a few words, or any value, beside the rover."},
	}}
}
