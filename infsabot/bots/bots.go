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

// All lists the built-in bots that are written in Go, simplest first.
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
	{
		Name: "glacier", Help: "Creeps outward, sits on every deposit, and pushes with rich robots",
		Bot: following(champion.Doctrine{War: champion.Ramming, Garrisoned: true, Unhurried: true}),
	},
	{
		Name: "warden", Help: "Tends the land near home, and sends one gun at each intruder",
		Bot: following(champion.Doctrine{War: champion.Aiming, Unhurried: true}),
	},
	{
		Name: "tortoise", Help: "Gives up the race for the board, and then fights its way across it",
		Bot: following(champion.Doctrine{Unhurried: true}),
	},
	{
		Name: "ram", Help: "Races for land, and walks its savings straight through your lines",
		Bot: following(champion.Doctrine{War: champion.Ramming}),
	},
	{
		Name: "locust", Help: "Never fires, and floods your deposits with cheap bodies",
		Bot: following(champion.Doctrine{War: champion.Flooding}),
	},
	{
		Name: "sentry", Help: "Posts a robot on every deposit, and never leaves it",
		Bot: following(champion.Doctrine{Garrisoned: true}),
	},
	{
		Name: "pincer", Help: "Sends its savings up both edges of the board",
		Bot: following(champion.Doctrine{Flanking: true}),
	},
	{
		Name: "marksman", Help: "Wastes no bodies, and sends one gun for each enemy in sight",
		Bot: following(champion.Doctrine{War: champion.Aiming}),
	},
	{
		Name: "avalanche", Help: "Saves up, and sends a wave of heavy troopers every hundred turns",
		Bot: following(champion.Doctrine{War: champion.Charging, Tidal: true}),
	},
	{
		Name: "lancer", Help: "Charges with a few heavy troopers, each with five shots",
		Bot: following(champion.Doctrine{War: champion.Charging}),
	},
	{
		Name: "tide", Help: "Saves up, and attacks in a wave every hundred turns",
		Bot: following(champion.Doctrine{Tidal: true}),
	},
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
