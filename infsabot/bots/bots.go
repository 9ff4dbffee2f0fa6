// Package bots holds the built-in Infsabot players. Each knows only what its
// View shows, keeps nothing between calls, and plans from the match's rules.
package bots

import "regolith/infsabot"

// Builtin is a bot that users can ask for by name.
type Builtin struct {
	Name, Help string
	Bot        infsabot.Bot
}

// All lists the built-in bots, simplest first.
var All = []Builtin{
	{"idle", "Does nothing until it starves", infsabot.BotFunc(Idle)},
	{"random", "Digs what it stands on, and otherwise acts at random", infsabot.BotFunc(Random)},
	{"digger", "Digs, or steps to a deposit next to it; never spawns", infsabot.BotFunc(Digger)},
	{"expander", "Goes to the nearest deposit and spawns when rich; never fires", infsabot.BotFunc(Expander)},
	{"soldier", "An expander that shoots other colours", infsabot.BotFunc(Soldier)},
	{"hunter", "A soldier that also chases other colours", infsabot.BotFunc(Hunter)},
	{"renegade", "A hunter in a private colour, which a spy does not expect", infsabot.BotFunc(Renegade)},
	{"mimic", "An expander that takes on the colour of the enemy that it meets", infsabot.BotFunc(Mimic)},
	{"spy", "Wears the enemy's colour, and tells friend from foe by a handshake", infsabot.BotFunc(Spy)},
	{"champion", "Farms its ground, sends raiders ahead, and sees through disguises", infsabot.BotFunc(Champion)},
}

// Showcase names the pairing that is best to watch. The disguised spies win
// the race for the board, and the renegades then fight it back from them.
func Showcase() []string { return []string{"spy", "renegade"} }
