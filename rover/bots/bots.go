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
		{Name: "random", Help: "Takes any action at random", New: func() rover.Bot { return rover.BotFunc(random) }},
		{Name: "greedy", Help: "Takes a fresh tile beside it, or else wanders", New: func() rover.Bot { return rover.BotFunc(greedy) }},
		{
			Name: "frugal",
			Help: "Keeps no map: banks its power, then peels the ground from the outside in",
			New:  func() rover.Bot { return rover.BotFunc(frugal) },
		},
		{Name: "sweeper", Help: "Banks power with one streak, then sweeps fresh ground from the outside in", New: newSweeper},
		{Name: "champion", Help: "Looks ahead, samples as its streaks grow and wastes hardly a move", New: newChampion},
	}
}
