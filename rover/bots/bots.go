// Package bots holds the built-in rovers: a ladder to learn from and to measure against.
// Each knows only the settings, its own counters and what it has sensed.
package bots

import "regolith/rover"

// Builtin describes a built-in bot.
type Builtin struct {
	Name, Help string
	// New returns a bot with memory of its own.
	New func() rover.Bot
}

// All lists the built-in bots, weakest first.
func All() []Builtin {
	return []Builtin{
		{"random", "Takes any action at random", func() rover.Bot { return rover.BotFunc(random) }},
		{"greedy", "Takes a fresh tile beside it, or else wanders", func() rover.Bot { return rover.BotFunc(greedy) }},
		{"frugal", "Keeps no map: banks its power, then peels the ground from the outside in", func() rover.Bot { return rover.BotFunc(frugal) }},
		{"sweeper", "Banks power with one streak, then sweeps fresh ground from the outside in", newSweeper},
		{"champion", "Looks ahead, samples as its streaks grow and wastes hardly a move", newChampion},
	}
}
