// Package bots holds the built-in Infsabot players. Each knows only what its
// View shows, keeps nothing between calls, and plans from the match's rules.
package bots

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/champion"
)

// Builtin is a bot that users can ask for by name.
type Builtin struct {
	Name, Help string
	Bot        infsabot.Bot
}

// All lists the built-in bots, simplest first.
var All = []Builtin{
	{Name: "idle", Help: "Does nothing until it starves", Bot: infsabot.BotFunc(Idle)},
	{Name: "random", Help: "Digs what it stands on, and otherwise acts at random", Bot: infsabot.BotFunc(Random)},
	{Name: "digger", Help: "Digs, or steps to a deposit next to it; never spawns", Bot: infsabot.BotFunc(Digger)},
	{Name: "expander", Help: "Goes to the nearest deposit and spawns when rich; never fires", Bot: infsabot.BotFunc(Expander)},
	{Name: "soldier", Help: "An expander that shoots other colours", Bot: infsabot.BotFunc(Soldier)},
	{Name: "hunter", Help: "A soldier that also chases other colours", Bot: infsabot.BotFunc(Hunter)},
	{Name: "renegade", Help: "A hunter in a private colour, which a spy does not expect", Bot: infsabot.BotFunc(Renegade)},
	{Name: "mimic", Help: "An expander that takes on the colour of the enemy that it meets", Bot: infsabot.BotFunc(Mimic)},
	{Name: "spy", Help: "Wears the enemy's colour, and tells friend from foe by a handshake", Bot: infsabot.BotFunc(Spy)},
	{Name: "veteran", Help: "Farms its ground and sends raiders ahead, in colours that expire", Bot: infsabot.BotFunc(Veteran)},
	{Name: "champion", Help: "Keeps rounds, picks its shots, and signs its colours with a secret", Bot: following(champion.Doctrine{})},
}

// following returns the bot of a doctrine. Under rules that would starve its economy, it plays as the Veteran.
func following(doctrine champion.Doctrine) infsabot.Bot {
	return infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		if !champion.Suits(me.Rules()) {
			return Veteran(me)
		}
		return doctrine.Turn(me)
	})
}
