// Package api lists what an Infsabot script can use, and checks a script's text against that. It starts no worker.
package api

import (
	"sync"

	"regolith/engine"
	"regolith/engine/language"
	"regolith/engine/reference"
	"regolith/infsabot"
)

// Script returns every name that a script can use.
var Script = sync.OnceValue(func() *reference.Language {
	return reference.Script(reference.Language{Entry: "turn", Parameter: "me", Idle: "noop", Groups: Groups()}, infsabot.Settings().Schema)
})

// Check returns the mistakes in a script's text, without running it.
func Check(source engine.Source) []engine.Mistake { return language.Check(source, Script()) }

// Groups returns the names that only Infsabot scripts have.
func Groups() []reference.Group {
	return []reference.Group{actions(), senses(), helpers(), drawing(), square(), message()}
}

func actions() reference.Group {
	const action = reference.Action
	return reference.Group{Title: "actions", Names: []reference.Name{
		{Signature: "noop()", Help: "Waits. It still costs a little.", Gives: action},
		{Signature: "dig()", Help: "Digs up the material under the robot.", Gives: action},
		{Signature: "move(d)", Help: "Moves one square. `d` is `N`, `E`, `S` or `W`.", Gives: action},
		{
			Signature: "fire(d, amount)",
			Gives:     action,
			Help:      "Shoots the first robot in a direction. More material does more damage. The amount shrinks to what the robot can pay, and below 0 counts as 0.",
		},
		{
			Signature: "message(d, text)",
			Help:      "Sends a string of at most `rules.message_bytes` to the first robot in a direction, friend or foe.",
			Gives:     action,
		},
		{
			Signature: "spawn(d, amount, appearance = own, drive = {})", Gives: action,
			Help: "Makes a child on the next square, and gives it that much material, a colour (modulo 2²⁴) and a copy of a drive.",
		},
		{Signature: "die()", Help: "Leaves the board for good.", Gives: action},
	}}
}

func senses() reference.Group {
	return reference.Group{Title: "me.", Owner: "me", Names: []reference.Name{
		{Signature: "material", Help: "How much material the robot holds. Every action costs some."},
		{Signature: "hp", Help: "Its hit points. At 0 it is destroyed."},
		{Signature: "age", Help: "How many turns it has decided before, so 0 the first time."},
		{Signature: "appearance", Help: "Its colour, as a number such as `0xF2762E`. That is all that others see of it."},
		{Signature: "east", Help: "How many squares east of the home corner it is."},
		{Signature: "north", Help: "How many squares north of the home corner it is."},
		{
			Signature: "drive",
			Gives:     "dict",
			Help:      "Its only memory: a dict of strings that you change in place. It holds `rules.drive_bytes`, keys included, in the order written.",
		},
		{Signature: "messages", Help: "A list of all the messages that it has received, oldest first.", Gives: "[]message"},
		{Signature: "new_messages", Help: "A list of the messages that came last turn.", Gives: "[]message"},
		{
			Signature: "look(east, north)",
			Help:      "The square that far from the robot, or `None` if that is out of sight or off the board.",
			Gives:     "square",
		},
		{
			Signature: "deposits()",
			Help:      "A list of the squares in sight with material, nearest first. Its own square counts.",
			Gives:     "[]square",
		},
		{Signature: "robots()", Help: "A list of the squares in sight with another robot, nearest first.", Gives: "[]square"},
		{
			Signature: "random(n)",
			Help:      "A random whole number from 0 to `n` − 1. The same seed gives the same numbers, and each robot gets its own.",
		},
	}}
}

func helpers() reference.Group {
	return reference.Group{Title: "me. (helpers)", Owner: "me", Names: []reference.Name{
		{
			Signature: "free_directions()",
			Help:      "A list of the directions in which the next square is on the board and has no robot, in the order N, E, S, W.",
			Gives:     "list",
		},
		{
			Signature: "free_deposits()",
			Help:      "A list of the deposits in sight that no other robot stands on, nearest first.",
			Gives:     "[]square",
		},
		{Signature: "nearest_deposit()", Help: "The first of `free_deposits()`, or `None`.", Gives: "square"},
		{
			Signature: "first_robot(d, reach = rules.fire_range)",
			Gives:     "square",
			Help:      "The square of the first robot in a direction, which is the one that a shot would hit, or `None` if none is seen within reach.",
		},
		{
			Signature: "strangers(colour = own, mask = 0xFFFFFF)", Gives: "[]square",
			Help: "A list of the robots in sight that are not of that colour, nearest first. Only the bits of `mask` are compared.",
		},
		{
			Signature: "targets(colour = own, mask = 0xFFFFFF)",
			Gives:     "[]square",
			Help:      "Those of `strangers()` that are in the robot's row or column and within `rules.fire_range`. Another robot may be in the way.",
		},
		{
			Signature: "step_towards(east, north)",
			Help: "The direction of the first step on a shortest way round the robots in sight, to the square that far off or as near it as can be seen. " +
				"It is `None` if no way leads nearer.",
		},
	}}
}

func drawing() reference.Group {
	return reference.Group{Title: "me. (drawing)", Owner: "me", Names: []reference.Name{
		{
			Signature: "mark(east, north, colour = \"yellow\")",
			Help:      "Marks the square that far from the robot, for you to see. " + reference.ColourHelp,
		},
		{
			Signature: "line(east, north, to_east, to_north, colour = \"yellow\")",
			Help:      "Draws a line between two squares. `0, 0` is the robot's own.",
		},
		{Signature: "label(text, colour = \"yellow\")", Help: "Shows a few words, or any value, beside the robot."},
	}}
}

func square() reference.Group {
	return reference.Group{Title: "a square", Owner: "square", Names: []reference.Name{
		{Signature: "east", Help: "How many squares east of the robot it is. West is below 0."},
		{Signature: "north", Help: "How many squares north of the robot it is. South is below 0."},
		{Signature: "material", Help: "Whether there is material to dig.", Gives: reference.Bool},
		{Signature: "robot", Help: "The colour of the robot on it, or `None`. Test `square.robot != None`, since black is 0."},
		{Signature: "distance", Help: "How many moves away it is."},
		{
			Signature: "direction",
			Help:      "The direction that leads most directly to it, with N or S for a diagonal. It is `None` for the robot's own square.",
		},
	}}
}

func message() reference.Group {
	return reference.Group{Title: "a message", Owner: "message", Names: []reference.Name{
		{Signature: "text", Help: "What it says.", Gives: "string"},
		{Signature: "direction", Help: "The side that it came from."},
		{Signature: "age", Help: "How old this robot was when it could first read it."},
	}}
}
